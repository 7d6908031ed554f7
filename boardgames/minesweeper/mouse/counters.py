"""The counters that competitors steer by, at one moment of a game. They are ms_toollib's."""

from math import sqrt
from typing import NamedTuple

from boardgames.minesweeper.figures import bbbv_per_second, efficiency
from boardgames.minesweeper.mouse.gestures import Clicks

# STNB is defined for these boards only, by width, height and mines.
STNB_SCALES = {(8, 8, 10): 36, (16, 16, 40): 162, (30, 16, 99): 435}
STNB_TIME_POWER = 1.7


class Effort(NamedTuple):
    """What the hand has done, which tells nothing of the mines. Without a trace, `path` is None."""

    ms: int
    clicks: Clicks
    path: float | None


class Counters(NamedTuple):
    """An effort, and what it achieved. Any of these could give mines away during the game.

    A click is `effective` if it opened a safe cell, was a chord that opened anything, or put the
    first flag on a mine. A ratio is `None` where it would divide by zero.
    """

    effort: Effort
    effective: int
    solved_bbbv: int
    bbbv: int
    zini: int
    stnb_scale: int | None

    @property
    def rate(self) -> float | None:
        """3BV/s: the 3BV solved in each second."""
        return bbbv_per_second(self.solved_bbbv, self.effort.ms)

    @property
    def estimated_ms(self) -> float | None:
        """How long the whole board takes at that rate."""
        return self.effort.ms * self.bbbv / self.solved_bbbv if self.solved_bbbv else None

    @property
    def ioe(self) -> float | None:
        """The index of efficiency: the 3BV solved for each click."""
        return efficiency(self.solved_bbbv, sum(self.effort.clicks))

    @property
    def correctness(self) -> float | None:
        """The share of the clicks that were effective."""
        clicks = sum(self.effort.clicks)
        return self.effective / clicks if clicks else None

    @property
    def throughput(self) -> float | None:
        """The 3BV solved for each effective click."""
        return efficiency(self.solved_bbbv, self.effective)

    @property
    def stnb(self) -> float | None:
        """A score for speed that allows for an easy or a hard board, and for an unfinished one."""
        if self.stnb_scale is None or not self.effort.ms:
            return None
        pace: float = self.solved_bbbv / (self.effort.ms / 1000) ** STNB_TIME_POWER
        return self.stnb_scale * pace * sqrt(self.solved_bbbv / self.bbbv)
