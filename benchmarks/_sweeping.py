"""Plays whole games of Minesweeper with the solver, for a given way of guessing."""

from collections.abc import Callable

from boardgames.core.grid import Point
from boardgames.minesweeper import Minesweeper, Outcome, Position, Reveal
from boardgames.minesweeper.solver.guessing import Guesser
from boardgames.minesweeper.solver.survey import Survey

Rule = Callable[[Survey], Point]


def guesser(survey: Survey) -> Point:
    return Guesser(survey).best.cell


def safest_cell(survey: Survey) -> Point:
    """The simple rule: the lowest risk, and of equals a corner, then an edge."""
    width, height = survey.position.size
    return min(
        (round(risk, 9), (0 < x < width - 1) + (0 < y < height - 1), (x, y))
        for y, row in enumerate(survey.chances)
        for x, risk in enumerate(row)
        if risk is not None
    )[2]


def wins_expert(seed: int, rule: Rule) -> bool:
    """Both rules begin in the corner, so a seed gives both the same board."""
    game = Minesweeper(30, 16, mines=99, seed=seed)
    rows = [["H"] * 30 for _ in range(16)]
    cells = [(0, 0)]
    while True:
        for cell in cells:
            for x, y, _, number in game.play(Reveal(*cell)):
                rows[y][x] = str(number)
            if game.is_over:
                return game.outcome is Outcome.WON
        survey = Survey(Position(99, tuple(map("".join, rows))))
        cells = survey.safe or [rule(survey)]
