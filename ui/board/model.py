"""The table model that wraps a game: the only road from the rules to the screen."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from boardgames import Record
from boardgames.core.game import Game
from boardgames.core.grid import Point, Size
from boardgames.history.journal import Clocks
from ui.board.clock import Clock

GameT = TypeVar("GameT", bound=Game[Any, Any, Any])
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
AT_ZERO = Clocks()
DISPLAY_ROLE = int(Qt.ItemDataRole.DisplayRole)
USER_ROLE = int(Qt.ItemDataRole.UserRole)
MARK_ROLE = USER_ROLE + 1


class Hold(Enum):
    """A reason for which the clocks stand still."""

    PAUSED = auto()
    AWAY = auto()  # A dialog is open, the window is minimised, or another page is shown.
    WAITING = auto()  # The player has not yet touched a board that the app opened.
    WATCHING = auto()  # The game is a replay.
    ATTEMPTING = auto()  # In an exercise or an analysis, a move is `attempted` and not made.


def place_of(move: Any) -> Point | None:
    return (move.x, move.y) if hasattr(move, "x") else None


class GameModel(QAbstractTableModel, Generic[GameT]):
    """A game as a table with a row for each `y`, with its clock and its events as signals."""

    started = Signal()
    recorded = Signal(bool)  # The moves changed, by an undo if true. It comes before all others.
    clocks_changed = Signal()
    moved = Signal(object)  # The move.
    finished = Signal(object)  # The game's own kind of result.
    holds_changed = Signal()  # Also when a game starts, ends or reopens.
    paused_changed = Signal(bool)
    attempted = Signal(object)  # The move.

    def __init__(self, game: GameT, *, ticking: bool) -> None:
        super().__init__()
        self._game = game
        self._holds: set[Hold] = set()
        self._marks: Mapping[Point, Any] = {}
        self.clock = Clock(self, ticking=ticking)
        self.clock.advanced.connect(self.clocks_changed)

    @property
    def size(self) -> Size:
        return self._game.size

    @property
    def record(self) -> Record[Any, Any]:
        return self._game.record

    @property
    def is_over(self) -> bool:
        return self._game.is_over

    @property
    def in_progress(self) -> bool:
        """Whether a new game would cost the player something."""
        return bool(self._game.moves) and not self.is_over

    @property
    def last_place(self) -> Point | None:
        """Where the last move went, if there is one and it has a place."""
        return place_of(self._game.moves[-1]) if self._game.moves else None

    @property
    def accepts_moves(self) -> bool:
        """Whether the player may move."""
        return self._is_running

    @property
    def _is_running(self) -> bool:
        return not self.is_over and not self._holds & {Hold.PAUSED, Hold.WATCHING}

    @property
    def can_undo(self) -> bool:
        return self._game.can_undo and not self.is_held(Hold.PAUSED)

    @property
    def clocks(self) -> Clocks:
        """A finished game took until its last move, though its clock ran a moment longer."""
        return Clocks(self._game.moves[-1].ms if self.is_over else self.clock.ms)

    def start(self, game: GameT, clocks: Clocks = AT_ZERO, *, wait: bool = False) -> None:
        """Replace the game. With `wait`, the clocks stand until the player's first input."""
        self.hold(Hold.PAUSED, False)
        self.beginResetModel()
        self._game, self._marks = game, {}
        self._read_game()
        self.endResetModel()
        self.started.emit()
        self._tell_position()
        self._set_clocks(clocks)
        self._holds.discard(Hold.WAITING)
        if wait:
            self._holds.add(Hold.WAITING)
        self._settle()

    def watch(self) -> None:
        """From now on take no move from the player, and let no clock run."""
        self.hold(Hold.WATCHING, True)

    def annotate(self, marks: Mapping[Point, Any]) -> None:
        """Mark some cells for a hint or a review, in the game's own way, and clear the rest."""
        changed, self._marks = {*self._marks, *marks}, marks
        self._name_changed(changed)

    @abstractmethod
    def play(self, move: Any) -> None:
        """Make a move, and tell the listeners."""

    def undo(self) -> None:
        """Take back a move of the game in progress, where the game allows that."""

    def is_held(self, reason: Hold) -> bool:
        return reason in self._holds

    def hold(self, reason: Hold, on: bool) -> None:
        """Add or drop one reason to stop the clocks. They run when none is left."""
        if on != self.is_held(reason):
            self._holds ^= {reason}
            self._settle()
            if reason is Hold.PAUSED:
                self.paused_changed.emit(on)

    def wake(self) -> None:
        """The player is here."""
        self.hold(Hold.WAITING, False)

    def toggle_pause(self) -> None:
        self.hold(Hold.PAUSED, self._is_running)
        self.wake()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._game.size.height

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._game.size.width

    def _play_for_player(self, move: Any) -> None:
        if self.accepts_moves:
            (self.attempted.emit if self.is_held(Hold.ATTEMPTING) else self.play)(move)

    def _settle(self) -> None:
        """Bring the clocks and the listeners in line with the game."""
        self._run_clocks(not self._holds and not self.is_over)
        self.holds_changed.emit()

    def _name_changed(self, points: Collection[Point]) -> None:
        """Emit `dataChanged` for the smallest rectangle that holds these cells."""
        if points:
            xs, ys = zip(*points, strict=True)
            self.dataChanged.emit(self.index(min(ys), min(xs)), self.index(max(ys), max(xs)))

    def _name_all_changed(self) -> None:
        self._name_changed([(0, 0), (self.size.width - 1, self.size.height - 1)])

    def _read_game(self) -> None:
        """Work out anew whatever the roles need beyond the game itself."""

    def _set_clocks(self, clocks: Clocks) -> None:
        self.clock.reset(clocks.ms)

    @abstractmethod
    def _tell_position(self) -> None:
        """Tell the listeners how a game stands that they have not followed."""

    @abstractmethod
    def _run_clocks(self, running: bool) -> None:
        """Start or stop the clocks."""
