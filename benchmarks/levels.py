"""Each step of the Gomoku engine against the one below it."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, islice

from _positions import Terms, game_after, read_openings
from _report import check, finish
from _score import Result, Score
from boardgames.core.grid import Point
from boardgames.gomoku import Stone
from boardgames.gomoku.engine import Engine
from boardgames.gomoku.steps import STEPS

TERMS = Terms()
LEAST_SCORE, MOST_SCORE = 0.6, 0.8
PAIRS = 200
SLOW_STEPS, SLOW_PAIRS = STEPS[-2:], 80


def play_pair(step: int, opening: list[Point]) -> list[Result]:
    """A step's games against the one below, with each colour."""
    results = []
    for colour in Stone:
        game = game_after(opening, TERMS)
        engines = {colour: Engine(step=step), colour.other: Engine(step=step - 1)}
        while not game.is_over:
            game.play(engines[game.turn].choose(game, TERMS.ms / 1000))
        results.append(Result(game, colour))
    return results


if __name__ == "__main__":
    openings = read_openings(TERMS.openings)
    with ProcessPoolExecutor() as pool:
        for step in STEPS[1:]:
            chosen = islice(cycle(openings), SLOW_PAIRS if step in SLOW_STEPS else PAIRS)
            pairs = pool.map(partial(play_pair, step), chosen)
            score = Score.of([result for pair in pairs for result in pair])
            what = f"Step {step} against {step - 1} ({LEAST_SCORE:.0%} to {MOST_SCORE:.0%})"
            check(what, str(score), LEAST_SCORE <= score.share <= MOST_SCORE)
    finish()
