"""The solver's entry point: each cell's chance of a mine, and which cells are proven."""

from functools import cached_property

from boardgames.core.grid import Point
from boardgames.errors import PositionError
from boardgames.minesweeper.position import Position
from boardgames.minesweeper.solver.counting import NO_WINDOW, LayoutCounter
from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.support.language import tr

# Capacities of a count, in weights.
FIRST_CAPACITY = 1 << 12  # Most positions need no more, and memory takes time to clear.
CAPACITY_GROWTH = 8
BUDGET = 1 << 22  # Some 140 MB.

WINDOWS = (16, 8, 4, 1)  # The last ignores every clue that has not settled a cell by itself.
ALMOST_CERTAIN = 1 - 1e-16  # The largest float below 1, which is kept for what is proven.


class Survey:
    """A position with its layouts counted. Hints, guesses and reviews all start from one.

    `chances` has each cell's chance of a mine, row by row, and `None` for an open cell. A flag
    counts as any other hidden cell. If no layout fits, making the survey raises `PositionError`.

    Past the budget the survey is not `exact`: it ignores some clues, so its chances are estimates
    and it can miss a proof. What it does prove holds, as that is true of even more layouts.

    The rest of the solver uses `deducer` and `counter` to ask "what if", and rewinds afterwards.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self.deducer, self.clues = load_position(position)
        self.deducer.add_clues(self.clues)
        self.counter = LayoutCounter(self.deducer, FIRST_CAPACITY)
        self.exact = count_within(self.counter, position.mines, BUDGET)
        if not (self.exact or self._estimate()):
            raise PositionError(self._why_impossible())
        self.chances = self.counter.table()
        self.log2_layouts = self.counter.log2_layouts
        self.counter.settle_proven()
        self.deducer.propagate()

    def chance(self, point: Point) -> float:
        """The chance that a cell holds a mine. That of an open cell is 0."""
        x, y = point
        return self.chances[y][x] or 0.0

    @cached_property
    def safe(self) -> list[Point]:
        """The hidden cells that are proven safe, in reading order."""
        return self._with_chance(0)

    @cached_property
    def mines(self) -> list[Point]:
        """The hidden cells that are proven to be mines, in reading order."""
        return self._with_chance(1)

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

    def _with_chance(self, wanted: float) -> list[Point]:
        rows = ((y, row) for y, row in enumerate(self.chances) if wanted in row)
        return [(x, y) for y, row in rows for x, chance in enumerate(row) if chance == wanted]

    def _why_impossible(self) -> str:
        mines = self.position.mines
        if self.counter.conflict >= 0:
            message = tr("no layout fits: {0} cannot have its mines, given the cells around it")
            return message.format(self._name_of(self.counter.conflict))
        if self.clues:
            message = tr("no layout fits: {0} and the other numbers rule out a total of {1} mines")
            return message.format(self._name_of(self.clues[0]), mines)
        message = tr("no layout fits: {0} mines, and only {1} hidden cells")
        return message.format(mines, self.deducer.hidden_count)

    def _name_of(self, clue: int) -> str:
        x, y = self.deducer.point(clue)
        return tr("the {0} at {1},{2}").format(self.position.face((x, y)), x, y)


def load_position(position: Position) -> tuple[Deducer, list[int]]:
    """A deducer for a position's board, and the position's clues, of which none is added yet."""
    deducer = Deducer(*position.size)
    clues = deducer.load("".join(position.rows).encode())
    return deducer, clues


def count_within(counter: LayoutCounter, total: int, budget: int) -> bool:
    """Count exactly, with more capacity each time that it is too hard, up to `budget`.

    False if that is not enough, or if the position is `counter.impossible`.
    """
    while not counter.count(total, NO_WINDOW):
        if counter.impossible or counter.capacity >= budget:
            return False
        counter.resize(min(CAPACITY_GROWTH * counter.capacity, budget))
    return True
