"""Turns games into training samples: positions, each with a target for value and for policy.

The policy's target is the search's move. The value's is a chance of winning, by TD(lambda): a blend
of the search's score with the target of the next position.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import exp
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardgames.core.grid import Size
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.deepening import lines_for
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.engine.samples import describe_position
from boardgames.gomoku.engine.threats import Threats
from boardgames.gomoku.setup import Rule
from tools.training.games import Game

TD_LAMBDA = 0.7  # The share of a position's target that comes from what happened next.


class Sample(NamedTuple):
    """A position, with its `rows` in the form of `describe_position`, and the value's target."""

    rows: NDArray[np.int16]
    situation: int
    target: float


Samples = dict[tuple[Rule, int], list[Sample]]  # By the rule and the colour to move.


class _Step(NamedTuple):
    """One position of a game."""

    rows: NDArray[np.int16]  # Empty where the move is forced, as the network is not asked there.
    turn: int
    situation: int
    chance: float  # Of winning, by the search's score.
    hindsight: float  # The share of its target that comes from the next position.


def collect(games: Iterable[Game]) -> Samples:
    """The samples of all the positions in these games that the network would be asked about."""
    boards = {rule: Board(lines_for(rule)) for rule in Rule}
    samples: Samples = defaultdict(list)
    for game in games:
        for step, target in _with_targets(list(_steps(boards[game.rule], game))):
            if len(step.rows):
                samples[game.rule, step.turn].append(Sample(step.rows, step.situation, target))
    return samples


def _steps(board: Board, game: Game) -> Iterator[_Step]:
    threats = Threats(board)
    room = np.empty(c.CELLS * c.COLUMNS, np.int16)
    Position(Size(game.side, game.side), game.rule).put_on(board)
    opening_length = len(game.moves) - len(game.best)
    for cell in game.moves[:opening_length]:
        board.play(cell)
    for played, best, score in zip(
        game.moves[opening_length:], game.best, game.scores, strict=True
    ):
        is_won = threats.quick_win() > 0
        must_block = not is_won and threats.find(1 - board.turn, c.FIVE) != c.NOWHERE
        situation = threats.situation()
        count = 0
        if not (is_won or must_block):
            # The longest resistance is no model of good play.
            chosen = best if score > -c.WIN_THRESHOLD else c.NOWHERE
            count = describe_position(board, threats, situation, chosen, room)
        if must_block:  # A block has no score of its own.
            hindsight = 1.0
        elif played == best and abs(score) < c.WIN_THRESHOLD:
            hindsight = TD_LAMBDA
        else:  # The score is certain, or what followed came of a worse move.
            hindsight = 0.0
        rows = room[: count * c.COLUMNS].reshape(count, c.COLUMNS).copy()
        yield _Step(rows, board.turn, situation, 1 / (1 + exp(-score / c.SCORE_UNIT)), hindsight)
        board.play(played)


def _with_targets(steps: list[_Step]) -> Iterator[tuple[_Step, float]]:
    """From the last step to the first. One player's chance is 1 less the other's."""
    target = 1 - steps[-1].chance
    for step in reversed(steps):
        target = (1 - step.hindsight) * step.chance + step.hindsight * (1 - target)
        yield step, target
