"""One position, counted: the chance of each cell, and which cells are proven."""

from functools import cached_property

from boardgames.core.grid import Point
from boardgames.errors import PositionError
from boardgames.minesweeper.position import Position
from boardgames.minesweeper.solver.counting import LayoutCounter
from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.support.language import tr

FIRST_CAPACITY = 1 << 12  # Most positions need no more, and memory takes time to clear.
BUDGET = 1 << 22  # Partial counts, which take some 140 MB.
WINDOWS = (16, 8, 4, 1)  # The last ignores every clue that has not settled a cell by itself.


class Survey:
    """Raises `PositionError` if no layout fits. It sees a flag as any other hidden cell.

    Past the budget the survey is not `exact`: it ignores some clues, so its chances are estimates
    and it can miss a proof. What it does prove holds, as that is true of even more layouts.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self.deducer = Deducer(*position.size)
        self.clues = self.deducer.load("".join(position.rows).encode())
        self.deducer.add_clues(self.clues)
        self.counter = LayoutCounter(self.deducer, FIRST_CAPACITY)
        self.exact = count_within(self.counter, position.mines, BUDGET)
        counted = self.exact
        for window in WINDOWS:
            if not (counted or self.counter.impossible):
                counted = self.counter.count(position.mines, window)
        if not counted:
            raise PositionError(self._why_impossible())
        self.chances = self.counter.table()
        self.log2_layouts = self.counter.log2_layouts
        self.counter.settle_proven()
        self.deducer.use_all()

    def chance(self, point: Point) -> float:
        return self.chances[point[1]][point[0]] or 0.0

    @cached_property
    def safe(self) -> list[Point]:
        """The hidden cells that are proven safe, in reading order."""
        return self._with_chance(0)

    @cached_property
    def mines(self) -> list[Point]:
        return self._with_chance(1)

    def risk(self, points: list[Point]) -> float:
        """The chance that at least one of these hidden cells is a mine."""
        doubtful = [point for point in points if self.chance(point) > 0]
        highest = max(map(self.chance, doubtful), default=0.0)
        if len(doubtful) < 2 or highest == 1:
            return highest
        deducer, counter = self.deducer, self.counter
        before = deducer.clue_count, deducer.settled
        for cell in (deducer.index(*point) for point in doubtful):
            if deducer.is_unknown(cell):
                deducer.settle(cell, 0, -1, -1)
        counted = self.exact and count_within(counter, self.position.mines, BUDGET)
        deducer.rewind(*before)
        if not counted:
            return 1.0 if self.exact and counter.impossible else highest
        return min(1 - 2 ** (counter.log2_layouts - self.log2_layouts), 1 - 1e-16)

    def _with_chance(self, wanted: float) -> list[Point]:
        rows = ((y, row) for y, row in enumerate(self.chances) if wanted in row)
        return [(x, y) for y, row in rows for x, chance in enumerate(row) if chance == wanted]

    def _why_impossible(self) -> str:
        conflict, mines = self.counter.conflict, self.position.mines
        if conflict < 0 and not self.clues:
            return tr("no layout fits: {0} mines, and only {1} hidden cells").format(
                mines, self.deducer.hidden
            )
        x, y = self.deducer.point(self.clues[0] if conflict < 0 else conflict)
        clue = tr("the {0} at {1},{2}").format(self.position.face((x, y)), x, y)
        if conflict < 0:
            return tr(
                "no layout fits: {0} and the other numbers rule out a total of {1} mines"
            ).format(clue, mines)
        return tr("no layout fits: {0} cannot have its mines, given the cells around it").format(
            clue
        )


def count_within(counter: LayoutCounter, total: int, budget: int) -> bool:
    """Count exactly, with more room each time that it is too hard, up to `budget`."""
    while not counter.count(total, 0):
        if counter.impossible or counter.capacity >= budget:
            return False
        counter.resize(min(8 * counter.capacity, budget))
    return True
