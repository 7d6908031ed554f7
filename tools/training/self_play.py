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
MOST_MOVES = 110
EVEN = 250  # The most that either player may lead by after the opening.
SECOND_BEST = 0.08
STRAY = 0.04  # A search meets far worse positions than a good game does.


@dataclass
class Game:
    """`best` and `scores` are the engine's findings before each of the last moves."""

    side: int
    moves: list[Point]
    best: list[Point] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)


def play(network: bytes, count: int, nodes: int, seed: int) -> list[Game]:
    chance, limits = Random(seed), Limits(nodes=nodes)
    thinker = IterativeDeepening(Rule.FREESTYLE, chance, 1 << 20, weights.parse(network))
    return [_play_out(thinker, _opening(thinker, chance), limits, chance) for _ in range(count)]


def _opening(thinker: IterativeDeepening, chance: Random) -> Position:
    """A few stones scattered round a random point, that leave both players a chance."""
    side = chance.choice(SIDES)
    position = Position(Size(side, side), Rule.FREESTYLE)
    stones, even = chance.randint(1, 7), EVEN
    while True:
        centre, start = (chance.randrange(side), chance.randrange(side)), position
        for _ in range(stones):
            start = start.after(_near(centre, start, chance))
        if abs(thinker.think(start, Limits(nodes=1000)).score) <= even:
            return start
        even += 10


def _near(centre: Point, position: Position, chance: Random) -> Point:
    taken, reach = {point for point, _ in position.stones}, 2.0
    while True:
        x, y = (round(chance.gauss(along, reach)) for along in centre)
        if 0 <= min(x, y) <= max(x, y) < position.size.width and (x, y) not in taken:
            return x, y
        reach += 0.1


def _play_out(
    thinker: IterativeDeepening, position: Position, limits: Limits, chance: Random
) -> Game:
    game = Game(position.size.width, [point for point, _ in position.stones])
    while len(game.moves) < MOST_MOVES:
        thought = thinker.think(position, limits)
        if (point := thought.point) is None:
            break
        game.best.append(point)
        game.scores.append(thought.score)
        luck = chance.random() if thought.nodes and thought.score < c.PROVEN else 1
        if luck < SECOND_BEST:
            point = thinker.think(position, Limits(nodes=300), barred=[point]).point or point
        elif luck < SECOND_BEST + STRAY and thinker.search.threats.situation() == c.CALM:
            point = _near(game.moves[-1], position, chance)
        game.moves.append(point)
        if thought.score >= c.WIN - 5:
            break
        position = position.after(point)
    return game
