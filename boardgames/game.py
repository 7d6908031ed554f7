"""What every game shares: it is its set-up plus its moves, and the position follows from them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

from boardgames.errors import GameOverError, IllegalMoveError
from boardgames.grid import Size
from boardgames.language import tr

SetupT = TypeVar("SetupT")
MoveT = TypeVar("MoveT")
ChangeT = TypeVar("ChangeT")


@dataclass(frozen=True)
class Record(Generic[SetupT, MoveT]):
    """All that is needed to play a game again: its set-up and its timed moves."""

    setup: SetupT
    moves: tuple[MoveT, ...] = ()


def up_to(record: Record[SetupT, MoveT], count: int) -> Record[SetupT, MoveT]:
    """The record of a game's first so many moves."""
    return Record(record.setup, record.moves[:count])


class Game(ABC, Generic[SetupT, MoveT, ChangeT]):
    """Keeps the moves, and with them undo and redo. A subclass supplies the rules."""

    def __init__(self, setup: SetupT, size: Size) -> None:
        self._setup = setup
        self._size = size
        self._moves: list[MoveT] = []
        self._undone: list[MoveT] = []
        self._reset()

    @property
    def setup(self) -> SetupT:
        return self._setup

    @property
    def size(self) -> Size:
        return self._size

    @property
    def moves(self) -> Sequence[MoveT]:
        """The moves so far, for reading. Unlike `record`, it follows the game and costs no copy."""
        return self._moves

    @property
    def record(self) -> Record[SetupT, MoveT]:
        """The game so far, as a value that later moves leave alone."""
        return Record(self._setup, tuple(self._moves))

    @property
    def can_undo(self) -> bool:
        return bool(self._moves)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    @abstractmethod
    def outcome(self) -> StrEnum:
        """How the game stands. Every game's `Outcome` has the value "unfinished"."""

    @property
    def is_over(self) -> bool:
        return self.outcome != "unfinished"

    def play(self, move: MoveT) -> ChangeT:
        """Make a move and return what it changed, or raise an `IllegalMoveError`."""
        if self.is_over:
            raise GameOverError(tr("the game is over"))
        change = self._apply(move)
        self._moves.append(move)
        self._undone.clear()
        return change

    def undo(self) -> MoveT:
        """Take back the last move, and return it."""
        if not self._moves:
            raise IllegalMoveError(tr("there is no move to undo"))
        self._undone.append(self._moves.pop())
        self._reset()
        for move in self._moves:
            self._apply(move)
        return self._undone[-1]

    def take_back(self) -> MoveT:
        """Undo a person's last move, with whatever a computer has played since, and return it."""
        return self.undo()

    def redo(self) -> MoveT:
        """Make the last undone move again, and return it."""
        if not self._undone:
            raise IllegalMoveError(tr("there is no move to redo"))
        self._moves.append(self._undone.pop())
        self._apply(self._moves[-1])
        return self._moves[-1]

    @abstractmethod
    def _reset(self) -> None:
        """Go to the position before the first move."""

    @abstractmethod
    def _apply(self, move: MoveT) -> ChangeT:
        """Change the position, or raise an `IllegalMoveError` before changing anything."""
