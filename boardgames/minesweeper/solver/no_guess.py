"""Boards that reasoning alone can clear."""

from dataclasses import replace
from random import Random

from boardgames.core.grid import Point
from boardgames.errors import NoBoardError
from boardgames.minesweeper.setup import Reasoning, Setup
from boardgames.minesweeper.solver.repair import Repairer
from boardgames.support.progress import Progress

# As the `Repairer` numbers them. Pairs are enough to make a natural board, and are quick.
LEVELS = {Reasoning.SINGLE: 1, Reasoning.PAIR: 2, Reasoning.CHAIN: 3, Reasoning.ANY: 2}
BUDGET = 40_000_000  # Cells played. Steps and not seconds, so that a seed has one outcome.
GAMES_ON_A_LAYOUT = 200
OFFERS = (0.95, 0.9, 0.8, 0.7, 0.55, 0.4, 0.25)


def no_guess_layout(setup: Setup, start: Point, progress: Progress) -> frozenset[Point]:
    """Raises `NoBoardError` if none is found, with a count of mines for which one was."""
    layout, too_easy = _search(setup, start, BUDGET, lambda done: progress(done / 2))
    if layout is not None:
        return layout
    # Too few mines leave nothing to reason about, and there fewer would not help.
    if too_easy and setup.mines < setup.size.area / 5:
        counts = [round(setup.size.area * share) for share in (0.1, 0.15, 0.2, 0.25)]
        counts = [count for count in counts if count > setup.mines]
    else:
        counts = [int(setup.mines * share) for share in OFFERS]
    what = f"no {setup.size} board with {setup.mines} mines was found that needs no guess"
    if setup.no_guess != Reasoning.ANY:
        what += f" and {setup.no_guess} reasoning"
    for tried, count in enumerate(dict.fromkeys(filter(None, counts))):
        progress((1 + tried / len(counts)) / 2)
        if _search(replace(setup, mines=count), start, BUDGET // 4, lambda _: None)[0]:
            raise NoBoardError(f"{what}; try {count} mines", count)
    raise NoBoardError(f"{what}; try a larger board", None)


def _search(
    setup: Setup, start: Point, budget: int, progress: Progress
) -> tuple[frozenset[Point] | None, bool]:
    """A layout or `None`, and whether one was passed over for being too easy."""
    size, level, too_easy = setup.size, LEVELS[setup.no_guess or Reasoning.ANY], False
    seed = int(Random(setup.seed).random() * 2**31)
    repairer = Repairer(size.width, size.height, setup.mines, level, seed)
    has_room = setup.mines < size.area - len(list(size.neighbours(*start)))
    repairer.spare(*start, 1 if has_room else 0)
    # On a tiny board the steps of a game are few, and its fixed cost is not.
    budget = min(budget, budget // 4000 * size.area)
    while repairer.work < budget:
        packed = repairer.work >= budget // 2 and not too_easy
        repairer.scatter(packed)
        for _ in range(GAMES_ON_A_LAYOUT):
            progress(min(repairer.work / budget, 1))
            if repairer.play():
                if setup.no_guess == Reasoning.ANY or repairer.level_used == level:
                    return repairer.layout(), too_easy
                too_easy = True
                break
            if repairer.work >= (budget if packed or too_easy else budget // 2):
                break
    return None, too_easy
