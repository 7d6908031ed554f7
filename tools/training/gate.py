"""The match that a new network has to win against the last, before it takes its place."""

from collections.abc import Sequence
from random import Random

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.engine.weights import Weights
from boardgames.gomoku.setup import Rule
from tools.training.self_play import MAX_MOVES, TABLE_BYTES, empty_boards, even_opening

LIMITS = Limits(nodes=4000)


def play_pairs(candidate: Weights, champion: Weights, pairs: int, seed: int) -> list[float]:
    """The candidate's share of each pair of games, from new openings under all the rules."""
    chance = Random(seed)
    searches = {
        rule: [IterativeDeepening(rule, chance, TABLE_BYTES, one) for one in (candidate, champion)]
        for rule in Rule
    }
    shares = []
    for empty in empty_boards(pairs, chance):
        ours, theirs = searches[empty.rule]
        opening = even_opening(theirs, empty, chance)
        shares.append((_score(opening, (ours, theirs)) + 1 - _score(opening, (theirs, ours))) / 2)
    return shares


def _score(position: Position, players: Sequence[IterativeDeepening]) -> float:
    """That of the first player, who is to move. A game that goes on and on is a draw."""
    for number in range(MAX_MOVES):
        result = players[number % 2].think(position, LIMITS)
        if result.point is None:
            break
        if result.score >= c.WIN - c.FORK_PLIES:
            return 1 - number % 2
        position = position.after(result.point)
    return 0.5
