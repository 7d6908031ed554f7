"""Values positions for the coach. Its budgets are in nodes, so every machine says the same."""

from collections.abc import Collection, Iterator
from math import exp
from random import Random
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.prover.prover import ForcedWin, Prover
from boardgames.gomoku.setup import Rule
from boardgames.support.memory import COMPILED
from boardgames.support.progress import Progress

GLANCE = 33_000 if COMPILED else 330
SCRUTINY = 4 * GLANCE
STUDY = 16 * GLANCE  # For one position that all attention is on.
PROMISING = 300  # Below this score no proof is looked for.
LINE_LENGTH = 9
SUREST = 0.99  # Only a proof is more.


class Look(NamedTuple):
    """A move, its score for the player who makes it, and how the engine expects play to go on."""

    point: Point | None
    score: int
    line: tuple[Point, ...] = ()
    win: ForcedWin | None = None

    @property
    def chance(self) -> float:
        return 1.0 if self.win else estimated_chance(self.score)


def estimated_chance(score: int) -> float:
    return min(max(1 / (1 + exp(-score / c.SCORE_UNIT)), 1 - SUREST), SUREST)


class Analyst:
    """`progress` is only called so that it can cancel the work."""

    def __init__(self, rule: Rule, progress: Progress) -> None:
        self._thinker, self._progress = IterativeDeepening(rule, Random(0)), progress
        self._prover = Prover(rule, 2 * GLANCE, progress)

    def look(self, position: Position, nodes: int, barred: Collection[Point] = ()) -> Look:
        """The best move that is not barred. But a five, or the block of a four, is never barred."""
        look = self._estimate(position, nodes, barred)
        if look.score >= PROMISING and not barred and (win := self.prove(position)):
            return Look(win.line[0], c.WIN, win.line, win)
        return look

    def prove(self, position: Position) -> ForcedWin | None:
        return self._prover.win(position)

    def best_few(self, position: Position, nodes: int, count: int) -> Iterator[Look]:
        barred: list[Point] = []
        while len(barred) < count:
            look = self.look(position, nodes, barred)
            if look.point is None or look.point in barred:
                return
            barred.append(look.point)
            yield look

    def _estimate(self, position: Position, nodes: int, barred: Collection[Point]) -> Look:
        thought = self._thinker.think(position, Limits(nodes=nodes), self._progress, barred)
        if (point := thought.point) is None:
            return Look(None, -c.WIN if barred else 0)
        if thought.is_block:
            answer = self._estimate(position.after(point), nodes, ())
            return Look(point, -answer.score, (point, *answer.line)[:LINE_LENGTH])
        return Look(point, thought.score, tuple(self._thinker.line(position, point, LINE_LENGTH)))
