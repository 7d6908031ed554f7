"""Proves a VCT (victory by continuous threats): a win in which the defender never has a free move.

Each of the winner's moves is a four, an open three, or the threat of a four-three. Every defence to
those can be listed, and all are tried, so the win holds against any play. A VCF (victory by
continuous fours) is the special case with fours alone.
"""

from random import Random
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.gomoku.board import Stone
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.position import Position, colour_of, point_at
from boardgames.gomoku.setup import Rule
from boardgames.support.progress import Progress

TABLE_BYTES = 4 << 20
MAX_DEPTH = 30


class ForcedWin(NamedTuple):
    """A proven win in at most `moves` stones. `line` is one way to the five, the winner first."""

    moves: int
    line: tuple[Point, ...]


class Attack(NamedTuple):
    """A move that is proven to win, and the most plies to the five, itself included."""

    point: Point
    plies: int


class _Defence(NamedTuple):
    """A move that is proven to lose, or `None` for a pass, and the most plies to the five."""

    point: Point | None
    plies: int


class Prover:
    """Looks for proven wins under one rule, with at most `nodes` for each of its searches."""

    def __init__(self, rule: Rule, nodes: int, progress: Progress) -> None:
        # A score holds for one attacker only, so each has a transposition table of its own.
        self._searches = {
            attacker: IterativeDeepening(rule, Random(0), TABLE_BYTES) for attacker in Stone
        }
        self._nodes = nodes
        self._progress = progress

    def first_move(self, position: Position) -> Attack | None:
        """The move that starts a proven win for the player to move, if one is found."""
        limits = Limits(nodes=self._nodes, depth=MAX_DEPTH, attacker=colour_of(position.turn))
        result = self._searches[position.turn].think(position, limits, self._progress)
        if result.point is None:
            return None
        if result.is_block:  # The forced block of a four may be a threat as well.
            defence = self._longest_defence(position.after(result.point), with_fours=True)
            return None if defence is None else Attack(result.point, defence.plies + 1)
        if result.score > c.WIN_THRESHOLD:
            return Attack(result.point, c.WIN - result.score)
        return None

    def win(self, position: Position) -> ForcedWin | None:
        """A proven win for the player to move, with a line to show, if one is found.

        The line leaves out the defender's fours that only put off the end, but `moves` counts them.
        """
        first = self.first_move(position)
        if first is None:
            return None
        line: list[Point] = []
        attack = first
        while attack.plies > c.FIVE_PLIES:
            position = position.after(attack.point)
            defence = self._longest_defence(position, with_fours=False)
            if defence is None:
                break
            position = position.after(defence.point)
            following = self.first_move(position)
            if defence.point is None or following is None:
                break
            line += [attack.point, defence.point]
            attack = following
        plies = max(first.plies, len(line) + attack.plies)
        return ForcedWin((plies + 1) // 2, (*line, attack.point))

    def _longest_defence(self, position: Position, *, with_fours: bool) -> _Defence | None:
        """The defence that holds out longest, or `None` unless every one is proven to lose."""
        points = self._defences(position, with_fours=with_fours)
        if points is None:
            return None
        defences = []
        for point in points:
            attack = self.first_move(position.after(point))
            if attack is None:
                return None
            defences.append(_Defence(point, attack.plies + 1))
        return max(defences, key=lambda defence: defence.plies)

    def _defences(self, position: Position, *, with_fours: bool) -> list[Point | None] | None:
        """The moves to try against a threat, or `None` if the player to move is not on the defence.

        A player who has no such move passes, which is `None` in the list.
        """
        search = self._searches[position.turn.other]
        board, threats = search.board, search.threats
        defender, attacker = colour_of(position.turn), colour_of(position.turn.other)
        block = search.urgent_point(position)
        if threats.find(defender, c.FIVE) != c.NOWHERE:
            return None
        if threats.find(attacker, c.FIVE) != c.NOWHERE:
            return [block]
        if threats.situation() == c.QUIET:
            return None
        cells = threats.defending_cells()
        if not with_fours:
            cells = [cell for cell in cells if board.threat(cell, defender) < c.FOUR]
        # Where nothing defends, the natural try is the point of one of the threats.
        for threat in (c.WINNING_FOUR, c.FOUR_THREE):
            cell = threats.find(attacker, threat)
            if cell != c.NOWHERE:
                cells.append(cell)
                break
        legal = [cell for cell in cells if not board.is_forbidden(cell, defender)]
        return [point_at(cell) for cell in legal] if legal else [None]
