"""How a game's record turns into plain values and back, so that what stores it knows no game."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple

from boardgames.core.game import MoveT, Record, SetupT
from boardgames.core.grid import Point
from boardgames.support.language import tr

JsonObject = dict[str, Any]


class PlainMove(NamedTuple):
    """Any game's move. `x` and `y` are `None` for one that has no place, such as a lost turn."""

    kind: str
    x: int | None
    y: int | None
    ms: int

    @property
    def untimed(self) -> tuple[str, int | None, int | None]:
        """The move without its time, for telling whether two games went the same way."""
        return self.kind, self.x, self.y

    def place(self) -> Point:
        """The cell of a move that must have one. Raises `TypeError` if it has none."""
        if not (isinstance(self.x, int) and isinstance(self.y, int)):
            raise TypeError(tr("a {0} move needs a place").format(self.kind))
        return self.x, self.y


class Traits(NamedTuple):
    """What lists and statistics need of a set-up. A game leaves out what it does not have."""

    width: int
    height: int
    mines: int | None = None
    bbbv: int | None = None
    opponent: str | None = None
    no_guess: str | None = None
    rule: str | None = None
    step: int | None = None


class Codec(ABC, Generic[SetupT, MoveT]):
    """Translates one game's set-ups and moves for the history and for our own files.

    Reading raises `ValueError`, `TypeError` or `KeyError` for values that are no such game.
    """

    @abstractmethod
    def write_setup(self, setup: SetupT) -> JsonObject:
        """A set-up as values that JSON can hold."""

    @abstractmethod
    def read_setup(self, values: JsonObject) -> SetupT:
        """The set-up that `write_setup` gave these values for."""

    @abstractmethod
    def write_move(self, move: MoveT) -> PlainMove:
        """A move as its kind, its place and its time."""

    @abstractmethod
    def read_move(self, move: PlainMove) -> MoveT:
        """The move that `write_move` gave these values for."""

    def traits(self, setup: SetupT) -> Traits:
        """What History lists and groups a game by. By default that is only the board's size."""
        return Traits(*setup.size)

    def count_clicks(self, record: Record[SetupT, MoveT]) -> int:
        """The clicks that a game took, for its records. By default each move is one."""
        return len(record.moves)

    def position_key(self, setup: SetupT) -> object:
        """What tells apart two games of one size and equal moves, as a value that JSON can hold."""
        return None
