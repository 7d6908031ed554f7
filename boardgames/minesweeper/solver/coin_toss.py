"""Proves that a guess is a 50/50 which no later clue could ever settle.

Suppose that the cell is a mine. Some other cells are then mines, and some are safe. Look among
those for a *swap*: as many mines as safe cells, such that every cell outside it that is open, or
ever could be, touches as many of the one kind as of the other.

    2 a        If a is a mine, b is safe, and every number that could ever show
    2 b        touches both or neither. So {a} and {b} are a swap.

Exchanging the two kinds turns each layout in which the cell is a mine into a twin in which it is
safe, and which shows the same numbers everywhere else. Whoever waits must still toss that coin,
and so loses nothing by calling it now, as long as this call's numbers tell as much as the other's.
"""

from collections import Counter

from boardgames.core.grid import Point
from boardgames.minesweeper.solver.survey import BUDGET, Survey, count_within

LARGEST_SWAP = 16
SWAPS_TRIED = 500
ROUNDING = 1e-9


def coin_toss(survey: Survey, cell: Point, *, by_counting: bool) -> frozenset[Point] | None:
    """The cells of an unavoidable 50/50 that a cell in doubt is part of, if one can be proven.

    What a mine there implies comes from the two simple rules, or `by_counting` from all that is
    known, which is slower.
    """
    risk = survey.chance(cell)
    if risk > 0.5 + ROUNDING:  # Each layout with a mine there would have a safe twin.
        return None
    # Below a half, some layouts have no twin. Only for a pair is it then sure not to matter.
    largest = LARGEST_SWAP if risk > 0.5 - ROUNDING else 2
    implied = _implied_by_mine(survey, cell, by_counting=by_counting)
    return _SwapSearch(survey, implied, largest).grow(frozenset([cell]))


def _implied_by_mine(survey: Survey, cell: Point, *, by_counting: bool) -> dict[Point, bool]:
    """The cells in doubt that a mine on this one would settle, and whether each would be a mine."""
    deducer, counter = survey.deducer, survey.counter
    clue_count, settled_count = deducer.checkpoint()
    deducer.assume(deducer.index(*cell), is_mine=True)
    deducer.propagate()
    if by_counting and survey.exact and count_within(counter, survey.position.mines, BUDGET):
        counter.settle_proven()
    settled = map(deducer.settled_cell, range(settled_count, deducer.settled_count))
    implied = {deducer.point(index): is_mine for index, is_mine in settled}
    deducer.rewind(clue_count, settled_count)
    return implied


class _SwapSearch:
    """Adds implied cells to a set, depth first, until no cell outside can tell its kinds apart."""

    def __init__(self, survey: Survey, implied: dict[Point, bool], largest: int) -> None:
        self._largest = largest
        self._survey = survey
        self._size = survey.position.size
        self._implied = implied
        self._tried: set[frozenset[Point]] = set()

    def grow(self, swap: frozenset[Point]) -> frozenset[Point] | None:
        if swap in self._tried or len(swap) > self._largest or len(self._tried) == SWAPS_TRIED:
            return None
        self._tried.add(swap)
        remedies = self._remedies(swap)
        if remedies is None:
            return swap if self._tells_as_much(swap) else None
        return next(filter(None, (self.grow(swap | {cell}) for cell in remedies)), None)

    def _remedies(self, swap: frozenset[Point]) -> list[Point] | None:
        """Cells of which one must join the set to make it a swap. `None` if it is one."""
        implied = self._implied
        excess: Counter[Point] = Counter()  # How many more mines than safe cells each touches.
        for cell in swap:
            for near in self._size.neighbours(*cell):
                excess[near] += 1 if implied[cell] else -1
        choices = [
            self._remedies_for(witness, swap, needs_mine=count < 0)
            for witness, count in excess.items()
            if count and witness not in swap and not self._is_mine(witness)
        ]
        if choices:
            return min(choices, key=len)
        mines = sum(implied[cell] for cell in swap)
        if 2 * mines == len(swap):
            return None
        needs_mine = 2 * mines < len(swap)
        return [cell for cell in implied if cell not in swap and implied[cell] == needs_mine]

    def _remedies_for(
        self, witness: Point, swap: frozenset[Point], *, needs_mine: bool
    ) -> list[Point]:
        """A cell that could tell the kinds apart must be balanced, or be swapped itself."""
        around = self._size.neighbours(*witness)
        cells = [near for near in around if self._implied.get(near) == needs_mine]
        cells += [witness] if witness in self._implied else []
        return [cell for cell in cells if cell not in swap]

    def _tells_as_much(self, swap: frozenset[Point]) -> bool:
        """Whether each number that the other call would show has its like among this call's."""
        views: dict[bool, set[frozenset[Point]]] = {True: {frozenset()}, False: set()}
        for cell in swap:
            outside = (near for near in self._size.neighbours(*cell) if near not in swap)
            in_doubt = frozenset(near for near in outside if 0 < self._survey.chance(near) < 1)
            views[self._implied[cell]].add(in_doubt)
        return views[False] <= views[True]

    def _is_mine(self, cell: Point) -> bool:
        """Whether it is one in both twins, and so never shows a number."""
        return self._implied.get(cell, False) or self._survey.chance(cell) == 1
