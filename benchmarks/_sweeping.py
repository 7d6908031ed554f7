"""Plays whole games of Minesweeper with the solver, for a given way of guessing."""

from collections.abc import Callable

from boardgames.core.grid import Point
from boardgames.minesweeper import Minesweeper, Outcome, Position, Reveal
from boardgames.minesweeper.solver.guessing import Guesser
from boardgames.minesweeper.solver.survey import Survey

Strategy = Callable[[Survey], Point]
WIDTH, HEIGHT, MINES = 30, 16, 99  # Expert.
RISK_DIGITS = 9  # Risks that differ only by rounding are equal.


def guesser(survey: Survey) -> Point:
    """The strategy under test: the cell that the solver's `Guesser` likes best."""
    return Guesser(survey).best.cell


def safest_cell(survey: Survey) -> Point:
    """The simple strategy: the lowest risk, and of equals a corner, then an edge."""
    width, height = survey.position.size
    risks = {
        (x, y): round(risk, RISK_DIGITS)
        for y, row in enumerate(survey.chances)
        for x, risk in enumerate(row)
        if risk is not None
    }

    def rank(cell: Point) -> tuple[float, int, Point]:
        x, y = cell
        edges = sum([x in (0, width - 1), y in (0, height - 1)])
        return risks[cell], -edges, cell

    return min(risks, key=rank)


def wins_expert(seed: int, strategy: Strategy) -> bool:
    """Whether the solver wins an Expert game if it guesses by this strategy.

    Every game begins in the corner, so a seed gives every strategy the same board.
    """
    game = Minesweeper(WIDTH, HEIGHT, mines=MINES, seed=seed)
    rows = [["H"] * WIDTH for _ in range(HEIGHT)]
    cells = [(0, 0)]
    while True:
        for cell in cells:
            for x, y, _, number in game.play(Reveal(*cell)):
                rows[y][x] = str(number)
            if game.is_over:
                return game.outcome is Outcome.WON
        survey = Survey(Position(MINES, tuple(map("".join, rows))))
        cells = survey.safe or [strategy(survey)]
