"""Iterative deepening: finds the best move within limits, by searching deeper and deeper."""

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
from boardgames.gomoku.engine.table import TranspositionTable
from boardgames.gomoku.engine.weights import Weights, shipped
from boardgames.gomoku.setup import Rule
from boardgames.support.progress import Progress, unwatched

TABLE_BYTES = 16 << 20
# A win or a loss gets so many more depths in which to find a quicker win or a longer resistance.
DEPTHS_AFTER_WIN = 4
FIRST_ASPIRATION_DEPTH = 4  # The scores of lesser depths swing too much for a narrow window.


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
    """The look-up tables of a rule, which are worked out on first use."""
    return Lines(rule.is_exact(Stone.BLACK), rule.is_exact(Stone.WHITE), rule is Rule.RENJU)


class IterativeDeepening:
    """Searches positions of one rule, one at a time, and keeps its transposition table between.

    `chance` seeds the noise that `Limits.noise` asks for.
    """

    def __init__(
        self,
        rule: Rule,
        chance: Random,
        table_bytes: int = TABLE_BYTES,
        weights: Weights | None = None,
    ) -> None:
        self.board = Board(lines_for(rule))
        self.search = Search(self.board, weights or shipped(), TranspositionTable(table_bytes))
        self.threats = self.search.threats
        self._noise_key = int(chance.random() * 2**c.KEY_BITS)

    def think(
        self,
        position: Position,
        limits: Limits,
        progress: Progress = unwatched,
        excluded: Collection[Point] = (),
    ) -> SearchResult:
        """Find the best move that is not `excluded`. A forced move is made at once, even if it is.

        `progress` gets the share of the time that has passed, and cancels the search by raising.
        """
        timer = _Timer(limits.seconds, progress)
        urgent = self.urgent_point(position)
        if plies := self.threats.quick_win():
            return SearchResult(point_at(self.threats.winning_cell), c.WIN - plies)
        if urgent is not None:
            return SearchResult(urgent, 0, is_block=True)
        excluded_cells = [cell_at(point) for point in excluded]
        self.search.begin(excluded_cells, limits, self._noise_key, timer.may_continue)
        score, depth = self._deepen(limits, timer)
        if (interruption := self.search.interruption) is not None:
            self.search.interruption = None  # Its traceback would keep this frame alive.
            raise interruption
        cell = self.search.best_cell
        point = self._last_resort(position, excluded) if cell == c.NOWHERE else point_at(cell)
        return SearchResult(point, score, depth, self.search.nodes())

    def principal_variation(self, position: Position, first: Point, length: int) -> list[Point]:
        """How the last search expects the game to go on from a move, as far as its table tells."""
        board = self.board
        position.put_on(board)
        cells = [cell_at(first)]
        while len(cells) < length and board.threat(cells[-1], board.turn) != c.FIVE:
            board.play(cells[-1])
            cell = self._expected_move()
            if not board.is_empty(cell) or board.is_forbidden(cell, board.turn):
                break
            cells.append(cell)
        return [point_at(cell) for cell in cells]

    def urgent_point(self, position: Position) -> Point | None:
        """The point that makes five, or else one that blocks a four. It sets up `board`, too."""
        position.put_on(self.board)
        us = self.board.turn
        for cell in (self.threats.find(us, c.FIVE), self.threats.find(1 - us, c.FIVE)):
            if cell != c.NOWHERE and not self.board.is_forbidden(cell, us):
                return point_at(cell)
        return None

    def is_forbidden(self, position: Position, point: Point) -> bool:
        """Whether Renju forbids an empty point to the player to move."""
        position.put_on(self.board)
        return self.board.is_forbidden(cell_at(point), self.board.turn)

    def _expected_move(self) -> int:
        """The table holds no forced moves, so those are found again."""
        if self.threats.quick_win():
            return self.threats.winning_cell
        block = self.threats.find(1 - self.board.turn, c.FIVE)
        return self.search.table_move() if block == c.NOWHERE else block

    def _deepen(self, limits: Limits, timer: "_Timer") -> tuple[int, int]:
        """The score, and the last depth that was finished."""
        score = 0
        decided_depths = 0
        for depth in range(1, limits.depth + 1):
            if limits.attacker is None:
                score = self._aspiration_search(score, depth)
            else:  # A proof asks only whether there is a win.
                score = self.search.run(c.WIN_THRESHOLD, c.WIN, depth * c.ONE_PLY)
            if self.search.stopped:
                return self.search.best_score, depth - 1
            timer.has_move = True
            if abs(score) >= c.WIN_THRESHOLD:
                decided_depths += 1
            if decided_depths > DEPTHS_AFTER_WIN or self.search.best_cell == c.NOWHERE:
                break
        return score, depth

    def _aspiration_search(self, expected: int, depth: int) -> int:
        """Search in a narrow window, which widens until the score lies inside it."""
        margin = c.ASPIRATION_WINDOW + abs(expected) // 8
        alpha, beta = -c.WIN, c.WIN
        if depth >= FIRST_ASPIRATION_DEPTH and abs(expected) < c.WIN_THRESHOLD:
            alpha, beta = expected - margin, expected + margin
        while True:
            score = self.search.run(alpha, beta, depth * c.ONE_PLY)
            if self.search.stopped or alpha < score < beta:
                return score
            margin *= 2
            if score <= alpha:
                alpha = score - margin if score - margin > -c.MAX_EVALUATION else -c.WIN
            else:
                beta = score + margin if score + margin < c.MAX_EVALUATION else c.WIN

    def _last_resort(self, position: Position, excluded: Collection[Point]) -> Point | None:
        """Where nothing helps or matters: the opponent's best point, and else the most central."""
        board = self.board
        width, height = position.size
        unavailable = {point for point, _ in position.stones}.union(excluded)

        def merit(point: Point) -> tuple[int, int]:
            x, y = point
            off_centre = abs(x - width // 2) + abs(y - height // 2)
            return board.threat(cell_at(point), 1 - board.turn), -off_centre

        cells = position.cells()
        legal = (point_at(cell) for cell in cells if not board.is_forbidden(cell, board.turn))
        return max((point for point in legal if point not in unavailable), key=merit, default=None)


class _Timer:
    """Tells the search when time is up, and its watcher how much has passed."""

    def __init__(self, seconds: float, progress: Progress) -> None:
        self.has_move = False  # Until it has one, the search goes on past its time.
        self._start = monotonic()
        self._seconds = seconds
        self._progress = progress

    def may_continue(self) -> bool:
        spent = monotonic() - self._start
        self._progress(spent / self._seconds if spent < self._seconds else 1.0)
        return spent < self._seconds or not self.has_move
