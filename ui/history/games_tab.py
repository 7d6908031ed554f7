"""The list of stored games, with its filters and a preview of the chosen one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QHideEvent, QIcon, QKeyEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from boardgames.core.game import Record
from boardgames.formats.saved import SavedGame
from boardgames.history.collection import load_saved
from boardgames.history.errors import HistoryError, UnreadableGameError
from boardgames.history.store import Condition, Selection, Store
from boardgames.history.summary import Summary
from ui import widgets
from ui.history.changes import Changes
from ui.history.filters import Filters
from ui.history.model import GamesModel
from ui.history.parts import ListedGames
from ui.history.preview import Preview
from ui.history.tab import HistoryTab
from ui.history.table import THUMBNAIL_SIDE, GamesTable
from ui.history.thumbnails import Thumbnails
from ui.runtime.archive import Archive
from ui.runtime.progress_card import ProgressCard
from ui.runtime.worker import Failures, Worker
from ui.settings.store import Settings
from ui.widgets import keys
from ui.widgets.notice import Notice
from ui.widgets.overriding import override

MOST_NODES_AT_ONCE = 50_000  # A larger tree takes long enough to load on a worker.
ROOMY = QSize(820, 540)  # With less, the list and the buttons need the room of the preview.
LOWEST_FOR_ALL_BUTTONS = 330  # With less, what acts on the whole list is only in the menu.


class GamesTab(HistoryTab):
    """The list, its filters and the chosen game's buttons. Enter or a double click replays it."""

    replay_requested = Signal(object, object)  # The game's `Summary`, and its `SavedGame`.

    def __init__(
        self, games: ListedGames, archive: Archive, settings: Settings, notice: Notice
    ) -> None:
        super().__init__(archive)
        self._games = games
        self._notice = notice
        self._thumbnails = Thumbnails(self)
        self._model = GamesModel(self, games, archive.store, self._thumbnail)
        self._model.failed.connect(self._show_error, Qt.ConnectionType.QueuedConnection)
        self._chosen: Summary | None = None
        self._preview = Preview(self._picture)
        self._loader = Worker(self)
        self._changes = Changes(self, archive, notice)
        self._changes.made.connect(self.refresh)
        self._filters = Filters(games)
        self._filters.changed.connect(self._reselect)
        self.table = GamesTable(self._model, games, settings)
        self.table.order_changed.connect(self._reselect)
        self.table.selectionModel().currentRowChanged.connect(self._choose)
        self.table.doubleClicked.connect(self._replay)
        self._filters.search_ended.connect(self.table.setFocus)
        self.play_actions = self._make_actions()
        self.view_actions = [self._filters.find_action, *self.table.view_actions]

        self.body.addWidget(self._filters)
        lower = widgets.row(spacing=16)
        lower.addWidget(self.table, stretch=1)
        lower.addWidget(self._make_side())
        self.body.addLayout(lower, stretch=1)

    def _make_actions(self) -> list[QAction]:
        make = partial(widgets.action, self)
        changes = self._changes
        self._replay_action = make(self.tr("&Replay"), self._replay, [], "resume")
        self._review_action = make(self.tr("Re&view"), self._review, ["R"], "review")
        self._claim_action = make("", self._claim)
        self._delete_action = make(self.tr("&Delete…"), self._delete, ["Del"])
        self._export_action = make(self.tr("&Export as CSV…"), lambda: changes.export(self._listed))
        self._clear_action = make(self.tr("Delete &All…"), changes.delete_all)
        self._claim_all_actions = [
            make(
                self.tr("Mark All &Listed as Mine"), lambda: changes.claim(self._listed, own=True)
            ),
            make(
                self.tr("Mark All Listed as &Not Mine"),
                lambda: changes.claim(self._listed, own=False),
            ),
        ]
        for_one = [
            self._replay_action,
            self._review_action,
            self._claim_action,
            self._delete_action,
        ]
        return [*for_one, *self._claim_all_actions, self._export_action, self._clear_action]

    def _make_side(self) -> QWidget:
        side = QWidget()
        side.setMinimumWidth(140)
        side.setMaximumWidth(self._preview.width())
        self._claim_button = _holder_of(self._claim_action)
        layout = widgets.column(side)
        layout.addWidget(self._preview)
        layout.addWidget(widgets.ActionButton(self._replay_action))
        layout.addWidget(widgets.ActionButton(self._review_action))
        layout.addWidget(self._claim_button)
        layout.addWidget(widgets.ActionButton(self._delete_action))
        layout.addWidget(ProgressCard(self._loader, self.tr("Opening…"), can_cancel=True))
        layout.addWidget(
            ProgressCard(self._changes.exporter, self.tr("Exporting…"), can_cancel=True)
        )
        layout.addWidget(self._notice)
        layout.addStretch()
        self._list_buttons = _holder_of(self._export_action, self._clear_action)
        layout.addWidget(self._list_buttons)
        return side

    @property
    def _listed(self) -> Selection:
        table = self.table
        return self._filters.selection()._replace(order=table.order, descending=table.is_descending)

    def _reselect(self) -> None:
        self.table.setCurrentIndex(self._model.index(-1, -1))
        self.refresh()

    def _when_empty(self) -> str:
        return self.tr("Every game will appear here from its first move.")

    def _read(self) -> bool:
        store = self._archive.store
        row = self.table.currentIndex().row()
        self._model.select(self._listed)
        count = self._model.rowCount()
        has_imports = store.has_imports()
        self._filters.show_count(count, has_imports=has_imports)
        self.table.set_has_imports(has_imports)
        self.table.selectRow(min(max(row, 0), count - 1))
        self._choose()
        any_stored = bool(count or store.count(Selection()))
        self._clear_action.setEnabled(any_stored)
        self._export_action.setEnabled(count > 0)
        for action in self._claim_all_actions:
            action.setEnabled(has_imports and count > 0)
        return any_stored

    def _choose(self) -> None:
        chosen = self._chosen = self._model.game(self.table.currentIndex().row())
        for action in (self._replay_action, self._delete_action):
            action.setEnabled(chosen is not None)
        self._replay_action.setText(
            self.tr("&Resume") if chosen and self._is_concealed(chosen) else self.tr("&Replay")
        )
        review = self._games[chosen.game].context.review if chosen else None
        # The review of a game in progress would be a hint that does not count as one.
        self._review_action.setEnabled(bool(review and chosen and not chosen.open))
        is_claimed = chosen is not None and chosen.is_imported and chosen.own
        self._claim_action.setText(
            self.tr("Mark as Not &Mine") if is_claimed else self.tr("Mark as &Mine")
        )
        self._claim_action.setEnabled(chosen is not None and chosen.is_imported)
        self._claim_button.setVisible(self._claim_action.isEnabled())
        self._loader.cancel()
        self._notice.hide()
        self._preview.show_game(chosen)

    def _is_concealed(self, game: Summary) -> bool:
        return game.open and self._games[game.game].parts.is_race

    def _thumbnail(self, game: Summary | None) -> QIcon:
        picture = self._picture(game, THUMBNAIL_SIDE)
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)  # Or Qt would tint it.
        return icon

    def _picture(self, stored: Summary | None, side: int) -> QPixmap:
        """A game's last position, or a blank where there is none to draw."""
        if stored is not None:
            with suppress(HistoryError, UnreadableGameError):
                store, context = self._archive.store, self._games[stored.game].context
                if self._is_concealed(stored):
                    game = context.kind.replay(Record(store.setup(stored)))
                else:
                    game = store.load(stored)
                return self._thumbnails.draw(context, game, side, self.devicePixelRatioF())
        blank = QPixmap(side, side)
        blank.fill(Qt.GlobalColor.transparent)
        return blank

    def _replay(self) -> None:
        if self._chosen is not None and self._is_concealed(self._chosen):
            self._games[self._chosen.game].context.resume()
        else:
            self._open(self.replay_requested.emit)

    def _review(self) -> None:
        self._open(self._show_review)

    def _show_review(self, stored: Summary, saved: SavedGame) -> None:
        if review := self._games[stored.game].context.review:
            review(saved)

    def _open(self, show: Callable[[Summary, SavedGame], object]) -> None:
        if (stored := self._chosen) is None:
            return

        def load(store: Store, _progress: object = None) -> SavedGame:
            return load_saved(store, stored)

        if (stored.nodes or 0) > MOST_NODES_AT_ONCE:
            failed: Failures = {
                UnreadableGameError: self._tell_damage,
                HistoryError: self._show_error,
            }
            self._archive.work_apart(self._loader, load, partial(show, stored), failed)
            return
        try:
            show(stored, load(self._archive.store))
        except UnreadableGameError as error:
            self._tell_damage(error)
        except HistoryError as error:
            self._show_error(error)

    def _tell_damage(self, _error: UnreadableGameError) -> None:
        self._notice.tell(self.tr("The moves of this game are damaged or gone."), warning=True)

    def _claim(self) -> None:
        if (stored := self._chosen) is not None:
            only_it = Selection(search=(Condition("id = ?", (stored.id,)),))
            self._changes.claim(only_it, own=not stored.own)

    def _delete(self) -> None:
        if self._chosen is not None:
            self._changes.delete(self._chosen)

    @override
    def hideEvent(self, _event: QHideEvent) -> None:
        self._loader.cancel()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in keys.ENTER:
            self._replay()
        else:
            super().keyPressEvent(event)

    @override
    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._preview.setVisible(self.width() >= ROOMY.width() and self.height() >= ROOMY.height())
        self._list_buttons.setVisible(self.height() >= LOWEST_FOR_ALL_BUTTONS)


def _holder_of(*actions: QAction) -> QWidget:
    """A column of buttons that can be hidden while their actions stay in the menu."""
    holder = QWidget()
    layout = widgets.column(holder)
    for action in actions:
        layout.addWidget(widgets.ActionButton(action))
    return holder
