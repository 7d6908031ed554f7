"""The History page: the games, each game's statistics, and the studies."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QTabWidget

from boardgames.support.language import enumeration
from ui import widgets
from ui.board.page import Page
from ui.board.parts import GameContext
from ui.history.games_tab import GamesTab
from ui.history.parts import HistoryParts, ListedGame
from ui.history.studies_tab import StudiesTab
from ui.history.tab import HistoryTab
from ui.runtime.archive import Archive
from ui.settings.store import Settings
from ui.widgets.overriding import override

WIDEST = 1340  # In a wider row, the eye loses its way from one column to the next.


class HistoryPage(Page):
    """The list of stored games, and the statistics. A tab is read afresh whenever it is shown."""

    replay_requested = Signal(object, object)  # A stored game's `Summary`, and its `SavedGame`.
    study_requested = Signal(str, int)  # Its game's name, and its id.

    def __init__(
        self,
        listed: Iterable[tuple[GameContext, HistoryParts]],
        archive: Archive,
        settings: Settings,
    ) -> None:
        super().__init__()
        games = {context.kind.name: ListedGame(context, parts) for context, parts in listed}
        titles = enumeration(game.context.title for game in games.values())
        self.setWindowTitle(self.tr("History: {0}").format(titles))
        listing = GamesTab(games, archive, settings, self.notice)
        listing.replay_requested.connect(self.replay_requested)
        self.play_actions += listing.play_actions
        self.view_actions += listing.view_actions
        self._listing = listing
        tabs: dict[str, HistoryTab] = {self.tr("Games"): listing}
        for context, parts in games.values():
            if parts.statistics is not None:
                tabs[self.tr("{0} statistics").format(context.title)] = parts.statistics(archive)
        self._studies = tabs[self.tr("Studies")] = StudiesTab(archive)
        self._studies.study_requested.connect(self.study_requested)
        self.play_actions += self._studies.play_actions
        self._contents = list(tabs.values())

        self.tabs = QTabWidget()
        self.tabs.setObjectName("bare")
        layout = widgets.column(self)
        layout.addWidget(self.tabs, stretch=1)
        for title, tab in tabs.items():
            self.tabs.addTab(tab, title)
        archive.add_notice(layout)
        self.tabs.currentChanged.connect(self._refresh)
        archive.rescued.connect(self._refresh, Qt.ConnectionType.QueuedConnection)

    @override
    def focusInEvent(self, _event: QFocusEvent) -> None:
        # With a focus proxy, Tab would pass over the filters above the list.
        if self._listing.table.isVisible():
            self._listing.table.setFocus()
        else:
            self.tabs.setFocus()

    @override
    def showEvent(self, _event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        shown = self._contents[self.tabs.currentIndex()]
        for action in (*self.play_actions, *self.view_actions):
            owner = self._studies if action in self._studies.play_actions else self._listing
            action.setVisible(shown is owner)
        shown.refresh()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        scroller = self._contents[self.tabs.currentIndex()].scroller
        if not (scroller and scroller.turn_page(event.key())):
            super().keyPressEvent(event)

    @override
    def resizeEvent(self, _event: QResizeEvent) -> None:
        spare = max(0, self.width() - WIDEST) // 2
        self.setContentsMargins(spare, 0, spare, 0)
