"""What an explanation can say of a point."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.gomoku import Stone


class Ring(Enum):
    """What a ring round a point says of it. Each has a shape as well as a colour."""

    CLUE = auto()
    BEST = auto()
    PLAYED = auto()
    FAULT = auto()  # Played, and not good.


class Mark(NamedTuple):
    """What an explanation shows on one point.

    Its `stone` is one that is not on the board. That is faint, unless it is the move played.
    """

    ring: Ring | None = None
    stone: Stone | None = None
    label: str = ""


Marks = dict[Point, Mark]


def numbered(line: Sequence[Point], first: Stone) -> Marks:
    """A line of play as faint stones that are numbered from 1, in alternating colours."""
    players = (first, first.other)
    return {
        point: Mark(None, players[index % 2], str(index + 1)) for index, point in enumerate(line)
    }


def ringed(marks: Marks, points: Iterable[Point | None], ring: Ring) -> Marks:
    """The same marks, with a ring added at each of the points."""
    return marks | {
        point: marks.get(point, Mark())._replace(ring=ring) for point in points if point
    }
