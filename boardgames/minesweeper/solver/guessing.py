"""Which cell to open when none is proven safe.

The first of these that applies decides:

1. With few layouts left, an exhaustive search finds the cell that wins most often.
2. An unavoidable 50/50 is guessed at once. It has to be some time, and its number may help.
3. Otherwise the safer cells are compared by looking one move ahead.
"""

from enum import Enum, auto
from functools import cached_property
from heapq import nsmallest
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.minesweeper.solver.coin_toss import coin_toss
from boardgames.minesweeper.solver.endgame import GAVE_UP, Endgame
from boardgames.minesweeper.solver.survey import Survey, count_within

# The endgame is searched within these limits.
ENDGAME_LAYOUTS = 3000
ENDGAME_CELLS = 100
ENDGAME_STEPS = 40_000_000
LOG2_FAR_TOO_MANY = 30  # The number of layouts itself can overflow a float.

# Which cells the look-ahead tries, and how hard.
SAFETY_MARGIN = 0.88  # A cell is tried if it is at least this share as safe as the safest.
INTERIOR_CELLS = 8
OUTLOOK_WORK = 2_000_000
OUTLOOK_CAPACITY = 1 << 20

# How it scores a cell.
PROGRESS_BONUS = 0.05  # For a number that proves another cell safe.
SECOND_WEIGHT = 0.2  # The share of the second safest cell in the risk of the next move.
DEAD_CELL_FACTOR = 0.9  # For a cell that can show only one number, and so tells nothing.
AS_GOOD = 0.995  # An outlook that reaches this share of the best counts as equal.

# Differences that are only rounding.
CHANCE_TOLERANCE = 1e-9
OUTLOOK_TOLERANCE = 1e-12


class Basis(Enum):
    """Why a guess is the best."""

    ENDGAME = auto()  # It wins the most layouts, by a complete search.
    FORCED = auto()  # It is in a 50/50 that nothing can ever settle, so waiting gains nothing.
    OUTLOOK = auto()  # It best combines safety with the chance of a safe move next.


class Guess(NamedTuple):
    """A cell to open at some risk. `wins` is the chance to win, where the endgame was searched."""

    cell: Point
    risk: float
    basis: Basis
    wins: float | None = None


