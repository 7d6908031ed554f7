"""A position as the engine is given it."""

from dataclasses import dataclass
from typing import Self

from boardgames.gomoku.board import Stone
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.game import Gomoku
from boardgames.gomoku.moves import Place
from boardgames.gomoku.setup import Rule
from boardgames.grid import Point, Size


@dataclass(frozen=True)
class Position:
    """Stones in the order played, in any numbers. Nobody can use a `blocked` point."""

    size: Size
    rule: Rule
    stones: tuple[tuple[Point, Stone], ...] = ()
    turn: Stone = Stone.BLACK
    blocked: frozenset[Point] = frozenset()

    @classmethod
    def of(cls, game: Gomoku) -> Self:
        points = [(move.x, move.y) for move in game.moves if isinstance(move, Place)]
        stones = tuple((point, stone) for point in points if (stone := game.stone(*point)))
        return cls(game.size, game.setup.rule, stones, game.turn)

    def after(self, point: Point) -> Self:
        stones = (*self.stones, (point, self.turn))
        return type(self)(self.size, self.rule, stones, self.turn.other, self.blocked)


def cell_at(point: Point) -> int:
    return point[0] + 1 + (point[1] + 1) * c.STRIDE


def point_at(cell: int) -> Point:
    return cell % c.STRIDE - 1, cell // c.STRIDE - 1


def colour_of(stone: Stone) -> int:
    return c.BLACK if stone is Stone.BLACK else c.WHITE
