"""Makes boards that reasoning alone can clear, within a budget. `repair` has the method."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.errors import NoBoardError
from boardgames.minesweeper.setup import Reasoning, Setup
from boardgames.minesweeper.solver.repair import Repairer
from boardgames.support.progress import Progress, unwatched

# As the `Repairer` numbers them. Pairs are enough to make a natural board, and are quick.
LEVELS = {Reasoning.SINGLE: 1, Reasoning.PAIR: 2, Reasoning.CHAIN: 3, Reasoning.ANY: 2}

# Budgets are in cells played and not in seconds, so that a seed has one outcome.
BUDGET = 40_000_000
OFFER_BUDGET = BUDGET // 4
# A smaller board gets its share of the budget: a game has few steps there, but a fixed cost.
FULL_BUDGET_AREA = 4000
GAMES_ON_A_LAYOUT = 200

# The other mine counts that are tried after a failure.
FEWER_MINES = (0.95, 0.9, 0.8, 0.7, 0.55, 0.4, 0.25)  # As shares of those asked for.
MORE_MINES = (0.1, 0.15, 0.2, 0.25)  # As shares of the cells.
SPARSE_CELLS_PER_MINE = 5


class _Result(NamedTuple):
    layout: frozenset[Point] | None
    too_easy: bool  # A layout was passed over, because it did not need the level asked for.


def no_guess_layout(setup: Setup, start: Point, progress: Progress) -> frozenset[Point]:
    """Mines that the set-up's reasoning can find without a guess, from a first click on `start`.

    Raises `NoBoardError` if no layout is found, with a count of mines for which one was.
    """
    layout, too_easy = _search(setup, start, BUDGET, lambda done: progress(done / 2))
    if layout is not None:
        return layout
    failure = f"no {setup.size} board with {setup.mines} mines was found that needs no guess"
    if setup.no_guess != Reasoning.ANY:
        failure += f" and {setup.no_guess} reasoning"
    counts = _counts_to_offer(setup, too_easy)
    distinct_counts = dict.fromkeys(count for count in counts if count > 0)
    for tried, count in enumerate(distinct_counts):
        progress((1 + tried / len(counts)) / 2)
        if _search(replace(setup, mines=count), start, OFFER_BUDGET, unwatched).layout:
            raise NoBoardError(f"{failure}; try {count} mines", count)
    raise NoBoardError(f"{failure}; try a larger board", None)


def _counts_to_offer(setup: Setup, too_easy: bool) -> list[int]:
    """Other numbers of mines that may work, the nearest first."""
    area = setup.size.area
    # Too few mines leave nothing to reason about, and there fewer would not help.
    if too_easy and setup.mines * SPARSE_CELLS_PER_MINE < area:
        counts = (round(area * share) for share in MORE_MINES)
        return [count for count in counts if count > setup.mines]
    return [int(setup.mines * share) for share in FEWER_MINES]


def _search(setup: Setup, start: Point, budget: int, progress: Progress) -> _Result:
    """Repair one random layout after another, until one is sound or the budget is spent.

    If half of the budget brings no sound layout at all, the board is too dense for natural ones.
    The other half then lets the repairs pack the mines together.
    """
    size = setup.size
    level = LEVELS[setup.no_guess or Reasoning.ANY]
    seed = int(Random(setup.seed).random() * 2**31)
    repairer = Repairer(size.width, size.height, setup.mines, level, seed)
    has_room_for_opening = setup.mines < size.area - len(list(size.neighbours(*start)))
    repairer.set_start(*start, radius=1 if has_room_for_opening else 0)
    budget = min(budget, budget // FULL_BUDGET_AREA * size.area)
    too_easy = False
    while repairer.work < budget:
        packed = repairer.work >= budget // 2 and not too_easy
        work_limit = budget if packed or too_easy else budget // 2
        repairer.scatter(packed)
        for _ in range(GAMES_ON_A_LAYOUT):
            progress(min(repairer.work / budget, 1))
            if repairer.play():
                if setup.no_guess == Reasoning.ANY or repairer.level_used == level:
                    return _Result(repairer.layout(), too_easy)
                too_easy = True
                break
            if repairer.work >= work_limit:
                break
    return _Result(None, too_easy)
