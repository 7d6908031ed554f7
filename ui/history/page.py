"""The History page: a tab with the games, and one with each game's statistics."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QTabWidget

from ui import widgets
from ui.archive import Archive
from ui.games import GAMES
from ui.history.games_tab import GamesTab
from ui.page import Page

WIDEST = 1340  # In a wider row, the eye loses its way from one column to the next.


class HistoryPage(Page):
    """Reads a tab afresh each time that it is shown."""

    is_history = True
    replay_requested = Signal(object, object, bool)  # As that of `GamesTab`.

    def __init__(self, archive: Archive) -> None:
        super().__init__()
        games = GamesTab(archive, self.notice)
        games.replay_requested.connect(self.replay_requested)
        games.review_requested.connect(self.review_requested)
        self.play_actions += [games.replay_action, games.review_action]
        self.play_actions += [games.delete_action, games.clear_action]
        self.view_actions += games.table.sort_actions
        self._pages = [games, *(game.create_statistics(archive) for game in GAMES.values())]
        titles = [self.tr("{0} statistics").format(game.title()) for game in GAMES.values()]

        self.tabs = QTabWidget()
        self.tabs.setObjectName("bare")
        layout = widgets.column(self)
        layout.addWidget(self.tabs, stretch=1)
        for tab, title in zip(self._pages, [self.tr("Games"), *titles], strict=True):
            self.tabs.addTab(tab, title)
        archive.add_notice(layout)
        self._table = games.table
        self.tabs.currentChanged.connect(self._refresh)
        archive.rescued.connect(self._refresh, Qt.ConnectionType.QueuedConnection)

    def title(self) -> str:
        return self.tr("History: {0}").format(", ".join(game.title() for game in GAMES.values()))

    def focusInEvent(self, _event: QFocusEvent) -> None:
        # With a focus proxy, Tab would pass over the filters above the list.
        (self._table if self._table.isVisible() else self.tabs).setFocus()

    def showEvent(self, _event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        shown = self._pages[self.tabs.currentIndex()]
        for action in (*self.play_actions, *self.view_actions):
            action.setVisible(shown is self._pages[0])
        shown.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        scroller = self._pages[self.tabs.currentIndex()].scroller
        if not (scroller and scroller.turn_page(event.key())):
            super().keyPressEvent(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        spare = max(0, self.width() - WIDEST) // 2
        self.setContentsMargins(spare, 0, spare, 0)
