"""The fours and open threes on a board."""

from itertools import product
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.gomoku.board import Stone
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.deepening import lines_for
from boardgames.gomoku.engine.position import Position, cell_at, colour_of, point_at
from boardgames.gomoku.game import Gomoku

DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))  # In the engine's order.


class Threat(NamedTuple):
    """A four or an open three, and the points on which it becomes a five or an open four."""

    stone: Stone
    stones: frozenset[Point]
    points: frozenset[Point]
    is_four: bool


def threats_in(position: Position) -> list[Threat]:
    board, stones = Board(lines_for(position.rule)), dict(position.stones)
    position.put_on(board)
    found: dict[tuple[Stone, frozenset[Point], bool], set[Point]] = {}
    for point, stone in product(map(point_at, position.cells()), Stone):
        cell, colour = cell_at(point), colour_of(stone)
        if board.threat(cell, colour) < c.WINNING_FOUR or board.is_forbidden(cell, colour):
            continue
        for direction, step in enumerate(DIRECTIONS):
            shape, row = board.shape(cell, colour, direction), _row(stones, stone, point, step)
            if shape == c.FIVE_IN_ROW or (shape == c.OPEN_FOUR and len(row) == 3):
                found.setdefault((stone, row, shape == c.FIVE_IN_ROW), set()).add(point)
    return [Threat(it[0], it[1], frozenset(points), it[2]) for it, points in found.items()]


def threatening_stones(game: Gomoku) -> dict[Point, int]:
    """Each stone of an open three or a four, with 3 or 4. One that is in both counts as a four."""
    threes_first = sorted(threats_in(Position.of(game)), key=lambda threat: threat.is_four)
    return {point: 4 if threat.is_four else 3 for threat in threes_first for point in threat.stones}


def _row(stones: dict[Point, Stone], stone: Stone, point: Point, step: Point) -> frozenset[Point]:
    row = set()
    for sign in (1, -1):
        x, y = point
        while stones.get((x := x + sign * step[0], y := y + sign * step[1])) is stone:
            row.add((x, y))
    return frozenset(row)
