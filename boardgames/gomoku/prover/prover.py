"""Proves wins in which every move is a four, a three, or the threat of a four and a three."""

from random import Random
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.gomoku.board import Stone
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.position import Position, cell_at, colour_of, point_at
from boardgames.gomoku.setup import Rule
from boardgames.support.progress import Progress

TABLE_BYTES = 4 << 20
DEEPEST = 30


class ForcedWin(NamedTuple):
    """The winner needs at most `moves` stones. `line` is one way to the five, theirs first."""

    moves: int
    line: tuple[Point, ...]


class Prover:
    """Every defence to such a threat can be listed, and is tried. So a win holds against all."""

    def __init__(self, rule: Rule, nodes: int, progress: Progress) -> None:
        self._thinkers = {
            stone: IterativeDeepening(rule, Random(0), TABLE_BYTES) for stone in Stone
        }
        self._nodes, self._progress = nodes, progress

    def first_move(self, position: Position) -> tuple[Point, int] | None:
        """A move that wins for the player to move, and the most plies to the five."""
        thinker = self._thinkers[position.turn]
        limits = Limits(nodes=self._nodes, depth=DEEPEST, attacker=colour_of(position.turn))
        thought = thinker.think(position, limits, self._progress)
        if thought.point is None:
            return None
        if thought.is_block:
            longest = self._longest_defence(position.after(thought.point), spite=True)
            return longest and (thought.point, longest[1] + 1)
        return (thought.point, c.WIN - thought.score) if thought.score > c.PROVEN else None

    def win(self, position: Position) -> ForcedWin | None:
        """The line leaves out fours that only put off the end, but `moves` counts them."""
        if (first := self.first_move(position)) is None:
            return None
        line, (point, plies) = [], first
        while plies > 1:
            position = position.after(point)
            defence = self._longest_defence(position, spite=False)
            following = defence and self.first_move(position.after(defence[0]))
            if defence is None or defence[0] is None or following is None:
                break
            line += [point, defence[0]]
            position, (point, plies) = position.after(defence[0]), following
        return ForcedWin((max(first[1], len(line) + plies) + 1) // 2, (*line, point))

    def _longest_defence(
        self, position: Position, *, spite: bool
    ) -> tuple[Point | None, int] | None:
        """And the plies until it loses. `None` unless every defence is proven to lose."""
        thinker, (attacker, us) = self._thinkers[position.turn.other], _colours(position)
        block, threats = thinker.urgent_point(position), thinker.search.threats
        if threats.find(us, c.FIVE) != c.NOWHERE:
            return None
        points: list[Point | None] = [block]
        if threats.find(attacker, c.FIVE) == c.NOWHERE:
            if threats.situation() == c.CALM:
                return None
            cells = threats.defending_cells()
            points = [
                point_at(it) for it in cells if spite or thinker.board.threat(it, us) < c.FOUR
            ]
            # Where nothing defends, the natural try is the point of one of the threats.
            spoilers = (threats.find(attacker, it) for it in (c.WINNING_FOUR, c.FOUR_THREE))
            points += [point_at(it) for it in spoilers if it != c.NOWHERE][:1]
            points = [it for it in points if it and not thinker.board.is_forbidden(cell_at(it), us)]
        longest: tuple[Point | None, int] = None, 0
        for point in points or [None]:
            if (win := self.first_move(position.after(point))) is None:
                return None
            longest = max(longest, (point, win[1] + 1), key=lambda it: it[1])
        return longest


def _colours(position: Position) -> tuple[int, int]:
    return colour_of(position.turn.other), colour_of(position.turn)
