"""What the review of a won game of Minesweeper costs for each move, as the board grows."""

from collections.abc import Callable
from itertools import product
from time import perf_counter

from _report import compare, finish
from boardgames import Record
from boardgames.minesweeper import Minesweeper, Move, Reveal, Setup
from boardgames.minesweeper.coach.review import review
from boardgames.minesweeper.solver.survey import Survey

SEEDS = range(100, 105)
DIFFICULTY = 0.2


def careful(game: Minesweeper) -> None:
    """Opens all that is proven safe. Where it must guess, it takes the safest cell and is lucky."""
    while not game.is_over:
        survey = Survey(game.position)
        in_doubt = (*survey.frontier, *survey.interior) if not survey.safe else ()
        lucky = [cell for cell in in_doubt if not game.cell(*cell).is_bomb]
        for cell in survey.safe or [min(lucky, key=lambda cell: (survey.chance(cell), cell))]:
            if not game.cell(*cell).is_revealed:
                game.play(Reveal(*cell))


def clairvoyant(game: Minesweeper) -> None:
    """Opens every safe cell in reading order, so that one move in 25 is a needless guess."""
    for y, x in product(range(game.size.height), range(game.size.width)):
        if not (game.cell(x, y).is_bomb or game.cell(x, y).is_revealed):
            game.play(Reveal(x, y))


def won_game(side: int, seed: int, play: Callable[[Minesweeper], None]) -> Record[Setup, Move]:
    """A square board, cleared from its middle in one of those ways."""
    game = Minesweeper(side, side, DIFFICULTY, opening=True, seed=seed)
    game.play(Reveal(side // 2, side // 2))
    play(game)
    return game.record


def us_per_move(record: Record[Setup, Move]) -> float:
    """The microseconds that a review takes for each move."""
    start = perf_counter()
    graded = sum(1 for _ in review(record))
    return 1e6 * (perf_counter() - start) / graded


if __name__ == "__main__":
    for play in (careful, clairvoyant):
        small, large = [], []
        for seed in SEEDS:
            games = won_game(100, seed, play), won_game(255, seed, play)
            small.append(us_per_move(games[0]))
            large.append(us_per_move(games[1]))
        compare(f"A {play.__name__} game, 255x255 against 100x100", large, small, "µs", 2)
    finish()
