"""A position as the engine is given it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from boardgames.core.grid import Point, Size
from boardgames.gomoku.board import Stone
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.game import Gomoku
from boardgames.gomoku.moves import Place
from boardgames.gomoku.setup import Rule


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

    def cells(self) -> list[int]:
        return _cells(self.size, self.blocked)

    def put_on(self, board: Board) -> None:
        stones = [(cell_at(point), colour_of(stone)) for point, stone in self.stones]
        board.load(self.cells(), stones, colour_of(self.turn))

    def after(self, point: Point | None) -> Self:
        """`None` is a lost turn."""
        stones = self.stones if point is None else (*self.stones, (point, self.turn))
        return type(self)(self.size, self.rule, stones, self.turn.other, self.blocked)


@lru_cache(maxsize=4)
def _cells(size: Size, blocked: frozenset[Point]) -> list[int]:
    points = ((x, y) for y in range(size.height) for x in range(size.width))
    return [cell_at(point) for point in points if point not in blocked]


def cell_at(point: Point) -> int:
    return point[0] + 1 + (point[1] + 1) * c.STRIDE


def point_at(cell: int) -> Point:
    return cell % c.STRIDE - 1, cell // c.STRIDE - 1


def colour_of(stone: Stone) -> int:
    return c.BLACK if stone is Stone.BLACK else c.WHITE
