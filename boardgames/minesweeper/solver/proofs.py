"""Finds the fewest numbers that prove a cell safe, or a mine.

A set of clues proves a cell if all layouts that fit those clues agree on it. Small sets are tried
breadth first, which finds a shortest proof. Where that takes too long, a large set that proves
the cell has its spare clues deleted one by one, as for a minimal unsatisfiable core.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from boardgames.core.grid import Point, squared_distance
from boardgames.minesweeper.solver.counting import NO_TOTAL, LayoutCounter
from boardgames.minesweeper.solver.survey import (
    FIRST_CAPACITY,
    Area,
    Survey,
    count_within,
    load_position,
)

SETS_TRIED = 12_000
EQUALS_COMPARED = 12  # So many equally short proofs are enough to choose a simple one from.
CELLS_PRUNED = 8
PRUNING_WORK = 8_000_000
CAPACITY = 1 << 20


class Proof(NamedTuple):
    """The numbers that alone, or with the mine total if `uses_total`, settle what `cell` holds.

    It is `minimal` if none of them can be spared. Only the budget can make it otherwise.
    """

    cell: Point
    is_mine: bool
    clues: tuple[Point, ...]
    uses_total: bool
    minimal: bool = True


class Prover:
    """Finds short proofs that cells of a surveyed position are mines, or that they are safe.

    It has a deducer of its own, which sees only the clues that are being tried. With an `area`,
    it tries only those in there, and never the mine total.
    """

    def __init__(self, survey: Survey, *, is_mine: bool, area: Area | None = None) -> None:
        self._position = survey.position
        self._is_mine = is_mine
        self._deducer, clues = load_position(survey.position, survey.given, area)
        self._start = self._deducer.checkpoint()
        self._is_whole = area is None
        self._given = set(survey.given)
        self._clues = set(clues)
        self._counter = LayoutCounter(self._deducer, FIRST_CAPACITY)
        self._offsets = [dy * self._deducer.stride + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        self._links: dict[int, list[int]] = {}
        self._work = 0

    def shortest(self, points: Sequence[Point]) -> list[Proof]:
        """Proofs with the fewest clues, for some of these proven cells. The first cells go first.

        One that does without the total is preferred, as that needs every mine accounted for. Within
        an area, there may be none.
        """
        cells = [self._deducer.index(*point) for point in points]
        without_total = cells
        if self._count(self._clues, NO_TOTAL):
            without_total = [cell for cell in cells if self._is_proven(cell)]
        elif not self._is_whole:
            return []
        if not (without_total or self._is_whole):
            return []
        if proofs := self._smallest_sets(without_total):
            return proofs
        to_prune = without_total or cells
        proofs = [self._pruned_proof(cell) for cell in to_prune[:CELLS_PRUNED]]
        lowest_cost = min(map(_cost, proofs))
        return [proof for proof in proofs if _cost(proof) == lowest_cost]

    def _smallest_sets(self, cells: list[int]) -> list[Proof]:
        ranks = {cell: rank for rank, cell in enumerate(cells)}
        proofs: list[Proof] = []
        for clues in islice(self._growing_sets(cells), SETS_TRIED):
            if proofs and (len(clues) > len(proofs[0].clues) or len(proofs) == EQUALS_COMPARED):
                break
            if self._count(clues, NO_TOTAL):
                beside = {clue + offset for clue in clues for offset in self._offsets}
                proven = [cell for cell in beside if cell in ranks and self._is_proven(cell)]
                if proven:
                    first = min(proven, key=ranks.__getitem__)
                    proofs.append(self._proof(first, clues, NO_TOTAL))
        return proofs

    def _growing_sets(self, cells: list[int]) -> Iterator[frozenset[int]]:
        """Every linked set of clues that touches one of the cells, the smaller first."""
        seeds = dict.fromkeys(clue for cell in cells for clue in self._clues_beside(cell))
        for clue in seeds:
            if self._is_mine or self._is_satisfied(clue):  # No other proves a cell safe alone.
                yield frozenset([clue])
        smaller_sets = [frozenset([clue]) for clue in seeds]
        seen = set(smaller_sets)
        while smaller_sets:
            larger_sets = []
            for clues in smaller_sets:
                linked = {other for clue in clues for other in self._linked(clue)}
                for other in sorted(linked - clues):
                    grown = clues | {other}
                    if grown not in seen:
                        seen.add(grown)
                        larger_sets.append(grown)
                        yield grown
            smaller_sets = larger_sets

    def _pruned_proof(self, cell: int) -> Proof:
        """Take enough clues to prove the cell, then drop each that is spare, the farthest first."""
        clues, total = self._enough_clues(cell)
        minimal = True
        for index in reversed(range(len(clues))):
            if self._work > PRUNING_WORK:
                minimal = False
                break
            fewer = clues[:index] + clues[index + 1 :]
            if not self._count(fewer, total):
                minimal = False
            elif self._is_proven(cell):
                clues = fewer
        return self._proof(cell, clues, total)._replace(minimal=minimal)

    def _enough_clues(self, cell: int) -> tuple[list[int], int]:
        """Clues that prove a cell, nearest first, and the total that they need or `NO_TOTAL`."""
        component = self._component(cell)
        if clues := self._proving_prefix(component, NO_TOTAL, cell):
            return clues, NO_TOTAL
        others = self._clues.difference(component)
        everything = component + sorted(others, key=lambda clue: (self._distance(clue, cell), clue))
        total = self._position.mines
        return self._proving_prefix(everything, total, cell) or everything, total

    def _proving_prefix(self, clues: list[int], total: int, cell: int) -> list[int]:
        """The first 1, 2, 4 or more of the clues, as soon as they prove the cell; or none."""
        for doublings in range(len(clues).bit_length() + 1):
            prefix = clues[: 2**doublings]
            if self._count(prefix, total) and self._is_proven(cell):
                return prefix
        return []

    def _component(self, cell: int) -> list[int]:
        """The clues that are linked to a cell, in the order of a breadth-first search."""
        queue = self._clues_beside(cell)
        seen = set(queue)
        for clue in queue:  # It grows as the search spreads.
            queue += [other for other in self._linked(clue) if other not in seen]
            seen.update(self._linked(clue))
        return queue

    def _count(self, clues: Collection[int], total: int) -> bool:
        """Count the layouts that fit only these clues. False if that is too hard."""
        self._deducer.rewind(*self._start)
        self._deducer.add_clues(list(clues))
        counted = count_within(self._counter, total, CAPACITY)
        self._work += self._counter.work
        return counted

    def _is_proven(self, cell: int) -> bool:
        """Whether the last count proved the cell to be what is claimed."""
        return self._counter.chance(cell) == (1 if self._is_mine else 0)

    def _proof(self, cell: int, clues: Collection[int], total: int) -> Proof:
        points = tuple(self._deducer.point(clue) for clue in sorted(clues))
        return Proof(self._deducer.point(cell), self._is_mine, points, uses_total=total != NO_TOTAL)

    def _is_satisfied(self, clue: int) -> bool:
        point = self._deducer.point(clue)
        given = self._given.intersection(self._position.size.neighbours(*point))
        return int(self._position.face(point)) == len(given)

    def _clues_beside(self, cell: int) -> list[int]:
        return [cell + offset for offset in self._offsets if cell + offset in self._clues]

    def _linked(self, clue: int) -> list[int]:
        """The clues that share a hidden cell with this one."""
        if clue not in self._links:
            linked: set[int] = set()
            for point in self._position.size.neighbours(*self._deducer.point(clue)):
                if not (self._position.face(point).isdigit() or point in self._given):
                    linked.update(self._clues_beside(self._deducer.index(*point)))
            self._links[clue] = sorted(linked)
        return self._links[clue]

    def _distance(self, cell: int, other: int) -> int:
        return squared_distance(self._deducer.point(cell), self._deducer.point(other))


def _cost(proof: Proof) -> tuple[bool, int]:
    """Orders proofs: the minimal ones first, and then the shorter."""
    return not proof.minimal, len(proof.clues)
