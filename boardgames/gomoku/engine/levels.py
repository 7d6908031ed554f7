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

OPENING_STONES = 3
OPENING_NOISE = 60
BALANCING_TRIES = 16


class Sight(NamedTuple):
    """What a level sees. Beyond its `recent` stones it knows only that a point is taken."""

    limits: Limits
    recent: int | None = None


SIGHTS = {
    Level.BEGINNER: Sight(Limits(depth=1, fours=0, noise=250), recent=6),
    Level.EASY: Sight(Limits(depth=1, fours=0, noise=150), recent=14),
    Level.MEDIUM: Sight(Limits(depth=2, fours=0, noise=100)),
    Level.HARD: Sight(Limits(nodes=4000, noise=40)),
    Level.MASTER: Sight(Limits(noise=8)),
}


class LevelledSearch:
    """Plays one game at one level."""

    def __init__(
        self, level: Level, rule: Rule, chance: Random, table_bytes: int = TABLE_BYTES
    ) -> None:
        self.rule = rule
        self._sight, self._chance = SIGHTS[level], chance
        self._thinker = IterativeDeepening(rule, chance, table_bytes)

    def move(
        self, position: Position, seconds: float, progress: Progress = unwatched
    ) -> SearchResult:
        """Every level makes a five and blocks a four, however little else it sees."""
        if not position.stones and not position.blocked:
            return SearchResult(self._any_near(position, 1), 0)
        limits = replace(self._sight.limits, seconds=seconds)
        if len(position.stones) < OPENING_STONES:
            limits = replace(limits, noise=max(limits.noise, OPENING_NOISE))
        if self._sight.recent and self._thinker.urgent_point(position) is None:
            thought = self._thinker.think(_narrowed(position, self._sight.recent), limits, progress)
            if thought.point and not self._thinker.is_forbidden(position, thought.point):
                return thought
        return self._thinker.think(position, limits, progress)

    def better_colour(
        self, position: Position, seconds: float, progress: Progress = unwatched
    ) -> Stone:
        ahead = self.move(position, seconds, progress).score >= 0
        return position.turn if ahead else position.turn.other

    def opening_stone(
        self, position: Position, seconds: float, progress: Progress = unwatched
    ) -> Point:
        """A stone for Swap2. The last before a choice leaves the colours as even as it can."""
        if len(position.stones) not in (2, 4):
            return self._any_near(position, 3)
        limits = replace(self._sight.limits, seconds=seconds / BALANCING_TRIES)

        def imbalance(point: Point) -> int:
            return abs(self._thinker.think(position.after(point), limits, progress).score)

        return min((self._any_near(position, 7) for _ in range(BALANCING_TRIES)), key=imbalance)

    def _any_near(self, position: Position, reach: int) -> Point:
        """An empty point within reach of the centre."""
        (width, height), taken = position.size, dict(position.stones)
        points = [
            (x, y)
            for x in range(width)
            for y in range(height)
            if max(abs(2 * x + 1 - width), abs(2 * y + 1 - height)) <= 2 * reach
            and (x, y) not in taken
        ]
        return points[int(self._chance.random() * len(points))]


def _narrowed(position: Position, recent: int) -> Position:
    overlooked = position.blocked.union(point for point, _ in position.stones[:-recent])
    return replace(position, stones=position.stones[-recent:], blocked=overlooked)
