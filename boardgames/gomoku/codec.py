"""A Gomoku record as plain values."""

from collections.abc import Iterable
from typing import Any

from boardgames.core.codec import Codec, PlainMove, Traits
from boardgames.core.game import Game, Record
from boardgames.core.grid import Point
from boardgames.gomoku.board import Stone
from boardgames.gomoku.game import Gomoku
from boardgames.gomoku.moves import AddTwo, LostTurn, Move, Place, TakeColour
from boardgames.gomoku.setup import Computer, Level, Seat, Setup
from boardgames.support.language import tr
from boardgames.support.text import printable

HUMAN = "human"
ADD_TWO = "add-two"
TAKES = {"take-black": Stone.BLACK, "take-white": Stone.WHITE}


def turns(moves: Iterable[PlainMove]) -> list[Point | None]:
    """The stones, and `None` for each lost turn. The choices of Swap2 are no turns."""
    return [
        None if it.x is None else it.place() for it in moves if it.kind not in (ADD_TWO, *TAKES)
    ]


class GomokuCodec(Codec[Setup, Move]):
    name = "gomoku"

    def write_setup(self, setup: Setup) -> dict[str, Any]:
        values: dict[str, Any] = {"width": setup.width, "height": setup.height, "rule": setup.rule}
        if setup.swap2:
            values["swap2"] = True
        if setup.computer:
            values["computer"] = {"level": setup.computer.level, "seat": setup.computer.seat}
            if setup.computer.program:
                values["computer"]["program"] = setup.computer.program
        return values

    def read_setup(self, values: dict[str, Any]) -> Setup:
        width, height, rule = values["width"], values["height"], values["rule"]
        swap2, computer = values.get("swap2", False), values.get("computer")
        if not isinstance(swap2, bool):
            raise TypeError(tr("swap2 is neither true nor false"))
        if computer is not None:
            level, seat = Level(computer["level"]), Seat(computer["seat"])
            computer = Computer(level, seat, printable(str(computer.get("program", ""))) or None)
        return Setup(width, height, rule, swap2, computer)

    def write_move(self, move: Move) -> PlainMove:
        if isinstance(move, Place):
            return PlainMove("place", move.x, move.y, move.ms)
        if isinstance(move, TakeColour):
            return PlainMove(f"take-{move.stone}", None, None, move.ms)
        return PlainMove(ADD_TWO if isinstance(move, AddTwo) else "lost", None, None, move.ms)

    def read_move(self, move: PlainMove) -> Move:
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
        opponent = (setup.computer.program or setup.computer.level) if setup.computer else HUMAN
        return Traits(setup.width, setup.height, opponent=opponent, rule=setup.rule)

    def side(self, game: Game[Setup, Move, Any]) -> str | None:
        computer = game.setup.computer
        assert isinstance(game, Gomoku)
        return game.colour_of(computer.seat.other) if computer else None

    def replay(self, record: Record[Setup, Move]) -> Gomoku:
        return Gomoku.from_record(record)


CODEC = GomokuCodec()
