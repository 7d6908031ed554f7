"""Finds the fewest numbers that prove a cell safe, or a mine."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.minesweeper.solver.counting import NO_TOTAL, LayoutCounter
from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.minesweeper.solver.survey import FIRST_CAPACITY, Survey, count_within

SETS_TRIED = 12_000
EQUALS_COMPARED = 12
CELLS_PRUNED = 8
PRUNING_WORK = 8_000_000
CAPACITY = 1 << 20


class Proof(NamedTuple):
    """These numbers alone, with the mine total if `uses_total`, settle what `cell` holds.

    It is `minimal` if none of them can be spared. Only the budget can make it otherwise.
    """

    cell: Point
    is_mine: bool
    clues: tuple[Point, ...]
    uses_total: bool
    minimal: bool = True


class Prover:
    """Tries sets of a surveyed position's clues, with all other numbers covered."""

    def __init__(self, survey: Survey, *, is_mine: bool) -> None:
        self._survey, self._is_mine = survey, is_mine
        self._deducer = deducer = Deducer(*survey.position.size)
        deducer.load("".join(survey.position.rows).encode())
        self._counter = LayoutCounter(deducer, FIRST_CAPACITY)
        self._clues = set(survey.clues)
        self._around = [dy * deducer.stride + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        self._links: dict[int, list[int]] = {}
        self._work = 0
        self._undecided = False

    def shortest(self, points: Sequence[Point]) -> list[Proof]:
        """Proofs with the fewest clues, for some of these proven cells. The first cells go first.

        One that does without the total is preferred, as that needs every mine accounted for.
        """
        cells = [self._deducer.index(*point) for point in points]
        self._count(self._clues, NO_TOTAL)
        local = [cell for cell in cells if self._undecided or self._is_settled(cell)]
        if found := self._smallest_sets(local):
            return found
        pruned = [self._prune(cell) for cell in (local or cells)[:CELLS_PRUNED]]
        fewest = min((not proof.minimal, len(proof.clues)) for proof in pruned)
        return [proof for proof in pruned if (not proof.minimal, len(proof.clues)) == fewest]

    def _smallest_sets(self, cells: list[int]) -> list[Proof]:
        ranks, found = {cell: rank for rank, cell in enumerate(cells)}, list[Proof]()
        for clues in islice(self._growing_sets(cells), SETS_TRIED):
            if found and (len(clues) > len(found[0].clues) or len(found) == EQUALS_COMPARED):
                break
            if self._count(clues, NO_TOTAL):
                beside = {clue + step for clue in clues for step in self._around} & ranks.keys()
                if proven := list(filter(self._is_settled, beside)):
                    found.append(self._proof(min(proven, key=ranks.__getitem__), clues, NO_TOTAL))
        return found

    def _growing_sets(self, cells: list[int]) -> Iterator[frozenset[int]]:
        """Every linked set of clues that touches one of the cells, the smaller first."""
        seeds = dict.fromkeys(clue for cell in cells for clue in self._clues_beside(cell))
        level = [frozenset([clue]) for clue in seeds]
        seen = set(level)
        yield from (clues for clues in level if self._is_mine or self._number(min(clues)) == "0")
        while level:
            level, smaller = [], level
            for clues in smaller:
                for other in sorted({it for clue in clues for it in self._linked(clue)} - clues):
                    if (grown := clues | {other}) not in seen:
                        seen.add(grown)
                        level.append(grown)
                        yield grown

    def _prune(self, cell: int) -> Proof:
        """Take clues outwards from the cell until they prove it, then drop each that is spare."""
        linked = self._clues_beside(cell)
        seen = set(linked)
        for clue in linked:  # It grows.
            linked += [other for other in self._linked(clue) if other not in seen]
            seen.update(self._linked(clue))
        everything = linked + sorted(self._clues - seen, key=lambda clue: self._gap(clue, cell))
        clues, total = everything, self._survey.position.mines
        for order, mines in ((linked, NO_TOTAL), (everything, total)):
            sizes = (1 << bits for bits in range(len(order).bit_length() + 1))
            if size := next((it for it in sizes if self._proves(order[:it], mines, cell)), 0):
                clues, total = order[:size], mines
                break
        self._undecided = False
        for at in reversed(range(len(clues))):
            if self._work > PRUNING_WORK:
                self._undecided = True
                break
            undecided = self._undecided
            if self._proves(fewer := clues[:at] + clues[at + 1 :], total, cell):
                clues = fewer
            self._undecided |= undecided
        return self._proof(cell, clues, total)._replace(minimal=not self._undecided)

    def _proves(self, clues: list[int], total: int, cell: int) -> bool:
        return self._count(clues, total) and self._is_settled(cell)

    def _is_settled(self, cell: int) -> bool:
        return self._counter.chance(cell) == self._is_mine

    def _count(self, clues: Collection[int], total: int) -> bool:
        self._deducer.rewind(0, 0)
        self._deducer.add_clues(list(clues))
        self._undecided = not count_within(self._counter, total, CAPACITY)
        self._work += self._counter.work
        return not self._undecided

    def _proof(self, cell: int, clues: Collection[int], total: int) -> Proof:
        point = self._deducer.point
        return Proof(
            point(cell), self._is_mine, tuple(map(point, sorted(clues))), total != NO_TOTAL
        )

    def _number(self, cell: int) -> str:
        return self._survey.position.face(self._deducer.point(cell))

    def _clues_beside(self, cell: int) -> list[int]:
        return [cell + step for step in self._around if cell + step in self._clues]

    def _linked(self, clue: int) -> list[int]:
        """The clues that share a hidden cell with this one."""
        if clue not in self._links:
            position, index = self._survey.position, self._deducer.index
            around = position.size.neighbours(*self._deducer.point(clue))
            hidden = (index(*it) for it in around if not position.face(it).isdigit())
            self._links[clue] = sorted({it for cell in hidden for it in self._clues_beside(cell)})
        return self._links[clue]

    def _gap(self, one: int, other: int) -> tuple[int, int]:
        (x, y), (other_x, other_y) = self._deducer.point(one), self._deducer.point(other)
        return (x - other_x) ** 2 + (y - other_y) ** 2, one
