"""The solver's entry point: each cell's chance of a mine, and which cells are proven."""

from array import array
from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from boardgames.core.grid import Point, Size
from boardgames.errors import PositionError
from boardgames.minesweeper.position import Position
from boardgames.minesweeper.solver.counting import NO_WINDOW, OPEN, LayoutCounter
from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.support.language import tr

# Capacities of a count, in weights.
FIRST_CAPACITY = 1 << 12  # Most positions need no more, and memory takes time to clear.
CAPACITY_GROWTH = 8
BUDGET = 1 << 22  # Some 140 MB.

WINDOWS = (16, 8, 4, 1)  # The last ignores every clue that has not settled a cell by itself.
ALMOST_CERTAIN = 1 - 1e-16  # The largest float below 1, which is kept for what is proven.


class Area(NamedTuple):
    """A rectangle of a board."""

    columns: range
    rows: range

    @classmethod
    def around(cls, points: Collection[Point], margin: int, size: Size) -> "Area":
        """The cells of a board that lie among some points, or within a margin of them."""
        xs, ys = zip(*points, strict=True)
        return cls(
            range(max(min(xs) - margin, 0), min(max(xs) + margin + 1, size.width)),
            range(max(min(ys) - margin, 0), min(max(ys) + margin + 1, size.height)),
        )

    def contains(self, point: Point) -> bool:
        """Whether a cell lies in it."""
        return point[0] in self.columns and point[1] in self.rows


