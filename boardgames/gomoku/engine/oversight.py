"""How a weak player errs: by overlooking a row, most often one that is hard to see.

The search is then given the position with one stone of that row as a blocked point. So its move
is a sensible one for the board that it has seen.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import prod
from random import Random
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.gomoku.board import Stone
from boardgames.gomoku.engine.position import Position

DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))
ROW_SPAN = 4  # The points from a row's first stone to its last, at most.
FAR = 3  # A row with no stone so near to the last move is out of the player's view.
FRESH_STONES = 2  # Nobody overlooks the last stone of either player.
# How much more often such a row is overlooked than the opponent's straight, solid three.
DIAGONAL_FACTOR = 1.8
BROKEN_FACTOR = 1.8
FAR_FACTOR = 2.5
TWO_FACTOR = 0.5
OWN_FACTOR = 0.5
MOST_CHANCE = 0.9


class Row(NamedTuple):
    """Two or three stones of one colour along a line, with nothing but empty points between."""

    stones: tuple[Point, ...]
    is_diagonal: bool
    is_broken: bool


def as_seen(position: Position, carelessness: float, chance: Random) -> Position:
    """The position with some rows overlooked. `carelessness` is the chance for a plain three."""
    order = {point: number for number, (point, _) in enumerate(position.stones)}
    overlooked = set()
    for row in _rows(position):
        oldest = min(row.stones, key=order.__getitem__)
        is_fresh = order[oldest] >= len(order) - FRESH_STONES
        odds = min(carelessness * _obscurity(row, position, order[oldest]), MOST_CHANCE)
        if chance.random() < odds and not is_fresh:
            overlooked.add(oldest)
    stones = tuple(stone for stone in position.stones if stone[0] not in overlooked)
    return replace(position, stones=stones, blocked=position.blocked | overlooked)


def _obscurity(row: Row, position: Position, stone_number: int) -> float:
    (last_x, last_y), _ = position.stones[-1]
    is_far = all(max(abs(x - last_x), abs(y - last_y)) > FAR for x, y in row.stones)
    is_own = position.stones[stone_number][1] is position.turn
    factors = (
        (row.is_diagonal, DIAGONAL_FACTOR),
        (row.is_broken, BROKEN_FACTOR),
        (is_far, FAR_FACTOR),
        (len(row.stones) == 2, TWO_FACTOR),
        (is_own, OWN_FACTOR),
    )
    return prod(factor for applies, factor in factors if applies)


def _rows(position: Position) -> Iterator[Row]:
    stones = dict(position.stones)
    for step_x, step_y in DIRECTIONS:
        in_a_row: set[Point] = set()
        for x, y in sorted(stones, key=lambda point: point[0] * step_x + point[1] * step_y):
            found = _stones_from(stones, (x, y), (step_x, step_y))
            row = tuple(found.values())
            if len(row) in (2, 3) and not in_a_row.issuperset(row):
                yield Row(row, bool(step_x and step_y), is_broken=max(found) >= len(row))
            in_a_row.update(row)


def _stones_from(stones: dict[Point, Stone], first: Point, step: Point) -> dict[int, Point]:
    """The stones of the row that begins with this one, by their distance from it."""
    found = {}
    for distance in range(ROW_SPAN):
        point = first[0] + distance * step[0], first[1] + distance * step[1]
        if stones.get(point) is stones[first].other:
            break
        if point in stones:
            found[distance] = point
    return found
