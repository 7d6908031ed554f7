"""What every game shares: it is its set-up plus its moves, and the position follows from them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import KW_ONLY, Field, dataclass, field, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from boardgames.core.clocks import TimeLeft
from boardgames.core.grid import Point, Size
from boardgames.core.header import NO_HEADER, Ending, Header, Result
from boardgames.core.trace import Trace
from boardgames.errors import GameOverError, IllegalMoveError
from boardgames.support.language import tr

if TYPE_CHECKING:  # Only a file's game has one, and the launch need not load it.
    from boardgames.core.tree import Tree

# The outcomes that mean the same in every game which has them.
UNFINISHED, DRAW, WON = "unfinished", "draw", "won"


class SizedSetup(Protocol):
    """Any game's set-up: all that is settled before the first move."""

    @property
    def size(self) -> Size:
        """The board's width and height."""


class TimedMove(Protocol):
    """Any game's move: a frozen dataclass, which has an `x` and a `y` if it goes on the board."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def ms(self) -> int:
        """The time on the game's clock at which the move was made."""


SetupT_co = TypeVar("SetupT_co", bound=SizedSetup, covariant=True)
MoveT_co = TypeVar("MoveT_co", bound=TimedMove, covariant=True)
ChangeT_co = TypeVar("ChangeT_co", covariant=True)
SetupT = TypeVar("SetupT", bound=SizedSetup)
MoveT = TypeVar("MoveT", bound=TimedMove)


@dataclass(frozen=True)
class Record(Generic[SetupT_co, MoveT_co]):
    """All that is needed to play a game again: its set-up and its timed moves.

    It may also have a `header`, a `tree` of variations and comments, and a mouse
    `trace`. The rules look at none of those, and two records are equal whatever they hold.
    """

    setup: SetupT_co
    moves: tuple[MoveT_co, ...] = ()
    _: KW_ONLY
    header: Header = field(default=NO_HEADER, compare=False, repr=False)
    tree: "Tree | None" = field(default=None, compare=False, repr=False)
    trace: Trace | None = field(default=None, compare=False, repr=False)


def up_to(record: Record[SetupT, MoveT], count: int) -> Record[SetupT, MoveT]:
    """The record of a game's first so many moves."""
    return Record(record.setup, record.moves[:count])


def is_same_play(one: "SomeRecord", other: "SomeRecord") -> bool:
    """Whether two records have the same set-up and moves, whenever those were made."""
    ours, theirs = ([replace(move, ms=0) for move in game.moves] for game in (one, other))
    return (one.setup, ours) == (other.setup, theirs)


def last_ms(moves: Sequence[TimedMove]) -> int:
    """The time on the clock at the last of these moves, or 0 if there are none."""
    return moves[-1].ms if moves else 0


def place_of(move: TimedMove) -> Point | None:
    """The cell that a move went to, or `None` for one that has no place, such as a lost turn."""
    return (move.x, move.y) if hasattr(move, "x") and hasattr(move, "y") else None