class Survey:
    """A position with its layouts counted. Hints, guesses and reviews all start from one.

    A flag counts as any other hidden cell, but the `given` cells are taken for mines. If no layout
    fits, making the survey raises `PositionError`.

    Past the budget the survey is not `exact`: it ignores some clues, so its chances are estimates
    and it can miss a proof. What it does prove holds, as that is true of even more layouts.

    The rest of the solver uses `deducer` and `counter` to ask "what if", and rewinds afterwards.
    Whoever follows a game can spare the survey its loading, and hand it a `counter` whose deducer
    is at this position. The survey is then good only until that goes on.
    """

    def __init__(
        self,
        position: Position,
        given: Collection[Point] = (),
        counter: LayoutCounter | None = None,
    ) -> None:
        self.position = position
        self.given = given
        self._clues: list[int] = []
        if counter is None:
            deducer, self._clues = load_position(position, given)
            deducer.add_clues(self._clues)
            counter = LayoutCounter(deducer, FIRST_CAPACITY)
        self.counter, self.deducer = counter, counter.deducer
        self.exact = count_within(counter, position.mines, BUDGET)
        if not (self.exact or self._estimate()):
            error = PositionError(self._why_impossible())
            error.cell = self.deducer.point(counter.conflict) if counter.conflict >= 0 else None
            raise error
        self._width = position.size.width
        self._chances = array("d", [0]) * position.size.area
        counter.fill(self._chances)
        self._frontier = counter.frontier_cells()
        self.log2_layouts = counter.log2_layouts
        counter.settle_proven()
        self.deducer.propagate()

    def chance(self, point: Point) -> float:
        """The chance that a cell holds a mine. That of an open cell is 0."""
        x, y = point
        return max(self._chances[y * self._width + x], 0.0)

    @cached_property
    def chances(self) -> list[list[float | None]]:
        """Each cell's chance of a mine, row by row, and `None` for an open cell."""
        starts = range(0, len(self._chances), self._width)
        rows = (self._chances[start : start + self._width] for start in starts)
        return [[None if chance == OPEN else chance for chance in row] for row in rows]

    @cached_property
    def frontier(self) -> set[Point]:
        """The cells in doubt that touch a number."""
        points = map(self.deducer.point, self._frontier)
        return {point for point in points if 0 < self.chance(point) < 1}

    @cached_property
    def interior(self) -> list[Point]:
        """The cells in doubt that touch no number. They all have the same chance."""
        in_doubt = (index for index, chance in enumerate(self._chances) if 0 < chance < 1)
        points = ((index % self._width, index // self._width) for index in in_doubt)
        return [point for point in points if point not in self.frontier]

    @cached_property
    def safe(self) -> list[Point]:
        """The hidden cells that are proven safe, in reading order."""
        return self.counter.cells_with(self._chances, 0)

    @cached_property
    def mines(self) -> list[Point]:
        """The hidden cells that are proven to be mines, in reading order."""
        return self.counter.cells_with(self._chances, 1)

    def risk(self, points: list[Point]) -> float:
        """The chance that at least one of these hidden cells is a mine."""
        doubtful = [point for point in points if self.chance(point) > 0]
        highest = max(map(self.chance, doubtful), default=0.0)
        if len(doubtful) < 2 or highest == 1 or not self.exact:
            return highest
        # The cells are not independent, so count the layouts in which they are all safe.
        checkpoint = self.deducer.checkpoint()
        for point in doubtful:
            cell = self.deducer.index(*point)
            if self.deducer.is_unknown(cell):
                self.deducer.assume(cell, is_mine=False)
        counted = count_within(self.counter, self.position.mines, BUDGET)
        self.deducer.rewind(*checkpoint)
        if not counted:
            return 1.0 if self.counter.impossible else highest
        all_safe = 2 ** (self.counter.log2_layouts - self.log2_layouts)
        return min(1 - all_safe, ALMOST_CERTAIN)

    def _estimate(self) -> bool:
        """Count with ever smaller windows, until that succeeds. False if no layout fits."""
        for window in WINDOWS:
            if self.counter.impossible:
                break
            if self.counter.count(self.position.mines, window):
                return True
        return False

    def _why_impossible(self) -> str:
        mines = self.position.mines
        if self.counter.conflict >= 0:
            message = tr("no layout fits: {0} cannot have its mines, given the cells around it")
            return message.format(self._name_of(self.counter.conflict))
        if self._clues:
            message = tr("no layout fits: {0} and the other numbers rule out a total of {1} mines")
            return message.format(self._name_of(self._clues[0]), mines)
        message = tr("no layout fits: {0} mines, and only {1} hidden cells")
        return message.format(mines, self.deducer.hidden_count)

    def _name_of(self, clue: int) -> str:
        x, y = self.deducer.point(clue)
        return tr("the {0} at {1},{2}").format(self.position.face((x, y)), x, y)


def load_position(
    position: Position, given: Collection[Point] = (), area: Area | None = None
) -> tuple[Deducer, list[int]]:
    """A deducer that knows the `given` mines, and the position's clues, of which none is added yet.

    With an `area` it holds only that, and the clues are those whose neighbours all lie in it.
    """
    width, height = position.size
    columns, rows = area or Area(range(width), range(height))
    deducer = Deducer(len(columns), len(rows), columns.start, rows.start)
    faces = "".join(position.rows[y][columns.start : columns.stop] for y in rows)
    clues = deducer.load(faces.encode())
    for x, y in given:
        if x in columns and y in rows:
            deducer.assume(deducer.index(x, y), is_mine=True)
    if area is not None:
        inner = Area(_without_cut_ends(columns, width), _without_cut_ends(rows, height))
        clues = [clue for clue in clues if inner.contains(deducer.point(clue))]
    return deducer, clues


def _without_cut_ends(lines: range, count: int) -> range:
    return range(lines.start + (lines.start > 0), lines.stop - (lines.stop < count))


def count_within(counter: LayoutCounter, total: int, budget: int) -> bool:
    """Count exactly, with more capacity each time that it is too hard, up to `budget`.

    False if that is not enough, or if the position is `counter.impossible`.
    """
    while not counter.count(total, NO_WINDOW):
        if counter.impossible or counter.capacity >= budget:
            return False
        counter.resize(min(CAPACITY_GROWTH * counter.capacity, budget))
    return True
