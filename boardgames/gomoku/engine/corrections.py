"""Correction history: how far the network has lately been wrong after the same moves.

The positions of one search are much alike, so if it overrates a move in one of them, it will in
most. A position's correction is the sum of one for the last move and one for the move before.
"""

from boardgames.gomoku.engine import constants as c
from boardgames.support.memory import Memory


class Corrections:
    """Learns, while a search runs, what to add to the network's evaluations."""

    def __init__(self) -> None:
        self._memory = Memory()
        # By the colour to move and a cell.
        self._by_last = self._memory.ints(2 * c.CELLS)
        self._by_previous = self._memory.ints(2 * c.CELLS)

    def clear(self) -> None:
        """Forget the errors of the last search."""
        for index in range(2 * c.CELLS):
            self._by_last[index] = self._by_previous[index] = 0

    def of(self, turn: int, last: int, previous: int) -> int:
        """What to add to the evaluation for this colour, after these two moves."""
        own = turn * c.CELLS
        total = self._by_last[own + last] * c.LAST_MOVE_CORRECTION
        total += self._by_previous[own + previous] * c.PREVIOUS_MOVE_CORRECTION
        return total >> (c.CORRECTION_BITS + c.CORRECTION_WEIGHT_BITS)

    def learn(self, turn: int, last: int, previous: int, error: int, depth: int) -> None:
        """Take note that a search of this depth scored so much above the evaluation."""
        own = turn * c.CELLS
        target = max(-c.MAX_ERROR, min(error, c.MAX_ERROR)) * (1 << c.CORRECTION_BITS)
        rate = (c.CORRECTION_RATE_PER_PLY * (depth + c.ONE_PLY)) >> c.DEPTH_BITS
        rate = min(rate, c.MAX_HISTORY_RATE)
        step = (target - self._by_last[own + last]) * rate
        self._by_last[own + last] += step >> c.HISTORY_RATE_BITS
        step = (target - self._by_previous[own + previous]) * rate
        self._by_previous[own + previous] += step >> c.HISTORY_RATE_BITS
