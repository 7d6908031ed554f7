"""The page on which a game is played."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent, QResizeEvent

from boardgames import Record
from boardgames.core.game import Game
from boardgames.history.journal import Clocks
from ui import keys, speech, widgets
from ui.archive import Archive
from ui.autosave import Autosave
from ui.board.model import Hold, place_of
from ui.entry import GameEntry
from ui.page import BoardPage
from ui.settings import ANIMATIONS, ENDING, Ending, Settings

if TYPE_CHECKING:
    from boardgames.formats.saved import SavedGame
    from ui.end_dialog import EndDialog, Figures
    from ui.review.hinter import Hinter


class GamePage(BoardPage):
    """Starts, resumes and ends games. A subclass makes them, and adds its own actions."""

    has_game = True
    exit_requested = Signal()
    settings_requested = Signal()
    replay_requested = Signal(object, object)  # The game's entry, and the record.

    def __init__(self, entry: GameEntry, settings: Settings, archive: Archive) -> None:
        super().__init__(entry)
        self.settings = settings
        self.archive = archive
        model = self.model
        self.autosave = Autosave(entry.name, model, archive)
        self._end_dialog: EndDialog | None = None
        archive.add_notice(self.side)

        self.pause_action = widgets.action(self, self.tr("&Pause"), model.toggle_pause, ["P"])
        self.undo_action = widgets.action(self, self.tr("&Undo"), self._undo, ["Ctrl+Z"], "undo")
        self.replay_action = widgets.action(self, self.tr("Rep&lay"), self._replay, [], "resume")
        self.review_action = self.make_review_action(lambda: model.record)
        self.hint_action = widgets.action(self, self.tr("&Hint"), self._give_hint, ["H"], "hint")
        self.end_actions: Sequence[QAction] = [self.replay_action]

        self.view.touched.connect(model.wake)
        for news in (model.moved, model.started, model.paused_changed):
            news.connect(self.notice.hide)
        model.holds_changed.connect(self._follow_model)
        self.panel.headline_changed.connect(self.title_changed)
        self.panel.concluded.connect(self._conclude)
        settings.changed.connect(self._follow_settings)
        settings.changed.connect(self._switch_motion)
        self._switch_motion()

    def title(self) -> str:
        return f"{self.entry.title()}: {self.panel.headline}"

    def game_to_save(self) -> "SavedGame":
        from boardgames.formats.saved import SavedGame

        return SavedGame(self.entry.name, self.model.record, self.model.clocks.ms)

    def set_away(self, away: bool) -> None:
        self.model.hold(Hold.AWAY, away)

    def open(self, *, resume: bool, seed: int | None = None) -> None:
        """Show the unfinished game, or a new one. Either way its clock waits for the player."""
        if resume and (journal := self.autosave.resume()):
            self.autosave.start(journal, wait=True)
        else:
            if not resume:
                self.autosave.leave_stored()
            self._start_fresh(seed, wait=True)

    def new_game(self) -> None:
        self.archive.dismiss_news()
        self._start_fresh(None, wait=False)

    def play_on(self, record: Record[Any, Any], ms: int = 0) -> None:
        """Play from a record's last move, as a new and assisted game."""
        if self.model.in_progress and record == self.model.record:
            return  # It is the game on the board.
        clocks = self._fresh_clocks()._replace(
            ms=ms or (record.moves[-1].ms if record.moves else 0)
        )
        self.autosave.begin(self.autosave.codec.replay(record), clocks, assisted=True, wait=True)
        self._tell_assisted()

    def retry(self, record: Record[Any, Any]) -> None:
        """Play a record's board again from the start."""
        self.play_on(Record(record.setup))

    @abstractmethod
    def _create_game(self, seed: int | None) -> Game[Any, Any, Any]:
        """A new game, as the settings describe it."""

    @abstractmethod
    def _follow_settings(self, changed: set[object]) -> None:
        """React to the settings that have a new value."""

    @abstractmethod
    def _figures(self) -> "Figures":
        """What the end dialog says of the finished game, beyond its outcome."""

    @abstractmethod
    def _create_hinter(self) -> "Hinter[Any]":
        """Called at the first hint, so that the solver or the engine loads only then."""

    def _switch_motion(self) -> None:
        self.view.board.motion.is_on = self.settings[ANIMATIONS]

    def _fresh_clocks(self) -> Clocks:
        return Clocks()

    def _is_known_board(self, seed: int | None) -> bool:
        """Whether a game made from this seed could have been learned beforehand."""
        return False

    def _start_fresh(self, seed: int | None, *, wait: bool) -> None:
        game, known = self._create_game(seed), self._is_known_board(seed)
        self.autosave.begin(game, self._fresh_clocks(), assisted=known, wait=wait)

    def _change_board(self) -> None:
        """Bring in a changed board, but never at the cost of a game in progress."""
        if self.model.in_progress:
            self.notice.tell(self.tr("The new board starts with your next game."))
        else:
            self._start_fresh(None, wait=True)

    def _undo(self) -> None:
        if not self.model.is_over:
            self.model.undo()
            return
        # The result stands in the history, and the game goes on as another.
        game = self.autosave.codec.replay(self.model.record)
        place = place_of(game.take_back())
        self.autosave.begin(game, self.model.clocks, assisted=True, wait=False)
        self.view.board.point_out(place)
        self._tell_assisted()

    def _tell_assisted(self) -> None:
        self.notice.tell(self.tr("This is a new, assisted game. The old one stays in History."))

    def _replay(self) -> None:
        self.replay_requested.emit(self.entry, self.model.record)

    @cached_property
    def _hinter(self) -> "Hinter[Any]":
        return self._create_hinter()

    def _give_hint(self) -> None:
        self._hinter.advance()

    def _follow_model(self) -> None:
        model, paused = self.model, self.model.is_held(Hold.PAUSED)
        self.pause_action.setText(self.tr("&Resume") if paused else self.tr("&Pause"))
        self.pause_action.setIcon(widgets.icon("resume" if paused else "pause"))
        self.pause_action.setEnabled(not model.is_over)
        self.undo_action.setEnabled(model.can_undo)
        self.replay_action.setEnabled(model.is_over)
        self.review_action.setEnabled(model.is_over)
        if not model.is_over:
            self._drop_end_dialog()

    def _conclude(self, headline: str, details: str) -> None:
        speech.say(self, f"{headline}. {details}")
        ending = self.settings[ENDING]
        if ending is Ending.NOTHING:
            return
        from ui.end_dialog import EndDialog

        exits = ending is Ending.EXIT
        dialog = EndDialog(self, headline, details, self._figures())
        if not exits:
            dialog.add_action(self.review_action)
        dialog.offer([it for it in self.end_actions if it.isEnabled() and not exits], exits=exits)
        dialog.new_game_requested.connect(self.new_game)
        dialog.exit_requested.connect(self.exit_requested)
        dialog.rejected.connect(self._drop_end_dialog)
        self.side.insertWidget(self.side.indexOf(self.notice), dialog)
        self._end_dialog = dialog
        dialog.show()
        self.setFocusProxy(dialog)
        dialog.setFocus()
        self._fit_panel()
        self.scroller.reveal(dialog)

    def _fit_panel(self) -> None:
        """In a low window the end dialog takes the panel's place, as it tells the same."""
        if self._end_dialog is None:
            self.panel.show()
        else:
            width = self.scroller.width()
            needed = self.panel.heightForWidth(width) + self._end_dialog.heightForWidth(width)
            self.panel.setVisible(needed + self.side.spacing() <= self.scroller.height())

    def _drop_end_dialog(self) -> None:
        if self._end_dialog is not None:
            self.setFocusProxy(self.view)
            if self.isVisible():
                self.setFocus()
            self._end_dialog.hide()
            self._end_dialog.deleteLater()
            self._end_dialog = None
            self._fit_panel()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit_panel()

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self.model.wake()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter and Escape answer the dialog even after a click has put the focus on the board.
        if self._end_dialog is not None and event.key() in (*keys.ENTER, Qt.Key.Key_Escape):
            self._end_dialog.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
