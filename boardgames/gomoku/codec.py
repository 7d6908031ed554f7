"""A Gomoku record as plain values."""

from typing import Any

from boardgames.codec import Codec, PlainMove, Traits
from boardgames.game import Record
from boardgames.gomoku.game import Gomoku
from boardgames.gomoku.moves import LostTurn, Move, Place
from boardgames.gomoku.setup import Setup

RULE = "freestyle"
HUMAN = "human"


class GomokuCodec(Codec[Setup, Move]):
    name = "gomoku"

    def write_setup(self, setup: Setup) -> dict[str, Any]:
        return {"width": setup.width, "height": setup.height, "rule": RULE}

    def read_setup(self, values: dict[str, Any]) -> Setup:
        if values["rule"] != RULE:
            raise ValueError(f"{values['rule']!r} is no known rule")
        return Setup(values["width"], values["height"])

    def write_move(self, move: Move) -> PlainMove:
        if isinstance(move, Place):
            return PlainMove("place", move.x, move.y, move.ms)
        return PlainMove("lost", None, None, move.ms)

    def read_move(self, move: PlainMove) -> Move:
        if move.kind == "place":
            return Place(*move.place(), move.ms)
        if move.kind == "lost":
            return LostTurn(move.ms)
        raise ValueError(f"{move.kind!r} is no Gomoku move")

    def traits(self, setup: Setup) -> Traits:
        return Traits(setup.width, setup.height, opponent=HUMAN)

    def replay(self, record: Record[Setup, Move]) -> Gomoku:
        return Gomoku.from_record(record)


CODEC = GomokuCodec()
