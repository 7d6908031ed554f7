"""The list of stored games, with its filters and a preview of the chosen one."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QMessageBox,
    QWidget,
)

from boardgames.core.game import UNFINISHED, SomeRecord
from boardgames.history.errors import HistoryError, UnreadableGameError
from boardgames.history.reviews import delete_with_review
from boardgames.history.store import Selection
from boardgames.history.summary import Summary
from ui import widgets
from ui.history import wording
from ui.history.model import GamesModel
from ui.history.parts import ListedGames
from ui.history.preview import Preview
from ui.history.tab import HistoryTab
from ui.history.table import THUMBNAIL_SIDE, GamesTable
from ui.history.thumbnails import Thumbnails
from ui.runtime.archive import Archive
from ui.widgets import keys
from ui.widgets.fields import Choice
from ui.widgets.notice import Notice
from ui.widgets.overriding import override

ROOMY = QSize(820, 400)  # With less, the list needs the room of the preview.


class GamesTab(HistoryTab):
    """Lists, filters, sorts and deletes. Enter or a double click asks for a replay."""

    replay_requested = Signal(object, object)  # The game's `Summary`, and its record.

    def __init__(self, games: ListedGames, archive: Archive, notice: Notice) -> None:
        super().__init__(archive)
        self._games = games
        self._notice = notice
        self._thumbnails = Thumbnails(self)
        self._model = GamesModel(self, games, archive.store, self._thumbnail)
        self._model.failed.connect(self._show_error, Qt.ConnectionType.QueuedConnection)
        self._chosen: Summary | None = None
        self._preview = Preview(self._picture)

        self.replay_action = widgets.action(self, self.tr("&Replay"), self._replay, [], "resume")
        self.review_action = widgets.action(self, "", self._review, ["R"], "review")
        self.delete_action = widgets.action(self, self.tr("&Delete…"), self._delete, ["Del"])
        self.clear_action = widgets.action(self, self.tr("Delete &All…"), self._delete_all)
        self.table = GamesTable(self._model)
        self.table.order_changed.connect(self._reselect)
        self.table.selectionModel().currentRowChanged.connect(self._choose)
        self.table.doubleClicked.connect(self._replay)
        self.body.addLayout(self._make_filters())
        lower = widgets.row(spacing=16)
        lower.addWidget(self.table, stretch=1)
        lower.addWidget(self._make_side())
        self.body.addLayout(lower, stretch=1)

    def _make_filters(self) -> QHBoxLayout:
        games: dict[str | None, str] = {None: self.tr("All games")}
        outcomes: dict[str | None, str] = {None: self.tr("All results")}
        for name, (context, parts) in self._games.items():
            games[name] = context.title
            outcomes.update(parts.outcomes)
        outcomes[UNFINISHED] = wording.unfinished_text()
        helped = {
            None: self.tr("Assisted or not"),
            False: self.tr("Unassisted"),
            True: self.tr("Assisted"),
        }
        self._game = Choice(games, None)
        self._outcome = Choice(outcomes, None)
        self._assisted = Choice(helped, None)
        self._count = widgets.label(muted=True)
        filters = widgets.row(spacing=6)
        for choice, name in (
            (self._game, self.tr("Game")),
            (self._outcome, self.tr("Result")),
            (self._assisted, self.tr("Assistance")),
        ):
            choice.setAccessibleName(name)
            choice.currentIndexChanged.connect(self._reselect)
            filters.addWidget(choice)
        filters.addSpacing(6)
        filters.addWidget(self._count, stretch=1)
        return filters

    def _make_side(self) -> QWidget:
        side = QWidget()
        side.setMinimumWidth(140)
        side.setMaximumWidth(self._preview.width())
        layout = widgets.column(side)
        layout.addWidget(self._preview)
        layout.addWidget(widgets.ActionButton(self.replay_action))
        layout.addWidget(widgets.ActionButton(self.review_action))
        layout.addWidget(widgets.ActionButton(self.delete_action))
        layout.addWidget(self._notice)
        layout.addStretch()
        layout.addWidget(widgets.ActionButton(self.clear_action))
        return side

    def _reselect(self) -> None:
        self.table.setCurrentIndex(self._model.index(-1, -1))
        self.refresh()

    def _when_empty(self) -> str:
        return self.tr("Every game will appear here from its first move.")

    def _read(self) -> bool:
        row = self.table.currentIndex().row()
        selection = Selection(
            self._game.value(),
            self._outcome.value(),
            self._assisted.value(),
            self.table.order,
            self.table.is_descending,
        )
        self._model.select(selection)
        count = self._model.rowCount()
        shown = self.tr("Games: {0:,}") if count else self.tr("No game fits these filters.")
        self._count.setText(shown.format(count))
        self.table.selectRow(min(max(row, 0), count - 1))
        self._choose()
        any_stored = bool(count or self._archive.store.count(Selection()))
        self.clear_action.setEnabled(any_stored)
        return any_stored

    def _choose(self) -> None:
        self._chosen = self._model.game(self.table.currentIndex().row())
        for action in (self.replay_action, self.delete_action):
            action.setEnabled(self._chosen is not None)
        name = self._games[self._chosen.game].context.review_name if self._chosen else ""
        self.review_action.setText(name or self.tr("Re&view"))
        # The review of a game in progress would be a hint that does not count as one.
        self.review_action.setEnabled(bool(name and self._chosen and not self._chosen.open))
        self._notice.hide()
        self._preview.show_game(self._chosen)

    def _thumbnail(self, game: Summary | None) -> QIcon:
        picture = self._picture(game, THUMBNAIL_SIDE)
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)  # Or Qt would tint it.
        return icon

    def _picture(self, stored: Summary | None, side: int) -> QPixmap:
        """A game's last position, or a blank where there is none to draw."""
        if stored is not None:
            with suppress(HistoryError, UnreadableGameError):
                game = self._archive.store.load(stored)
                return self._thumbnails.draw(
                    self._games[stored.game].context, game, side, self.devicePixelRatioF()
                )
        blank = QPixmap(side, side)
        blank.fill(Qt.GlobalColor.transparent)
        return blank

    def _replay(self) -> None:
        self._open(self.replay_requested.emit)

    def _review(self) -> None:
        self._open(self._show_review)

    def _show_review(self, stored: Summary, record: SomeRecord) -> None:
        if review := self._games[stored.game].context.review:
            review(record)

    def _open(self, show: Callable[[Summary, SomeRecord], object]) -> None:
        if (stored := self._chosen) is None:
            return
        try:
            show(stored, self._archive.store.load(stored).record)
        except UnreadableGameError:
            self._notice.tell(self.tr("The moves of this game are damaged or gone."), warning=True)
        except HistoryError as error:
            self._show_error(error)

    def _delete(self) -> None:
        if (stored := self._chosen) is not None:
            question = self.tr("Delete this game? It leaves the statistics too.")
            self._confirm(question, lambda: delete_with_review(self._archive.store, stored))

    def _delete_all(self) -> None:
        question = self.tr("Delete every game, with all statistics and records?")
        self._confirm(question, self._archive.store.delete_all)

    def _confirm(self, question: str, delete: Callable[[], None]) -> None:
        def go_ahead() -> None:
            QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
            try:
                delete()
            except HistoryError as error:
                text = self.tr("Nothing was deleted: {0}").format(self._archive.cause(error))
                self._notice.tell(text, warning=True)
            else:
                self.refresh()
            finally:
                QApplication.restoreOverrideCursor()

        box = QMessageBox(self)
        box.setWindowTitle(self.tr("Delete"))
        box.setText(question)
        box.setInformativeText(self.tr("This cannot be undone."))
        confirm = box.addButton(self.tr("&Delete"), QMessageBox.ButtonRole.DestructiveRole)
        confirm.clicked.connect(go_ahead)
        box.setDefaultButton(box.addButton(self.tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
        widgets.open_dialog(box, self)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in keys.ENTER:
            self._replay()
        else:
            super().keyPressEvent(event)

    @override
    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._preview.setVisible(self.width() >= ROOMY.width() and self.height() >= ROOMY.height())
