"""Lazy SMP: more threads search the same position, and share only the transposition table.

Each looks a fraction of a ply deeper than the main thread, so they part ways, and each finds in
the table what another has already settled.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.iterations import Iteration, iterate
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.engine.search import Search

MAX_THREADS = 64
STAGGER = 9  # Of depth, from one helper to the next. It is odd, so that no two of 16 are alike.


class Helper:
    """A search beside the main one. `deepest` is its latest finished depth, with its best move."""

    def __init__(self, board: Board, search: Search, number: int) -> None:
        self.search = search
        self.deepest = Iteration(0, 0, c.NOWHERE)
        self._board = board
        self._extra_depth = number * STAGGER % c.ONE_PLY

    @contextmanager
    def helping(
        self, position: Position, excluded: list[int], limits: Limits, noise_key: int, done: Event
    ) -> Iterator[None]:
        """Search on a thread until `done` is set, which the end of the block does at the latest."""
        position.put_on(self._board)
        self.search.begin(excluded, limits, noise_key, lambda: not done.is_set())
        self.deepest = Iteration(0, 0, c.NOWHERE)
        thread = Thread(target=self._deepen, args=(limits,))
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()

    def _deepen(self, limits: Limits) -> None:
        for iteration in iterate(self.search, limits, self._extra_depth):
            self.deepest = iteration
