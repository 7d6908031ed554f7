"""The move to make, with a reason only where one is true of the position."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.gomoku.coach.analyst import STUDY, Analyst, Look
from boardgames.gomoku.coach.rows import Threat, threats_in
from boardgames.gomoku.engine.position import Position
from boardgames.support.progress import Progress


class Reason(Enum):
    MAKES_FIVE = auto()
    BLOCKS_FOUR = auto()
    MAKES_TWO_FIVES_POSSIBLE = auto()  # An open four, or two fours.
    MAKES_FOUR_THREE = auto()
    STARTS_FORCED_WIN = auto()
    STOPS_THREE = auto()
    JUDGEMENT = auto()


class Hint(NamedTuple):
    """`stones` are those that the reason is about. `look` has the move, and any proof."""

    reason: Reason
    stones: frozenset[Point]
    look: Look


def advise(position: Position, progress: Progress) -> Hint:
    look = Analyst(position.rule, progress).look(position, STUDY)
    point, us = look.point, position.turn
    before, after = threats_in(position), threats_in(position.after(point))
    met = [it for it in before if it.is_four and point in it.points]
    made = [it for it in after if point in it.stones]
    fives = {five for it in made if it.is_four for five in it.points}
    threes = [it for it in before if it.stone is not us and not it.is_four]
    if own := [it for it in met if it.stone is us]:
        return Hint(Reason.MAKES_FIVE, _stones(own, point), look)
    if met:
        return Hint(Reason.BLOCKS_FOUR, _stones(met, point), look)
    if look.win is not None:
        reason = Reason.STARTS_FORCED_WIN
        if len(fives) > 1:
            reason = Reason.MAKES_TWO_FIVES_POSSIBLE
        elif fives and not all(it.is_four for it in made):
            reason = Reason.MAKES_FOUR_THREE
        return Hint(reason, _stones(made, point), look)
    stopped = [it for it in threes if all(it.stones != left.stones for left in after)]
    return Hint(Reason.STOPS_THREE if stopped else Reason.JUDGEMENT, _stones(stopped, point), look)


def _stones(threats: Iterable[Threat], without: Point | None) -> frozenset[Point]:
    return frozenset(point for it in threats for point in it.stones if point != without)
