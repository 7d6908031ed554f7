"""What the replay, the review, the analysis and the exercises share."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtGui import QAction

from boardgames import Record
from ui import widgets
from ui.entry import GameEntry
from ui.page import BoardPage
from ui.panel import Heading


class StudyPage(BoardPage):
    """A board to look at or to try moves on, under a name. Nothing is stored, and no clock runs."""

    def __init__(self, entry: GameEntry) -> None:
        super().__init__(entry)
        self.heading = Heading()
        self.panel.heading.hide()  # It speaks to a player.
        self.side.insertWidget(0, self.heading)

    def title(self) -> str:
        return f"{self.entry.title()}: {self.heading.headline.text()}"

    def make_close_action(self) -> QAction:
        return widgets.action(self, self.tr("&Close"), self.back_requested.emit, ["Esc"], "close")

    def make_play_on_action(self, record: Callable[[], Record[Any, Any]]) -> QAction:
        def play_on() -> None:
            self.play_on_requested.emit(self.entry, record())

        return widgets.action(self, self.tr("Play &On from Here"), play_on, ["Ctrl+Return"])

    def add_buttons(self, actions: Iterable[QAction]) -> None:
        """Add a button to the side column for each action that the game has."""
        for action in actions:
            if action.isVisible():
                self.side.addWidget(widgets.ActionButton(action))
