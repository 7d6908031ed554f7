"""The names that players have for two or more numbers together.

A pattern is read from what each number still needs. If known mines were taken off first, it is a
*reduction*: a 2-3 that touches one known mine with both is a 1-2.
"""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.minesweeper.position import Position


class Name(StrEnum):
    """What a pattern is called."""

    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    HOLE = "hole"
    MINE_COUNTING = "mine counting"


# What the numbers along a straight wall of hidden cells need, for the patterns that begin with 1-2.
WALLS = {Name.ONE_TWO_ONE: (1, 2, 1), Name.ONE_TWO_TWO_ONE: (1, 2, 2, 1)}
PAIRS = {(1, 1): Name.ONE_ONE, (1, 2): Name.ONE_TWO}


class Pattern(NamedTuple):
    """A pattern and its numbers, in the order of its name."""

    name: Name
    clues: tuple[Point, ...] = ()
    is_reduced: bool = False


class PatternReader:
    """Names what two numbers prove, in a position of which some `mines` are known."""

    def __init__(self, position: Position, mines: Collection[Point]) -> None:
        self._position = position
        self._size = position.size
        self._mines = mines

    def name_pair(self, low: Point, high: Point) -> Pattern | None:
        """The pattern in which `high` needs no fewer mines than `low`, if it has a name."""
        needs = self._need(low), self._need(high)
        step = high[0] - low[0], high[1] - low[1]
        if abs(step[0]) + abs(step[1]) == 1:
            for name, numbers in WALLS.items():
                line = [(low[0] + n * step[0], low[1] + n * step[1]) for n in range(len(numbers))]
                if tuple(map(self._need, line)) == numbers and self._lie_along_a_wall(line):
                    return self._pattern(name, line)
            if needs[0] == needs[1] and self._is_in_a_hole(low, step):
                return self._pattern(Name.HOLE, [high, low])
        return self._pattern(PAIRS[needs], [low, high]) if needs in PAIRS else None

    def _pattern(self, name: Name, clues: list[Point]) -> Pattern:
        is_reduced = any(str(self._need(clue)) != self._position.face(clue) for clue in clues)
        return Pattern(name, tuple(clues), is_reduced)

    def _need(self, cell: Point) -> int:
        """The mines that a number lacks, or 0 for what is no number."""
        if not (self._size.contains(*cell) and self._position.face(cell).isdigit()):
            return 0
        known = sum(near in self._mines for near in self._size.neighbours(*cell))
        return int(self._position.face(cell)) - known

    def _unknown_around(self, cell: Point) -> set[Point]:
        around = self._size.neighbours(*cell)
        hidden = (near for near in around if not self._position.face(near).isdigit())
        return {near for near in hidden if near not in self._mines}

    def _lie_along_a_wall(self, line: list[Point]) -> bool:
        """Whether the inner numbers each have three unknown cells, all in one line beside them."""
        across = 1 if line[0][1] == line[1][1] else 0
        walls = [self._unknown_around(clue) for clue in line[1:-1]]
        lines = {cell[across] for wall in walls for cell in wall}
        return len(lines) == 1 and all(len(wall) == 3 for wall in walls)

    def _is_in_a_hole(self, cell: Point, way_out: Point) -> bool:
        """Whether a number has an unknown cell on either side of the way to its neighbour."""
        (x, y), (dx, dy) = cell, way_out
        return {(x + dy, y + dx), (x - dy, y - dx)} <= self._unknown_around(cell)
