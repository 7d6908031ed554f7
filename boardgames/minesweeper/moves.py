"""The moves of Minesweeper. `ms` is the time on the game's clock."""

from dataclasses import dataclass
from typing import NamedTuple

from boardgames.minesweeper.cell import Cell


@dataclass(frozen=True, slots=True)
class Move:
    """The base of all Minesweeper moves: something done to the cell at `x, y`."""

    x: int
    y: int
    ms: int = 0


class Reveal(Move):
    """Open a hidden cell that has no flag."""

    __slots__ = ()


class Chord(Move):
    """Open the neighbours of a number that touches as many flags as it counts."""

    __slots__ = ()


class Flag(Move):
    """Set or clear a flag."""

    __slots__ = ()


class Question(Move):
    """Set or clear a question mark."""

    __slots__ = ()


def next_mark(cell: Cell, *, questions: bool) -> type[Move]:
    """The move for a right click: a flag, then a question mark if those are on, then neither."""
    return Question if cell.is_questioned or (questions and cell.is_flagged) else Flag


class Revealed(NamedTuple):
    """A cell that a move opened, and what was under it."""

    x: int
    y: int
    is_bomb: bool
    adjacent: int
