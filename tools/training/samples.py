"""Turns games into training samples: positions, each with a target for value and for policy.

The policy's target is the search's move. The value's is a chance of winning, by TD(lambda): a blend
of the search's score with the target of the next position.
"""

from array import array
from collections.abc import Iterable, Iterator
from math import exp
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardgames.core.grid import Size
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.engine.position import Position, cell_at
from boardgames.gomoku.engine.samples import describe_position
from boardgames.gomoku.setup import Rule
from tools.training.self_play import Game

TD_LAMBDA = 0.75  # The share of a position's target that comes from what happened next.


class Samples(NamedTuple):
    """Training samples as flat arrays, which Numba can read.

    Sample i has `rows[starts[i] : starts[i + 1]]`, in the form of `describe_position`.
    """

    rows: NDArray[np.int16]
    starts: NDArray[np.int64]
    situations: NDArray[np.int64]
    targets: NDArray[np.float32]


class _Step(NamedTuple):
    """One position of a game."""

    rows: "array[int] | None"  # `None` where the move is forced, as the network is not asked there.
    situation: int
    chance: float  # Of winning, by the search's score.
    hindsight: float  # The share of its target that comes from the next position.


def collect(games: Iterable[Game]) -> Samples:
    """The samples of all the positions in these games that the network would be asked about."""
    search = IterativeDeepening(Rule.FREESTYLE, Random(0))
    rows = array("h")
    starts = array("q", [0])
    situations = array("q")
    targets = array("f")
    for game in games:
        for step, target in _with_targets(_steps(search, game)):
            if step.rows:
                rows.extend(step.rows)
                starts.append(len(rows) // c.COLUMNS)
                situations.append(step.situation)
                targets.append(target)
    return Samples(
        rows=np.asarray(rows).reshape(-1, c.COLUMNS),
        starts=np.asarray(starts),
        situations=np.asarray(situations),
        targets=np.asarray(targets),
    )


def _steps(search: IterativeDeepening, game: Game) -> list[_Step]:
    board, threats = search.board, search.threats
    Position(Size(game.side, game.side), Rule.FREESTYLE).put_on(board)
    opening_length = len(game.moves) - len(game.best)
    for point in game.moves[:opening_length]:
        board.play(cell_at(point))
    steps = []
    searched_moves = game.moves[opening_length:]
    for played, best, score in zip(searched_moves, game.best, game.scores, strict=True):
        is_won = threats.quick_win() > 0
        must_block = not is_won and threats.find(1 - board.turn, c.FIVE) != c.NOWHERE
        situation = threats.situation()
        rows = None
        if not (is_won or must_block):
            # The longest resistance is no model of good play.
            chosen = cell_at(best) if score > -c.WIN_THRESHOLD else c.NOWHERE
            rows = describe_position(board, threats, situation, chosen)
        if must_block:  # A block has no score of its own.
            hindsight = 1.0
        elif played == best and abs(score) < c.WIN_THRESHOLD:
            hindsight = TD_LAMBDA
        else:  # The score is certain, or what followed came of a worse move.
            hindsight = 0.0
        steps.append(_Step(rows, situation, 1 / (1 + exp(-score / c.SCORE_UNIT)), hindsight))
        board.play(cell_at(played))
    return steps


def _with_targets(steps: list[_Step]) -> Iterator[tuple[_Step, float]]:
    """From the last step to the first. One player's chance is 1 less the other's."""
    target = 1 - steps[-1].chance
    for step in reversed(steps):
        target = (1 - step.hindsight) * step.chance + step.hindsight * (1 - target)
        yield step, target
