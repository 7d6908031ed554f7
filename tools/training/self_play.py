"""The engine's games against itself, from which its network learns."""

from random import Random

from boardgames.core.grid import Point, Size
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.position import Position, cell_at
from boardgames.gomoku.engine.weights import Weights
from boardgames.gomoku.setup import Rule
from tools.training.games import Game

# Each rule and side, with its share of the games.
BOARDS = {
    (Rule.FREESTYLE, 20): 46,
    (Rule.FREESTYLE, 15): 6,
    (Rule.STANDARD, 15): 18,
    (Rule.STANDARD, 20): 3,
    (Rule.RENJU, 15): 24,
    (Rule.RENJU, 20): 3,
}
MAX_MOVES = 120
TABLE_BYTES = 1 << 20
MAX_OPENING_STONES = 7
OPENING_LIMITS = Limits(nodes=700)
MAX_OPENING_LEAD = 200  # The score that either player may have after the opening,
LEAD_PER_RETRY = 10  # and so much more after each that was too uneven.
SPREAD = 2.0  # The standard deviation of a random point round its centre,
SPREAD_PER_RETRY = 0.1  # and so much more after each that was taken or off the board.
# The shares of moves that are not the best. A search meets far worse positions than a game does.
SECOND_BEST_SHARE = 0.07
RANDOM_SHARE = 0.02
SECOND_BEST_LIMITS = Limits(nodes=300)


def play(weights: Weights, count: int, nodes: int, seed: int) -> list[Game]:
    """Play `count` games under all the rules, at `nodes` for each move."""
    chance = Random(seed)
    searches = {rule: IterativeDeepening(rule, chance, TABLE_BYTES, weights) for rule in Rule}
    games = []
    for empty in empty_boards(count, chance):
        search = searches[empty.rule]
        opening = even_opening(search, empty, chance)
        games.append(_play_out(search, opening, Limits(nodes=nodes), chance))
    return games


def empty_boards(count: int, chance: Random) -> list[Position]:
    """Boards of each rule and side, at random in their shares."""
    chosen = chance.choices(list(BOARDS), list(BOARDS.values()), k=count)
    return [Position(Size(side, side), rule) for rule, side in chosen]


def even_opening(search: IterativeDeepening, empty: Position, chance: Random) -> Position:
    """A few stones scattered round a random point, that leave both players a chance."""
    stones = chance.randint(1, MAX_OPENING_STONES)
    max_lead = MAX_OPENING_LEAD
    while True:
        centre = chance.randrange(empty.size.width), chance.randrange(empty.size.height)
        position = empty
        for _ in range(stones):
            position = position.after(_random_point_near(centre, position, search, chance))
        result = search.think(position, OPENING_LIMITS)
        if abs(result.score) <= max_lead and not result.is_block:
            return position
        max_lead += LEAD_PER_RETRY


def _random_point_near(
    centre: Point, position: Position, search: IterativeDeepening, chance: Random
) -> Point:
    taken = {point for point, _ in position.stones}
    spread = SPREAD
    while True:
        x, y = (round(chance.gauss(coordinate, spread)) for coordinate in centre)
        is_empty = position.size.contains(x, y) and (x, y) not in taken
        if is_empty and not search.forbidden_among(position, [(x, y)]):
            return x, y
        spread += SPREAD_PER_RETRY


def _play_out(
    search: IterativeDeepening, position: Position, limits: Limits, chance: Random
) -> Game:
    opening = [cell_at(point) for point, _ in position.stones]
    game = Game(position.rule, position.size.width, opening, [], [])
    while len(game.moves) < MAX_MOVES:
        result = search.think(position, limits)
        point = result.point
        if point is None:
            break
        game.best.append(cell_at(point))
        game.scores.append(result.score)
        if result.nodes and abs(result.score) < c.WIN_THRESHOLD:  # Neither forced nor decided.
            luck = chance.random()
            if luck < SECOND_BEST_SHARE:
                point = search.think(position, SECOND_BEST_LIMITS, excluded=[point]).point or point
            elif luck < SECOND_BEST_SHARE + RANDOM_SHARE and search.threats.situation() == c.QUIET:
                point = _random_point_near(position.stones[-1][0], position, search, chance)
        game.moves.append(cell_at(point))
        if abs(result.score) >= c.WIN - c.FORK_PLIES:  # The network never sees what is left.
            break
        position = position.after(point)
    return game
