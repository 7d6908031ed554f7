"""A position as the engine is given it, and the way from points to the engine's own cells."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from boardgames.core.grid import Point, Size
from boardgames.gomoku.board import Stone
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.game import Gomoku
from boardgames.gomoku.setup import Rule


@dataclass(frozen=True)
class Position:
    """A position to search: the stones in the order played, and the player to move.

    The colours may have any numbers of stones. Nobody can use a `blocked` point.
    """

    size: Size
    rule: Rule
    stones: tuple[tuple[Point, Stone], ...] = ()
    turn: Stone = Stone.BLACK
    blocked: frozenset[Point] = frozenset()

    @classmethod
    def of(cls, game: Gomoku) -> Self:
        """The position that a game has reached."""
        return cls(game.size, game.setup.rule, tuple(game.stones.items()), game.turn)

    def cells(self) -> list[int]:
        """The cells of all the points that are not blocked, with a stone or without."""
        return _cells(self.size, self.blocked)

    def put_on(self, board: Board) -> None:
        """Set up the engine's board with this position."""
        stones = [(cell_at(point), colour_of(stone)) for point, stone in self.stones]
        board.load(self.cells(), stones, colour_of(self.turn))

    def after(self, point: Point | None) -> Self:
        """The position after the player to move has taken a point, or with `None` lost the turn."""
        stones = self.stones if point is None else (*self.stones, (point, self.turn))
        return type(self)(self.size, self.rule, stones, self.turn.other, self.blocked)


@lru_cache(maxsize=4)
def _cells(size: Size, blocked: frozenset[Point]) -> list[int]:
    points = ((x, y) for y in range(size.height) for x in range(size.width))
    return [cell_at(point) for point in points if point not in blocked]


def cell_at(point: Point) -> int:
    """The engine's number for a point."""
    x, y = point
    return (x + 1) + (y + 1) * c.STRIDE


def point_at(cell: int) -> Point:
    """The point that the engine's number for it stands for."""
    return cell % c.STRIDE - 1, cell // c.STRIDE - 1


def colour_of(stone: Stone) -> int:
    """The engine's number for a colour."""
    return c.BLACK if stone is Stone.BLACK else c.WHITE
