"""The points that Renju forbids black."""

from enum import StrEnum

from boardgames.core.grid import Point
from boardgames.gomoku.board import DIRECTIONS, Board, Stone


class Foul(StrEnum):
    """Why a point is forbidden."""

    OVERLINE = "overline"
    DOUBLE_FOUR = "double four"
    DOUBLE_THREE = "double three"


class Referee:
    """Judges the empty points of one position, by trying black stones on them."""

    def __init__(self, board: Board) -> None:
        self._size, self._taken = board.size, board.stones
        self._black = {point for point, stone in board.stones.items() if stone is Stone.BLACK}

    def foul(self, point: Point) -> Foul | None:
        lengths = self._lengths(point)
        if 5 in lengths:
            return None
        if max(lengths) > 5:
            return Foul.OVERLINE
        lines = [direction for direction in DIRECTIONS if self._company(point, direction) > 1]
        self._black.add(point)
        foul = None
        if sum(self._fours(point, direction) for direction in lines) > 1:
            foul = Foul.DOUBLE_FOUR
        elif len(lines) > 1 and sum(self._is_three(point, direction) for direction in lines) > 1:
            foul = Foul.DOUBLE_THREE
        self._black.remove(point)
        return foul

    def _company(self, point: Point, direction: Point) -> int:
        (x, y), (dx, dy) = point, direction
        return sum((x + step * dx, y + step * dy) in self._black for step in range(-4, 5))

    def _lengths(self, point: Point) -> list[int]:
        return [self._row(point, direction)[0] for direction in DIRECTIONS]

    def _row(self, point: Point, direction: Point) -> tuple[int, list[Point]]:
        """The length of black's row through the point, and the empty points at its ends."""
        length, ends = 1, []
        for sign in (1, -1):
            (x, y), dx, dy = point, sign * direction[0], sign * direction[1]
            while (x := x + dx, y := y + dy) in self._black:
                length += 1
            inside = 0 <= x < self._size.width and 0 <= y < self._size.height
            if inside and (x, y) not in self._taken:
                ends.append((x, y))
        return length, ends

    def _fives(self, point: Point, direction: Point) -> tuple[int, int]:
        """The row's length, and at how many of its ends a stone would make exactly five."""
        length, ends = self._row(point, direction)
        return length, sum(self._row(end, direction)[0] == 5 for end in ends)

    def _fours(self, point: Point, direction: Point) -> int:
        """An open four is one four. Any other row with two ways to five is two."""
        length, fives = self._fives(point, direction)
        return min(fives, 1) if length == 4 else fives

    def _is_three(self, point: Point, direction: Point) -> bool:
        """Whether a stone that is allowed, and does not win, would make an open four of it."""
        for end in self._row(point, direction)[1]:
            self._black.add(end)
            opens = self._fives(point, direction) == (4, 2)
            self._black.remove(end)
            if opens and 5 not in self._lengths(end) and self.foul(end) is None:
                return True
        return False
