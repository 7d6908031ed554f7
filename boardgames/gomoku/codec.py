"""A Gomoku record as plain values."""

from collections.abc import Iterable

from boardgames.core.codec import Codec, JsonObject, PlainMove, Traits
from boardgames.core.grid import Point
from boardgames.gomoku.board import Stone
from boardgames.gomoku.moves import AddTwo, LostTurn, Move, Place, TakeColour
from boardgames.gomoku.setup import Computer, Level, Seat, Setup
from boardgames.support.language import tr
from boardgames.support.text import printable

HUMAN = "human"
ADD_TWO = "add-two"
TAKES = {"take-black": Stone.BLACK, "take-white": Stone.WHITE}


def turns(moves: Iterable[PlainMove]) -> list[Point | None]:
    """The stones, and `None` for each lost turn. The choices of Swap2 are no turns."""
    turn_moves = (move for move in moves if move.kind not in (ADD_TWO, *TAKES))
    return [None if move.x is None else move.place() for move in turn_moves]


def opponent_of(setup: Setup) -> str:
    """The history's word for who was played: `human`, a level, or another engine's name."""
    if setup.computer is None:
        return HUMAN
    return setup.computer.program or setup.computer.level


class GomokuCodec(Codec[Setup, Move]):
    """Translates Gomoku's set-ups and moves. docs/files.md shows the values."""

    def write_setup(self, setup: Setup) -> JsonObject:
        """The board and the rule, with Swap2 and the computer only where a game has them."""
        values: JsonObject = {"width": setup.width, "height": setup.height, "rule": setup.rule}
        if setup.swap2:
            values["swap2"] = True
        if setup.computer:
            values["computer"] = {"level": setup.computer.level, "seat": setup.computer.seat}
            if setup.computer.program:
                values["computer"]["program"] = setup.computer.program
        return values

    def read_setup(self, values: JsonObject) -> Setup:
        """The set-up of these values. Another engine's name is made fit to show."""
        width, height, rule = values["width"], values["height"], values["rule"]
        swap2 = values.get("swap2", False)
        computer = values.get("computer")
        if not isinstance(swap2, bool):
            raise TypeError(tr("swap2 is neither true nor false"))
        if computer is not None:
            level, seat = Level(computer["level"]), Seat(computer["seat"])
            computer = Computer(level, seat, printable(str(computer.get("program", ""))) or None)
        return Setup(width, height, rule, swap2, computer)

    def write_move(self, move: Move) -> PlainMove:
        """A stone with its point, or a lost turn or a choice of Swap2 without one."""
        if isinstance(move, Place):
            return PlainMove("place", move.x, move.y, move.ms)
        if isinstance(move, TakeColour):
            return PlainMove(f"take-{move.stone}", None, None, move.ms)
        return PlainMove(ADD_TWO if isinstance(move, AddTwo) else "lost", None, None, move.ms)

    def read_move(self, move: PlainMove) -> Move:
        """The move of this kind."""
        if move.kind == "place":
            return Place(*move.place(), move.ms)
        if move.kind == "lost":
            return LostTurn(move.ms)
        if move.kind == ADD_TWO:
            return AddTwo(move.ms)
        if move.kind in TAKES:
            return TakeColour(TAKES[move.kind], move.ms)
        raise ValueError(tr("{0!r} is no Gomoku move").format(move.kind))

    def traits(self, setup: Setup) -> Traits:
        """The size, the opponent and the rule."""
        return Traits(setup.width, setup.height, opponent=opponent_of(setup), rule=setup.rule)
