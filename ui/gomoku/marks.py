"""What an explanation can say of a point."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.gomoku import Stone


class Ring(Enum):
    """Each has a shape as well as a colour."""

    CLUE = auto()
    BEST = auto()
    PLAYED = auto()
    FAULT = auto()  # Played, and not good.


class Mark(NamedTuple):
    """A `stone` is one that is not on the board. It is faint, unless it is the move played."""

    ring: Ring | None = None
    stone: Stone | None = None
    label: str = ""


Marks = dict[Point, Mark]


def numbered(line: Sequence[Point], first: Stone) -> Marks:
    players = (first, first.other)
    return {point: Mark(None, players[at % 2], str(at + 1)) for at, point in enumerate(line)}


def ringed(marks: Marks, points: Iterable[Point | None], ring: Ring) -> Marks:
    return marks | {it: marks.get(it, Mark())._replace(ring=ring) for it in points if it}
