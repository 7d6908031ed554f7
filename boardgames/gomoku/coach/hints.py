"""The move to make, with a reason only where one is true of the position."""

from enum import Enum, auto
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.gomoku.coach.analyst import STUDY, Analyst, Look
from boardgames.gomoku.coach.rows import Threat, threats_in
from boardgames.gomoku.engine.position import Position
from boardgames.support.progress import Progress


class Reason(Enum):
    """Why a hint's move is the one to make, the most pressing reason first."""

    MAKES_FIVE = auto()
    BLOCKS_FOUR = auto()
    MAKES_TWO_FIVES_POSSIBLE = auto()  # An open four, or two fours.
    MAKES_FOUR_THREE = auto()
    STARTS_FORCED_WIN = auto()
    STOPS_THREE = auto()
    JUDGEMENT = auto()  # Only the engine's evaluation speaks for it.


class Hint(NamedTuple):
    """Advice to a player: a reason, the stones that it is about, and in `look` the move."""

    reason: Reason
    stones: frozenset[Point]
    look: Look


def advise(position: Position, progress: Progress) -> Hint:
    """Find the best move for the player to move, and the reason to give for it."""
    look = Analyst(position.rule, progress).look(position, STUDY)
    reason, threats = _explain(position, look)
    stones = {point for threat in threats for point in threat.stones if point != look.point}
    return Hint(reason, frozenset(stones), look)


def _explain(position: Position, look: Look) -> tuple[Reason, list[Threat]]:
    """The reason for a move, and the fours and threes that it is about."""
    before = threats_in(position)
    after = threats_in(position.after(look.point))
    fours = [threat for threat in before if threat.is_four and look.point in threat.points]
    own_fours = [four for four in fours if four.stone is position.turn]
    if own_fours:
        return Reason.MAKES_FIVE, own_fours
    if fours:
        return Reason.BLOCKS_FOUR, fours
    if look.win is not None:
        made = [threat for threat in after if look.point in threat.stones]
        return _kind_of_win(made), made
    remaining = {threat.stones for threat in after}
    stopped = [
        threat
        for threat in before
        if threat.stone is not position.turn
        and not threat.is_four
        and threat.stones not in remaining
    ]
    return (Reason.STOPS_THREE if stopped else Reason.JUDGEMENT), stopped


def _kind_of_win(made: list[Threat]) -> Reason:
    fives = {point for threat in made if threat.is_four for point in threat.points}
    if len(fives) > 1:
        return Reason.MAKES_TWO_FIVES_POSSIBLE
    if fives and any(not threat.is_four for threat in made):
        return Reason.MAKES_FOUR_THREE
    return Reason.STARTS_FORCED_WIN
