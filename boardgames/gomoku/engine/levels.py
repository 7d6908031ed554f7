"""The five levels. A weaker one takes in less of the board, and looks less far ahead."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.gomoku.board import Stone
from boardgames.gomoku.engine.deepening import TABLE_BYTES, IterativeDeepening, SearchResult
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.setup import Level, Rule
from boardgames.support.progress import Progress, unwatched

# Until so many stones are down, every level has at least this much noise, to vary its openings.
OPENING_STONES = 3
OPENING_NOISE = 60
# How far from the centre a stone may be that is placed at random.
FIRST_STONE_REACH = 1
SWAP2_REACH = 3
BALANCING_REACH = 7
# Under Swap2 the opponent chooses a colour after the third stone, or after the fifth.
STONES_AT_CHOICE = (3, 5)
BALANCING_TRIES = 16


class Strength(NamedTuple):
    """How a level searches. Of stones before its `recent_stones` it knows only the points."""

    limits: Limits
    recent_stones: int | None = None


STRENGTHS = {
    Level.BEGINNER: Strength(Limits(depth=1, vcf_fours=0, noise=250), recent_stones=6),
    Level.EASY: Strength(Limits(depth=1, vcf_fours=0, noise=150), recent_stones=14),
    Level.MEDIUM: Strength(Limits(depth=2, vcf_fours=0, noise=100)),
    Level.HARD: Strength(Limits(nodes=4000, noise=40)),
    Level.MASTER: Strength(Limits(noise=8)),
}


class LevelledSearch:
    """Chooses the moves of one game at one level, and its Swap2 opening if it has one."""

    def __init__(
        self, level: Level, rule: Rule, chance: Random, table_bytes: int = TABLE_BYTES
    ) -> None:
        self.rule = rule
        self._strength = STRENGTHS[level]
        self._chance = chance
        self._deepening = IterativeDeepening(rule, chance, table_bytes)

    def move(
        self, position: Position, seconds: float, progress: Progress = unwatched
    ) -> SearchResult:
        """Choose a move. Every level makes a five and blocks a four, whatever else it overlooks."""
        if not position.stones and not position.blocked:
            return SearchResult(self._random_point(position, FIRST_STONE_REACH), 0)
        limits = replace(self._strength.limits, seconds=seconds)
        if len(position.stones) < OPENING_STONES:
            limits = replace(limits, noise=max(limits.noise, OPENING_NOISE))
        recent = self._strength.recent_stones
        if recent and self._deepening.urgent_point(position) is None:
            result = self._deepening.think(_with_only_recent(position, recent), limits, progress)
            if result.point and not self._deepening.is_forbidden(position, result.point):
                return result
        return self._deepening.think(position, limits, progress)

    def better_colour(
        self, position: Position, seconds: float, progress: Progress = unwatched
    ) -> Stone:
        """The colour to take under Swap2: the one that the search finds ahead."""
        is_mover_ahead = self.move(position, seconds, progress).score >= 0
        return position.turn if is_mover_ahead else position.turn.other

    def opening_stone(
        self, position: Position, seconds: float, progress: Progress = unwatched
    ) -> Point:
        """A stone for Swap2. The last before a choice leaves the colours as even as it can."""
        if len(position.stones) + 1 not in STONES_AT_CHOICE:
            return self._random_point(position, SWAP2_REACH)
        limits = replace(self._strength.limits, seconds=seconds / BALANCING_TRIES)

        def imbalance(point: Point) -> int:
            return abs(self._deepening.think(position.after(point), limits, progress).score)

        tries = (self._random_point(position, BALANCING_REACH) for _ in range(BALANCING_TRIES))
        return min(tries, key=imbalance)

    def _random_point(self, position: Position, reach: int) -> Point:
        """An empty point within reach of the centre."""
        width, height = position.size
        centre_x, centre_y = (width - 1) / 2, (height - 1) / 2
        taken = {point for point, _ in position.stones}
        points = [
            (x, y)
            for x in range(width)
            for y in range(height)
            if max(abs(x - centre_x), abs(y - centre_y)) <= reach and (x, y) not in taken
        ]
        # Unlike `choice`, `random` gives the same numbers for a seed in every version of Python.
        return points[int(self._chance.random() * len(points))]


def _with_only_recent(position: Position, count: int) -> Position:
    """The position with all but its last stones turned into blocked points."""
    overlooked = position.blocked.union(point for point, _ in position.stones[:-count])
    return replace(position, stones=position.stones[-count:], blocked=overlooked)
