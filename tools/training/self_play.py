"""The engine's games against itself, from which its network learns."""

from dataclasses import dataclass, field
from random import Random

from boardgames.core.grid import Point, Size
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine import weights
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.setup import Rule

SIDES = (15, 20, 20)
MAX_MOVES = 110
TABLE_BYTES = 1 << 20
MAX_OPENING_STONES = 7
OPENING_LIMITS = Limits(nodes=1000)
MAX_OPENING_LEAD = 250  # The score that either player may have after the opening,
LEAD_PER_RETRY = 10  # and so much more after each that was too uneven.
SPREAD = 2.0  # The standard deviation of a random point round its centre,
SPREAD_PER_RETRY = 0.1  # and so much more after each that was taken or off the board.
# The shares of moves that are not the best. A search meets far worse positions than a game does.
SECOND_BEST_SHARE = 0.08
RANDOM_SHARE = 0.04
SECOND_BEST_LIMITS = Limits(nodes=300)


@dataclass
class Game:
    """A game of self-play, with the search's `best` move and score before each searched move.

    The first of `moves` are a random opening, which has neither.
    """

    side: int
    moves: list[Point]
    best: list[Point] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)


def play(network: bytes, count: int, nodes: int, seed: int) -> list[Game]:
    """Play `count` games with a network in its stored form, at `nodes` for each move."""
    chance = Random(seed)
    limits = Limits(nodes=nodes)
    search = IterativeDeepening(Rule.FREESTYLE, chance, TABLE_BYTES, weights.parse(network))
    return [_play_out(search, _opening(search, chance), limits, chance) for _ in range(count)]


def _opening(search: IterativeDeepening, chance: Random) -> Position:
    """A few stones scattered round a random point, that leave both players a chance."""
    side = chance.choice(SIDES)
    stones = chance.randint(1, MAX_OPENING_STONES)
    max_lead = MAX_OPENING_LEAD
    while True:
        centre = chance.randrange(side), chance.randrange(side)
        position = Position(Size(side, side), Rule.FREESTYLE)
        for _ in range(stones):
            position = position.after(_random_point_near(centre, position, chance))
        if abs(search.think(position, OPENING_LIMITS).score) <= max_lead:
            return position
        max_lead += LEAD_PER_RETRY


def _random_point_near(centre: Point, position: Position, chance: Random) -> Point:
    taken = {point for point, _ in position.stones}
    spread = SPREAD
    while True:
        x, y = (round(chance.gauss(coordinate, spread)) for coordinate in centre)
        if position.size.contains(x, y) and (x, y) not in taken:
            return x, y
        spread += SPREAD_PER_RETRY


def _play_out(
    search: IterativeDeepening, position: Position, limits: Limits, chance: Random
) -> Game:
    game = Game(position.size.width, [point for point, _ in position.stones])
    while len(game.moves) < MAX_MOVES:
        result = search.think(position, limits)
        point = result.point
        if point is None:
            break
        game.best.append(point)
        game.scores.append(result.score)
        if result.nodes and result.score < c.WIN_THRESHOLD:  # Neither forced nor winning.
            luck = chance.random()
            if luck < SECOND_BEST_SHARE:
                point = search.think(position, SECOND_BEST_LIMITS, excluded=[point]).point or point
            elif luck < SECOND_BEST_SHARE + RANDOM_SHARE and search.threats.situation() == c.QUIET:
                point = _random_point_near(game.moves[-1], position, chance)
        game.moves.append(point)
        if result.score >= c.WIN - c.FORK_PLIES:  # The network never sees what is left.
            break
        position = position.after(point)
    return game
