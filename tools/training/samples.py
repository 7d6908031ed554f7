"""Turns games into what the network should say of each of their positions."""

from array import array
from collections.abc import Iterable, Iterator
from math import exp
from random import Random
from typing import Any, NamedTuple

import numpy as np

from boardgames.core.grid import Size
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.engine.position import Position, cell_at
from boardgames.gomoku.engine.samples import describe
from boardgames.gomoku.setup import Rule
from tools.training.self_play import Game

HINDSIGHT = 0.75  # The share of a position's target that comes from what happened next.


class Lessons(NamedTuple):
    """Position i has the rows of `cells` from `starts[i]` to `starts[i + 1]`; see `describe`."""

    cells: Any
    starts: Any
    situations: Any
    chances: Any


def collect(games: Iterable[Game]) -> Lessons:
    thinker = IterativeDeepening(Rule.FREESTYLE, Random(0))
    cells, starts, situations, chances = array("h"), array("q", [0]), array("q"), array("f")
    for game in games:
        for rows, situation, chance in _lessons(thinker, game):
            cells.extend(rows)
            starts.append(len(cells) // 6)
            situations.append(situation)
            chances.append(chance)
    return Lessons(
        np.asarray(cells).reshape(-1, 6), *map(np.asarray, (starts, situations, chances))
    )


def _lessons(thinker: IterativeDeepening, game: Game) -> Iterator[tuple["array[int]", int, float]]:
    board, threats = thinker.board, thinker.search.threats
    Position(Size(game.side, game.side), Rule.FREESTYLE).put_on(thinker.board)
    first = len(game.moves) - len(game.best)
    for point in game.moves[:first]:
        board.play(cell_at(point))
    found = []
    for played, best, score in zip(game.moves[first:], game.best, game.scores, strict=True):
        won = threats.quick_win()
        blocks = not won and threats.find(1 - board.turn, c.FIVE) != c.NOWHERE
        # The longest resistance is no model of good play.
        chosen = cell_at(best) if score > -c.PROVEN else c.NOWHERE
        situation = threats.situation()
        rows = None if won or blocks else describe(board, threats, situation, chosen)
        trust = 1.0 if blocks else HINDSIGHT if played == best and abs(score) < c.PROVEN else 0.0
        found.append((rows, situation, 1 / (1 + exp(-score / c.SCORE_UNIT)), trust))
        board.play(cell_at(played))
    later = 1 - found[-1][2]
    for rows, situation, chance, trust in reversed(found):
        later = (1 - trust) * chance + trust * (1 - later)
        if rows:
            yield rows, situation, later
