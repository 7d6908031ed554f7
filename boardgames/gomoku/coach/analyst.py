"""Values positions for the coach. Its budgets are in nodes, so every machine says the same."""

from collections.abc import Collection, Iterator
from math import exp
from random import Random
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.deepening import LINE_LENGTH, IterativeDeepening
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.prover.prover import ForcedWin, Prover
from boardgames.gomoku.setup import Rule
from boardgames.support.memory import COMPILED
from boardgames.support.progress import Progress

# The budgets of a search, in nodes.
GLANCE = 33_000 if COMPILED else 330  # For each position of a game.
SCRUTINY = 4 * GLANCE  # For one in which a move seems to lose ground.
STUDY = 16 * GLANCE  # For one that all attention is on.
PROOF_NODES = 2 * GLANCE

MIN_SCORE_TO_PROVE = 300  # Below this no proof is looked for.
MAX_ESTIMATED_CHANCE = 0.99  # Only a proof is more.


class Look(NamedTuple):
    """What a search found: a move, its score for the mover, the line expected, and any proof."""

    point: Point | None
    score: int
    line: tuple[Point, ...] = ()
    win: ForcedWin | None = None

    @property
    def chance(self) -> float:
        """The mover's chance of winning, which is 1 only with a proof."""
        return 1.0 if self.win else estimated_chance(self.score)


def estimated_chance(score: int) -> float:
    """The chance of winning that a score stands for, kept short of certainty either way."""
    chance = 1 / (1 + exp(-score / c.SCORE_UNIT))
    return min(max(chance, 1 - MAX_ESTIMATED_CHANCE), MAX_ESTIMATED_CHANCE)


class Analyst:
    """Finds the best moves in positions of one rule, and proves the wins among them if it can.

    `progress` is only called so that it can cancel the work.
    """

    def __init__(self, rule: Rule, progress: Progress) -> None:
        self._deepening = IterativeDeepening(rule, Random(0))
        self._prover = Prover(rule, PROOF_NODES, progress)
        self._progress = progress

    def look(self, position: Position, nodes: int, excluded: Collection[Point] = ()) -> Look:
        """Find the best move that is not `excluded`. A forced move cannot be excluded."""
        look = self._estimate(position, nodes, excluded)
        if look.score >= MIN_SCORE_TO_PROVE and not excluded:
            win = self.prove(position)
            if win is not None:
                return Look(win.line[0], c.WIN, win.line, win)
        return look

    def prove(self, position: Position) -> ForcedWin | None:
        """A proven win for the player to move, if one is found."""
        return self._prover.win(position)

    def best_few(self, position: Position, nodes: int, count: int) -> Iterator[Look]:
        """Up to `count` moves (multi-PV), each the best without those before it."""
        found: list[Point] = []
        while len(found) < count:
            look = self.look(position, nodes, found)
            if look.point is None or look.point in found:
                return
            found.append(look.point)
            yield look

    def _estimate(self, position: Position, nodes: int, excluded: Collection[Point]) -> Look:
        result = self._deepening.think(position, Limits(nodes=nodes), self._progress, excluded)
        point = result.point
        if point is None:
            return Look(None, -c.WIN if excluded else 0)
        if result.is_block:  # It has no score of its own, so the position after it gives one.
            answer = self._estimate(position.after(point), nodes, ())
            return Look(point, -answer.score, (point, *answer.line)[:LINE_LENGTH])
        return Look(point, result.score, result.line)
