"""Finds the best move within limits, by searching deeper and deeper."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from random import Random
from time import monotonic

from boardgames.core.grid import Point
from boardgames.gomoku.board import Stone
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.lines import Lines
from boardgames.gomoku.engine.position import Position, cell_at, point_at
from boardgames.gomoku.engine.search import Search
from boardgames.gomoku.engine.table import Table
from boardgames.gomoku.engine.weights import Weights, shipped
from boardgames.gomoku.setup import Rule
from boardgames.support.progress import Progress, unwatched

TABLE_BYTES = 16 << 20
# A proven result gets so many more depths in which to find a quicker win or a longer resistance.
SECOND_LOOKS = 4


@dataclass(frozen=True)
class SearchResult:
    """A move, which is `None` if there is no legal one, and its score for the player to move."""

    point: Point | None
    score: int
    depth: int = 0
    nodes: int = 0
    is_block: bool = False  # Of a four. It is made without a search, and so has no score.


@cache
def lines_for(rule: Rule) -> Lines:
    return Lines(rule.is_exact(Stone.BLACK), rule.is_exact(Stone.WHITE), rule is Rule.RENJU)


class IterativeDeepening:
    """Thinks about positions of one rule, one at a time, and remembers what it has found."""

    def __init__(
        self,
        rule: Rule,
        chance: Random,
        table_bytes: int = TABLE_BYTES,
        weights: Weights | None = None,
    ) -> None:
        self.board = Board(lines_for(rule))
        self.search = Search(self.board, weights or shipped(), Table(table_bytes))
        self._salt = int(chance.random() * 2**53)

    def think(
        self,
        position: Position,
        limits: Limits,
        progress: Progress = unwatched,
        barred: Collection[Point] = (),
    ) -> SearchResult:
        """The best move that is not `barred`. A forced move is made at once, barred or not."""
        watch = _Watch(limits.seconds, progress)
        urgent = self.urgent_point(position)
        if plies := self.search.threats.quick_win():
            return SearchResult(point_at(self.search.threats.key_cell), c.WIN - plies)
        if urgent is not None:
            return SearchResult(urgent, 0, is_block=True)
        cells = [cell_at(point) for point in barred]
        self.search.begin(cells, limits, self._salt, watch.go_on)
        score, depth = self._deepen(limits, watch)
        watch.raise_if_cancelled()
        cell = self.search.best_cell
        point = self._last_resort(position, barred) if cell == c.NOWHERE else point_at(cell)
        return SearchResult(point, score, depth, self.search.nodes())

    def line(self, position: Position, first: Point, length: int) -> list[Point]:
        """How the last search expects the game to go on after a move, as far as it remembers."""
        position.put_on(self.board)
        board, threats, cells = self.board, self.search.threats, [cell_at(first)]
        while len(cells) < length and board.threat(cells[-1], board.turn) != c.FIVE:
            board.play(cells[-1])
            cell = threats.key_cell if threats.quick_win() else threats.find(1 - board.turn, c.FIVE)
            if cell == c.NOWHERE:
                cell = self.search.remembered_move()
            if not board.is_empty(cell) or board.is_forbidden(cell, board.turn):
                break
            cells.append(cell)
        return [point_at(cell) for cell in cells]

    def urgent_point(self, position: Position) -> Point | None:
        """The point that makes five, or else one that blocks a four."""
        position.put_on(self.board)
        threats, us = self.search.threats, self.board.turn
        for cell in (threats.find(us, c.FIVE), threats.find(1 - us, c.FIVE)):
            if cell != c.NOWHERE and not self.board.is_forbidden(cell, us):
                return point_at(cell)
        return None

    def is_forbidden(self, position: Position, point: Point) -> bool:
        position.put_on(self.board)
        return self.board.is_forbidden(cell_at(point), self.board.turn)

    def _deepen(self, limits: Limits, watch: "_Watch") -> tuple[int, int]:
        """The score, and the last depth that was finished."""
        score = proofs = 0
        for depth in range(1, limits.depth + 1):
            if limits.attacker is None:
                found = self._search_around(score, depth)
            else:
                found = self.search.run(c.PROVEN, c.WIN, depth * c.PLY)
            if self.search.stopped:
                return self.search.best_score, depth - 1
            score, watch.has_move = found, True
            proofs += abs(score) >= c.PROVEN
            if proofs > SECOND_LOOKS or self.search.best_cell == c.NOWHERE:
                break
        return score, depth

    def _search_around(self, expected: int, depth: int) -> int:
        """Search in a narrow window, which widens until the score lies inside it."""
        margin = c.WINDOW + abs(expected) // 8
        alpha, beta = -c.WIN, c.WIN
        if depth > 3 and abs(expected) < c.PROVEN:
            alpha, beta = expected - margin, expected + margin
        while True:
            score = self.search.run(alpha, beta, depth * c.PLY)
            if self.search.stopped or alpha < score < beta:
                return score
            margin *= 2
            if score <= alpha:
                alpha = score - margin if score - margin > -c.MOST_ESTIMATED else -c.WIN
            else:
                beta = score + margin if score + margin < c.MOST_ESTIMATED else c.WIN

    def _last_resort(self, position: Position, barred: Collection[Point]) -> Point | None:
        """Where nothing helps or matters: the opponent's best point, and else the most central."""
        board, (width, height) = self.board, position.size
        taken = {point for point, _ in position.stones}.union(barred)

        def merit(point: Point) -> tuple[int, int]:
            off_centre = abs(point[0] - width // 2) + abs(point[1] - height // 2)
            return board.threat(cell_at(point), 1 - board.turn), -off_centre

        cells = position.cells()
        legal = (point_at(cell) for cell in cells if not board.is_forbidden(cell, board.turn))
        return max((point for point in legal if point not in taken), key=merit, default=None)


class _Watch:
    """Tells the search when time is up, and carries a cancellation round its C code."""

    def __init__(self, seconds: float, progress: Progress) -> None:
        self._start, self._seconds, self._progress = monotonic(), seconds, progress
        self.has_move = False
        self._cancellation: BaseException | None = None

    def go_on(self) -> bool:
        try:
            spent = monotonic() - self._start
            self._progress(spent / self._seconds if spent < self._seconds else 1.0)
        except BaseException as error:
            self._cancellation = error
            return False
        return spent < self._seconds or not self.has_move

    def raise_if_cancelled(self) -> None:
        if self._cancellation is not None:
            raise self._cancellation
