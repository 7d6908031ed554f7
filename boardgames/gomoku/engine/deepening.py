"""Iterative deepening: finds the best move within limits, by searching deeper and deeper."""

from collections.abc import Callable, Collection, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache
from random import Random
from threading import Event

from boardgames.core.grid import Point
from boardgames.gomoku.board import Stone
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.helpers import Helper
from boardgames.gomoku.engine.iterations import Iteration, iterate
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.lines import Lines
from boardgames.gomoku.engine.position import Position, cell_at, point_at
from boardgames.gomoku.engine.search import Search
from boardgames.gomoku.engine.table import TranspositionTable
from boardgames.gomoku.engine.timing import TimeManager
from boardgames.gomoku.engine.weights import Weights, shipped
from boardgames.gomoku.setup import Rule
from boardgames.support.progress import Progress, unwatched

TABLE_BYTES = 16 << 20
LINE_LENGTH = 9


@dataclass(frozen=True)
class SearchResult:
    """A move, which is `None` if there is no legal one, and its score for the player to move."""

    point: Point | None
    score: int
    depth: int = 0
    nodes: int = 0
    is_block: bool = False  # Of a four. It is made without a search, and so has no score.
    # How the game is expected to go on from the move, as far as the transposition table tells.
    line: tuple[Point, ...] = field(default=(), compare=False)


DepthListener = Callable[[SearchResult], None]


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
        threads: int = 1,
    ) -> None:
        self._table = TranspositionTable(table_bytes)
        layers = (weights or shipped())[rule]
        self.board, *boards = (Board(lines_for(rule)) for _ in range(threads))
        self.search = Search(self.board, layers, self._table)
        self._helpers = [
            Helper(board, Search(board, layers, self._table.shared()), number)
            for number, board in enumerate(boards, start=1)
        ]
        self.threats = self.search.threats
        self._noise_key = int(chance.random() * 2**c.KEY_BITS)

    def think(
        self,
        position: Position,
        limits: Limits,
        progress: Progress = unwatched,
        excluded: Collection[Point] = (),
        on_depth: DepthListener | None = None,
    ) -> SearchResult:
        """Find the best move that is not `excluded`. A forced move is made at once, even if it is.

        `progress` gets the share of the time that has passed, and cancels the search by raising.
        `on_depth` gets the result so far after each depth.
        """
        clock = TimeManager(limits, progress)
        urgent = self.urgent_point(position)
        if plies := self.threats.quick_win():
            return self._result(Iteration(0, c.WIN - plies, self.threats.winning_cell), nodes=0)
        if urgent is not None:
            return SearchResult(urgent, 0, is_block=True, line=(urgent,))
        excluded_cells = [cell_at(point) for point in excluded]
        self._table.new_search()
        self.search.begin(excluded_cells, limits, self._noise_key, clock.may_continue)
        with ExitStack() as threads:
            task = (position, excluded_cells, limits, self._noise_key, Event())
            for helper in self._helpers:
                threads.enter_context(helper.helping(*task))
            best = self._deepen(limits, clock, on_depth)
        if (interruption := self.search.interruption) is not None:
            self.search.interruption = None  # Its traceback would keep this frame alive.
            raise interruption
        for helper in self._helpers:
            if _is_better(helper.deepest, best):
                best = helper.deepest
        if best.cell == c.NOWHERE:
            point = self._last_resort(position, excluded)
            line = () if point is None else (point,)
            return SearchResult(point, best.score, best.depth, self._nodes(), line=line)
        return self._result(best, self._nodes())

    def urgent_point(self, position: Position) -> Point | None:
        """The point that makes five, or else one that blocks a four. It sets up `board`, too."""
        position.put_on(self.board)
        us = self.board.turn
        for cell in (self.threats.find(us, c.FIVE), self.threats.find(1 - us, c.FIVE)):
            if cell != c.NOWHERE and not self.board.is_forbidden(cell, us):
                return point_at(cell)
        return None

    def forbidden_among(self, position: Position, points: Iterable[Point]) -> list[Point]:
        """Those of some empty points that Renju forbids to the player to move."""
        board = self.board
        position.put_on(board)
        return [point for point in points if board.is_forbidden(cell_at(point), board.turn)]

    def _expected_move(self) -> int:
        """The table holds no forced moves, so those are found again."""
        if self.threats.quick_win():
            return self.threats.winning_cell
        block = self.threats.find(1 - self.board.turn, c.FIVE)
        return self.search.table_move() if block == c.NOWHERE else block

    def _deepen(
        self, limits: Limits, clock: TimeManager, on_depth: DepthListener | None
    ) -> Iteration:
        """The best move so far when the search ends, with the last depth that was finished."""
        finished = Iteration(0, 0, c.NOWHERE)
        for finished in iterate(self.search, limits):
            clock.note_depth(finished.cell, finished.score)
            if on_depth is not None and finished.cell != c.NOWHERE:
                on_depth(self._result(finished, self._nodes()))
            if not clock.may_deepen():
                break
        if self.search.stopped:
            return Iteration(finished.depth, self.search.best_score, self.search.best_cell)
        return finished

    def _nodes(self) -> int:
        return self.search.nodes() + sum(helper.search.nodes() for helper in self._helpers)

    def _result(self, best: Iteration, nodes: int) -> SearchResult:
        line = tuple(map(point_at, self._principal_variation(best.cell)))
        return SearchResult(line[0], best.score, best.depth, nodes, line=line)

    def _principal_variation(self, first: int) -> list[int]:
        board = self.board
        root_ply = board.ply
        cells = [first]
        while len(cells) < LINE_LENGTH and board.threat(cells[-1], board.turn) != c.FIVE:
            board.play(cells[-1])
            cell = self._expected_move()
            if not board.is_empty(cell) or board.is_forbidden(cell, board.turn):
                break
            cells.append(cell)
        while board.ply > root_ply:
            board.undo()
        return cells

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


def _is_better(helpers: Iteration, best: Iteration) -> bool:
    """Whether a helper has got further than the main thread, or has found a quicker win."""
    if helpers.cell == c.NOWHERE:
        return False
    if max(helpers.score, best.score) >= c.WIN_THRESHOLD:
        return helpers.score > best.score
    return helpers.depth > best.depth
