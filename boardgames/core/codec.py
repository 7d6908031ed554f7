"""How a game's record turns into plain values and back. Each game has one in its `codec` module."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any, Generic, NamedTuple

from boardgames.core.game import Game, MoveT, Record, SetupT
from boardgames.core.grid import Point
from boardgames.support.language import tr

GAME_NAMES = ("minesweeper", "gomoku")


class PlainMove(NamedTuple):
    """Any game's move. `x` and `y` are `None` for one that has no place, such as a lost turn."""

    kind: str
    x: int | None
    y: int | None
    ms: int

    def place(self) -> Point:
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


class Codec(ABC, Generic[SetupT, MoveT]):
    """Reading raises `ValueError`, `TypeError` or `KeyError` for values that are no such game."""

    name: str

    @abstractmethod
    def write_setup(self, setup: SetupT) -> dict[str, Any]: ...

    @abstractmethod
    def read_setup(self, values: dict[str, Any]) -> SetupT: ...

    @abstractmethod
    def write_move(self, move: MoveT) -> PlainMove: ...

    @abstractmethod
    def read_move(self, move: PlainMove) -> MoveT: ...

    @abstractmethod
    def traits(self, setup: SetupT) -> Traits: ...

    def side(self, game: Game[SetupT, MoveT, Any]) -> str | None:
        """The outcome that is a win for the person who plays the computer, once that is known."""
        return None

    @abstractmethod
    def replay(self, record: Record[SetupT, MoveT]) -> Game[SetupT, MoveT, Any]: ...


def codec_for(name: str) -> Codec[Any, Any]:
    """The codec of one of `GAME_NAMES`. Only that game's rules are imported."""
    codec: Codec[Any, Any] = import_module(f"boardgames.{name}.codec").CODEC
    return codec
