"""The points that Renju forbids black.

A stone that makes exactly five is always allowed. Any other is a foul if it makes six or more in
a row (an overline), two fours, or two threes. A four is one stone short of exactly five. A three
is one stone short of an open four, which can become five at both ends. That stone must itself be
allowed, so the test for a three is recursive.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from boardgames.core.grid import Point
from boardgames.gomoku.board import DIRECTIONS, WINNING_LENGTH, Board

FOUR = WINNING_LENGTH - 1
# A foul needs four black stones in reach, and a stone reaches 32 points.
MOST_FOULS_PER_STONE = 8


class Foul(StrEnum):
    """Why a point is forbidden."""

    OVERLINE = "overline"
    DOUBLE_FOUR = "double four"
    DOUBLE_THREE = "double three"


@dataclass(slots=True)
class _Row:
    """An unbroken row of black stones, and the empty points at its ends."""

    length: int
    open_ends: list[Point]


@cache
def _reach(point: Point) -> list[tuple[Point, frozenset[Point]]]:
    """For each direction, the points on that line which could share a five with this one."""
    x, y = point
    steps = range(1 - WINNING_LENGTH, WINNING_LENGTH)
    return [
        ((dx, dy), frozenset((x + step * dx, y + step * dy) for step in steps))
        for dx, dy in DIRECTIONS
    ]


class Referee:
    """Judges the empty points of one position, by trying black stones on them."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._size = board.size
        self._taken = board.stones
        self._black = board.black.copy()

    def allows_any(self) -> bool:
        """Whether any empty point is left on which black may play."""
        if self._size.area - len(self._taken) > MOST_FOULS_PER_STONE * len(self._black):
            return True
        return any(self.foul(point) is None for point in self._board.empty_points())

    def foul(self, point: Point) -> Foul | None:
        """Why black may not play on an empty point, or `None` if it may."""
        # Only a line with two more black stones can hold a three, or anything longer.
        lines = [direction for direction, near in _reach(point) if len(near & self._black) >= 2]
        if not lines:
            return None
        lengths = [self._row(point, direction).length for direction in lines]
        if WINNING_LENGTH in lengths:
            return None
        if max(lengths) > WINNING_LENGTH:
            return Foul.OVERLINE
        self._black.add(point)
        foul = None
        if sum(self._fours(point, direction) for direction in lines) >= 2:
            foul = Foul.DOUBLE_FOUR
        elif len(lines) >= 2 and sum(self._is_three(point, direction) for direction in lines) >= 2:
            foul = Foul.DOUBLE_THREE
        self._black.remove(point)
        return foul

    def _makes_five(self, point: Point) -> bool:
        return any(self._row(point, direction).length == WINNING_LENGTH for direction in DIRECTIONS)

    def _row(self, point: Point, direction: Point) -> _Row:
        """Black's row through the point, which counts as black itself."""
        (start_x, start_y), (dx, dy) = point, direction
        length = 1
        open_ends = []
        for step_x, step_y in ((dx, dy), (-dx, -dy)):
            x, y = start_x + step_x, start_y + step_y
            while (x, y) in self._black:
                length += 1
                x, y = x + step_x, y + step_y
            if self._size.contains(x, y) and (x, y) not in self._taken:
                open_ends.append((x, y))
        return _Row(length, open_ends)

    def _ways_to_five(self, row: _Row, direction: Point) -> int:
        """At how many of a row's ends a stone would make exactly five."""
        return sum(self._row(end, direction).length == WINNING_LENGTH for end in row.open_ends)

    def _fours(self, point: Point, direction: Point) -> int:
        """An open four is one four. Any other row with two ways to five is two."""
        row = self._row(point, direction)
        ways = self._ways_to_five(row, direction)
        return min(ways, 1) if row.length == FOUR else ways

    def _is_open_four(self, point: Point, direction: Point) -> bool:
        row = self._row(point, direction)
        return row.length == FOUR and self._ways_to_five(row, direction) == 2

    def _is_three(self, point: Point, direction: Point) -> bool:
        """Whether a stone that is allowed, and does not win, would make an open four of it."""
        for end in self._row(point, direction).open_ends:
            self._black.add(end)
            is_open_four = self._is_open_four(point, direction)
            self._black.remove(end)
            if is_open_four and not self._makes_five(end) and self.foul(end) is None:
                return True
        return False