class Game(ABC, Generic[SetupT_co, MoveT, ChangeT_co]):
    """The rules of a game, applied to the moves so far.

    This base keeps the moves, and with them undo and redo. A subclass supplies `outcome`, `_reset`
    and `_apply`. The other defaults suit a game that people play with no limit on a turn.
    """

    def __init__(self, setup: SetupT_co) -> None:
        self._setup = setup
        self._size = setup.size
        self._moves: list[MoveT] = []
        self._undone: list[MoveT] = []
        self._persons_moves: list[int] = []  # The indices of those that no computer made.
        self._reset()

    @property
    def setup(self) -> SetupT_co:
        """The board, and whatever else was settled before the first move."""
        return self._setup

    @property
    def size(self) -> Size:
        """The board's width and height."""
        return self._size

    @property
    def moves(self) -> Sequence[MoveT]:
        """The moves so far, for reading. Unlike `record`, it follows the game and costs no copy."""
        return self._moves

    @property
    def record(self) -> Record[SetupT_co, MoveT]:
        """The game so far, as a value that later moves leave alone."""
        return Record(self._setup, tuple(self._moves))

    @property
    def can_undo(self) -> bool:
        """Whether there is a move for `undo` to take back."""
        return bool(self._moves)

    @property
    def can_redo(self) -> bool:
        """Whether a move was undone, and no other has been played since."""
        return bool(self._undone)

    @property
    @abstractmethod
    def outcome(self) -> StrEnum:
        """How the game stands. Every game's `Outcome` has the value "unfinished"."""

    @property
    def ending(self) -> Ending | None:
        """How the outcome came about, in a game that can end in several ways."""
        return None

    @property
    def style(self) -> str | None:
        """A restriction under which the game was won, and whose records stand apart."""
        return None

    @property
    def has_start(self) -> bool:
        """Whether the game begins from a position that was set up, as a problem does."""
        return False

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, so that no move can follow."""
        return self.outcome != UNFINISHED

    @property
    def seat_number(self) -> int:
        """Which player acts next, counting from 0 for the one who began."""
        return 0

    @property
    def awaits_computer(self) -> bool:
        """Whether the set-up gives the next move to a computer."""
        return False

    @property
    def persons_moves(self) -> list[MoveT]:
        """The moves so far, without those that a computer made."""
        return [self._moves[index] for index in self._persons_moves]

    @property
    def person_has_moved(self) -> bool:
        """Whether any move so far is a person's. Until then, there is no game to lose."""
        return bool(self._persons_moves)

    @property
    def persons_side(self) -> str | None:
        """Against a computer, the outcome that is a win for the person, once that is known."""
        return None

    @property
    def may_take_back(self) -> bool:
        """Whether a player is allowed to `take_back` a move now."""
        return self.person_has_moved

    @property
    def is_timed(self) -> bool:
        """Whether the game's clock runs in this position."""
        return True

    @property
    def move_on_timeout(self) -> MoveT | None:
        """The move that is made for a player who runs out of time. `None` if none can now."""
        return None

    @property
    def move_on_flag(self) -> MoveT | None:
        """The move that is made for a player whose game clock has run out."""
        return None

    def time_left(self, ms: int) -> TimeLeft | None:
        """The game clock of the player to act, when the game is `ms` old. `None` without one."""
        return None

    def by_side(self, by_seat: tuple[str, ...]) -> tuple[str, ...]:
        """The players' names in the order of a header, from that of their seats. Or the reverse."""
        return by_seat

    def result(self, header: Header) -> Result:
        """How the game stands: as the board says, or if that is unfinished, as its header does."""
        if header.result is not None and not self.is_over:
            return header.result
        return Result(self.outcome.value, self.ending)

    def play(self, move: MoveT, *, allow_foul: bool = False) -> ChangeT_co:
        """Make a move and return what it changed, or raise an `IllegalMoveError`.

        With `allow_foul`, a move that the rules punish by a loss is made, and not refused.
        """
        if self.is_over:
            raise GameOverError(tr("the game is over"))
        if not allow_foul:
            self._refuse_foul(move)
        change = self._append(move)
        self._undone.clear()
        return change

    def undo(self) -> MoveT:
        """Take back the last move, and return it."""
        if not self._moves:
            raise IllegalMoveError(tr("there is no move to undo"))
        self._undone.append(self._moves.pop())
        if self._persons_moves[-1:] == [len(self._moves)]:
            self._persons_moves.pop()
        self._reset()
        for move in self._moves:
            self._apply(move)
        return self._undone[-1]

    def take_back(self) -> MoveT:
        """Undo a person's last move, with whatever a computer has played since, and return it."""
        while self._persons_moves and self._persons_moves[-1] < len(self._moves) - 1:
            self.undo()
        return self.undo()

    def redo(self) -> MoveT:
        """Make the last undone move again, and return it."""
        if not self._undone:
            raise IllegalMoveError(tr("there is no move to redo"))
        self._append(self._undone.pop())
        return self._moves[-1]

    def _append(self, move: MoveT) -> ChangeT_co:
        is_persons = not self.awaits_computer
        change = self._apply(move)
        if is_persons:
            self._persons_moves.append(len(self._moves))
        self._moves.append(move)
        return change

    def _refuse_foul(self, move: MoveT) -> None:
        """Raise an `IllegalMoveError` if the move is a foul. By default none is."""

    @abstractmethod
    def _reset(self) -> None:
        """Go to the position before the first move."""

    @abstractmethod
    def _apply(self, move: MoveT) -> ChangeT_co:
        """Change the position, or raise an `IllegalMoveError` before changing anything."""


# For code that serves every game. It hands a move only to the kind of game that made it.
SomeRecord = Record[SizedSetup, TimedMove]
GameRecord = Record[Any, Any]  # For what is handed back to the code of its own game.
SomeGame = Game[SizedSetup, Any, object]
GameT = TypeVar("GameT", bound=SomeGame)
