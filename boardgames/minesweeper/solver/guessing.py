"""Which cell to open when none is proven safe."""

from enum import Enum, auto
from functools import cached_property
from heapq import nsmallest
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.minesweeper.solver.endgame import Endgame
from boardgames.minesweeper.solver.survey import Survey, count_within

ENDGAME_LAYOUTS = 3000
ENDGAME_CELLS = 100
ENDGAME_STEPS = 40_000_000
OUTLOOK_WORK = 2_000_000
OUTLOOK_CAPACITY = 1 << 20
SAFETY_MARGIN = 0.88  # A cell is looked at if it is at least this share as safe as the safest.
INNER_CELLS = 8
PROGRESS_BONUS = 0.05
SECOND_WEIGHT = 0.2


class Basis(Enum):
    """Why a guess is the best."""

    ENDGAME = auto()  # It wins the most layouts, by a complete search.
    FORCED = auto()  # It is one of two cells that nothing can tell apart, so waiting gains nothing.
    OUTLOOK = auto()  # It best combines safety with the chance of a safe move next.


class Guess(NamedTuple):
    """A cell to open. `wins` is the chance to win the game, where the endgame was searched."""

    cell: Point
    risk: float
    basis: Basis
    wins: float | None = None


class Guesser:
    """For a surveyed position in which some cell is in doubt, and none is proven safe."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._size = survey.position.size
        self._risks = {
            (x, y): risk
            for y, row in enumerate(survey.chances)
            for x, risk in enumerate(row)
            if risk is not None and risk < 1
        }
        self.lowest_risk = min(self._risks.values())
        self._cells = sorted(self._risks, key=self._risks.__getitem__)
        self._work = 0
        self._endgame = self._list_endgame()

    @cached_property
    def best(self) -> Guess:
        return self._search_endgame() or self._forced_guess() or self._look_ahead()

    def is_as_good(self, cell: Point) -> bool:
        """Whether a cell does as well as the best one, by the measure that chose that."""
        best = self.best
        if self._endgame is not None and best.wins is not None:
            wins = self._endgame.wins(self._cells.index(cell), 0)
            return wins / self._endgame.layouts >= best.wins
        if best.basis is Basis.FORCED and self._has_twin(cell):
            return True
        return self._outlook(cell, 0) >= 0.995 * self._outlook(self._look_ahead().cell, 0) > 0

    def _list_endgame(self) -> Endgame | None:
        survey = self._survey
        if not survey.exact or survey.log2_layouts > 30 or len(self._cells) > ENDGAME_CELLS:
            return None
        if (layouts := round(2**survey.log2_layouts)) > ENDGAME_LAYOUTS:
            return None
        cells = [survey.deducer.index(*cell) for cell in self._cells]
        endgame = Endgame(survey.deducer, cells, layouts, ENDGAME_STEPS)
        return endgame if endgame.list_layouts(survey.position.mines) else None

    def _search_endgame(self) -> Guess | None:
        if (endgame := self._endgame) is None:
            return None
        best, most = self._cells[0], 0
        for at, cell in enumerate(self._cells):
            if (wins := endgame.wins(at, most)) < 0:
                return None
            if wins > most:
                best, most = cell, wins
        return Guess(best, self._risks[best], Basis.ENDGAME, most / endgame.layouts)

    def _forced_guess(self) -> Guess | None:
        cell = next(filter(self._has_twin, filter(self._is_beside_clue, self._cells)), None)
        return cell and Guess(cell, self._risks[cell], Basis.FORCED)

    def _has_twin(self, cell: Point) -> bool:
        """Whether a neighbour holds a mine only if this cell does not, and nothing can tell which.

        Then each is either safe, or half of a coin toss that cannot be avoided.
        """
        x, y = cell
        for twin in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if twin in self._risks and abs(self._risks[twin] - self._risks[cell]) < 1e-9:
                around = [set(self._size.neighbours(*it)) for it in (cell, twin)]
                tellers = (around[0] ^ around[1]) - {cell, twin}
                blind = all(self._survey.chance(teller) == 1 for teller in tellers)
                if blind and not self._can_both_be_mines(cell, twin):
                    return True
        return False

    def _can_both_be_mines(self, *cells: Point) -> bool:
        survey, deducer = self._survey, self._survey.deducer
        before = deducer.clue_count, deducer.settled
        for cell in (deducer.index(*cell) for cell in cells):
            if deducer.is_unknown(cell):
                deducer.settle(cell, 1, -1, -1)
        fits = deducer.use_all()
        survey.deducer.rewind(*before)
        return fits

    def _is_beside_clue(self, cell: Point) -> bool:
        return cell in self._frontier

    @cached_property
    def _frontier(self) -> set[Point]:
        survey = self._survey
        clues = map(survey.deducer.point, survey.clues)
        return {it for clue in clues for it in self._size.neighbours(*clue) if it in self._risks}

    def _look_ahead(self) -> Guess:
        best, highest = self._cells[0], 0.0
        for cell in self._candidates() if self._survey.exact else ():
            if self._work > OUTLOOK_WORK:
                break
            if (outlook := self._outlook(cell, highest)) > highest + 1e-12:
                best, highest = cell, outlook
        return Guess(best, self._risks[best], Basis.OUTLOOK)

    def _candidates(self) -> list[Point]:
        highest = 1 - SAFETY_MARGIN * (1 - self.lowest_risk)
        close = [cell for cell in self._cells if self._risks[cell] <= highest]
        inner = [cell for cell in close if cell not in self._frontier]
        chosen = self._frontier.union(self._promising(inner))
        return [cell for cell in close if cell in chosen]

    def _promising(self, inner: list[Point]) -> list[Point]:
        """Of cells that touch no number, those with the fewest neighbours of the same kind."""
        frontier, (width, height) = self._frontier, self._size
        near = {it for cell in frontier for it in self._size.neighbours(*cell)}
        corners = {(x, y) for x in (0, width - 1) for y in (0, height - 1)}

        def strangers(cell: Point) -> int:
            return sum(
                it in self._risks and it not in frontier for it in self._size.neighbours(*cell)
            )

        likely = [cell for cell in inner if cell in near or cell in corners]
        return nsmallest(INNER_CELLS, likely or inner[:INNER_CELLS], key=strangers)

    def _outlook(self, point: Point, to_beat: float) -> float:
        """The chance to survive this guess and the next move, with a bonus if that one is safe."""
        survey, deducer, counter = self._survey, self._survey.deducer, self._survey.counter
        cell, before = deducer.index(*point), (deducer.clue_count, deducer.settled)
        if not survey.exact:
            return 0
        around = list(self._size.neighbours(*point))
        known = sum(survey.chance(it) == 1 for it in around)
        unseen, outlook = 1 - self._risks[point], 0.0
        for number in range(known, known + sum(it in self._risks for it in around) + 1):
            if unseen < 1e-9 or outlook + unseen * (1 + PROGRESS_BONUS) <= to_beat:
                break
            deducer.settle(cell, 0, -1, -1)
            deducer.add_clue(cell, number)
            if count_within(counter, survey.position.mines, OUTLOOK_CAPACITY):
                chance = 2 ** (counter.log2_layouts - survey.log2_layouts)
                if chance > (1 - self._risks[point]) * (1 - 1e-9):
                    # It can show only this number, so opening it tells nothing.
                    outlook = chance * (1 - self.lowest_risk) * 0.9
                else:
                    lowest, second = counter.lowest_chances(before[1] + 1)
                    risk = lowest + SECOND_WEIGHT * (second - lowest)
                    outlook += chance * (1 - risk if lowest else 1 + PROGRESS_BONUS)
                unseen -= chance
            self._work += counter.work
            deducer.rewind(*before)
        return outlook