class Guesser:
    """Chooses a guess, and judges other guesses against it.

    It is for a surveyed position in which some cell is in doubt, and none is proven safe.
    """

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._frontier = survey.frontier
        self._size = survey.position.size
        self._risks = {  # Of the cells in doubt.
            (x, y): risk
            for y, row in enumerate(survey.chances)
            for x, risk in enumerate(row)
            if risk is not None and risk < 1
        }
        self.lowest_risk = min(self._risks.values())
        self._safest_first = sorted(self._risks, key=self._risks.__getitem__)
        self._work = 0
        self._endgame = self._prepare_endgame()

    @cached_property
    def best(self) -> Guess:
        """The guess that the solver would make."""
        return self._search_endgame() or self._forced_guess() or self._look_ahead()

    def is_as_good(self, cell: Point) -> bool:
        """Whether a cell does as well as the best one, by the measure that chose that."""
        best = self.best
        if self._endgame is not None and best.wins is not None:
            wins = self._endgame.wins(self._safest_first.index(cell), to_beat=0)
            return wins / self._endgame.layout_count >= best.wins
        outlook = self._outlook(cell, to_beat=0)
        best_outlook = self._outlook(self._look_ahead().cell, to_beat=0)
        return best_outlook > 0 and outlook >= AS_GOOD * best_outlook

    def _prepare_endgame(self) -> Endgame | None:
        """An endgame with its layouts listed, if the position is small enough."""
        survey = self._survey
        if not survey.exact or survey.log2_layouts > LOG2_FAR_TOO_MANY:
            return None
        layouts = round(2**survey.log2_layouts)
        if layouts > ENDGAME_LAYOUTS or len(self._risks) > ENDGAME_CELLS:
            return None
        cells = [survey.deducer.index(*cell) for cell in self._safest_first]
        endgame = Endgame(survey.deducer, cells, layouts, ENDGAME_STEPS)
        return endgame if endgame.list_layouts(survey.position.mines) else None

    def _search_endgame(self) -> Guess | None:
        if self._endgame is None:
            return None
        best_cell = self._safest_first[0]
        most_wins = 0
        for index, cell in enumerate(self._safest_first):
            wins = self._endgame.wins(index, to_beat=most_wins)
            if wins == GAVE_UP:
                return None
            if wins > most_wins:
                best_cell, most_wins = cell, wins
        win_chance = most_wins / self._endgame.layout_count
        return Guess(best_cell, self._risks[best_cell], Basis.ENDGAME, win_chance)

    def _forced_guess(self) -> Guess | None:
        for cell in self._safest_first:
            if cell in self._frontier and self._is_in_fifty_fifty(cell):
                return Guess(cell, self._risks[cell], Basis.FORCED)
        return None

    def _is_in_fifty_fifty(self, cell: Point) -> bool:
        return coin_toss(self._survey, cell, by_counting=False) is not None

    def _look_ahead(self) -> Guess:
        """The candidate with the best outlook. Without an exact count, the safest cell."""
        best_cell = self._safest_first[0]
        best_outlook = 0.0
        candidates = self._candidates() if self._survey.exact else []
        for cell in candidates:
            if self._work > OUTLOOK_WORK:
                break
            outlook = self._outlook(cell, to_beat=best_outlook)
            if outlook > best_outlook + OUTLOOK_TOLERANCE:
                best_cell, best_outlook = cell, outlook
        return Guess(best_cell, self._risks[best_cell], Basis.OUTLOOK)

    def _candidates(self) -> list[Point]:
        """The cells that are safe enough: all those on the frontier, and a few of the interior."""
        highest_risk = 1 - SAFETY_MARGIN * (1 - self.lowest_risk)
        safe_enough = [cell for cell in self._safest_first if self._risks[cell] <= highest_risk]
        interior = [cell for cell in safe_enough if cell not in self._frontier]
        chosen = self._frontier.union(self._most_promising(interior))
        return [cell for cell in safe_enough if cell in chosen]

    def _most_promising(self, interior: list[Point]) -> list[Point]:
        """The interior cells whose number is likeliest to prove something.

        Those lie beside the frontier or in a corner, and have few neighbours in the interior.
        """
        width, height = self._size
        corners = {(x, y) for x in (0, width - 1) for y in (0, height - 1)}
        near = {neighbour for cell in self._frontier for neighbour in self._size.neighbours(*cell)}
        likely = [cell for cell in interior if cell in near or cell in corners]
        if not likely:
            likely = interior[:INTERIOR_CELLS]
        return nsmallest(INTERIOR_CELLS, likely, key=self._interior_neighbours)

    def _interior_neighbours(self, cell: Point) -> int:
        neighbours = self._size.neighbours(*cell)
        return sum(other in self._risks and other not in self._frontier for other in neighbours)

    def _outlook(self, point: Point, to_beat: float) -> float:
        """The chance to survive this guess and the next move, with a bonus if that one is safe.

        It counts the layouts once for each number that the cell can show, and stops early when
        the result cannot pass `to_beat`.
        """
        survey = self._survey
        if not survey.exact:
            return 0
        deducer, counter = survey.deducer, survey.counter
        cell = deducer.index(*point)
        neighbours = list(self._size.neighbours(*point))
        known_mines = sum(survey.chance(neighbour) == 1 for neighbour in neighbours)
        in_doubt = sum(neighbour in self._risks for neighbour in neighbours)
        safety = 1 - self._risks[point]
        untried = safety  # The chance of the numbers that are still to come.
        outlook = 0.0
        checkpoint = deducer.checkpoint()
        for number in range(known_mines, known_mines + in_doubt + 1):
            if untried < CHANCE_TOLERANCE or outlook + untried * (1 + PROGRESS_BONUS) <= to_beat:
                break
            deducer.assume(cell, is_mine=False)
            deducer.add_clue(cell, number)
            after_guess = deducer.settled_count
            if count_within(counter, survey.position.mines, OUTLOOK_CAPACITY):
                chance = 2 ** (counter.log2_layouts - survey.log2_layouts)
                if chance > safety * (1 - CHANCE_TOLERANCE):
                    outlook = chance * (1 - self.lowest_risk) * DEAD_CELL_FACTOR
                else:
                    outlook += chance * _next_move_score(*counter.lowest_chances(after_guess))
                untried -= chance
            self._work += counter.work
            deducer.rewind(*checkpoint)
        return outlook


def _next_move_score(lowest_risk: float, second_risk: float) -> float:
    """How safe the next move is, given the two lowest risks that it can choose from."""
    if lowest_risk == 0:
        return 1 + PROGRESS_BONUS
    return 1 - (lowest_risk + SECOND_WEIGHT * (second_risk - lowest_risk))
