"""What an explanation or the overlay can say of a cell."""

from enum import Enum, auto
from typing import NamedTuple


class Part(Enum):
    """A cell's part in an explanation."""

    CLUE = auto()
    MINE = auto()  # Proven on the way.
    SAFE = auto()
    SUPPOSED_MINE = auto()  # It would follow from what the explanation goes on to refute.
    SUPPOSED_SAFE = auto()
    PROVEN_MINE = auto()  # What the explanation is about.
    PROVEN_SAFE = auto()
    GUESS = auto()


class Mark(NamedTuple):
    """`label` is a clue's letter or a guess's risk. A cell that the move opened is `played`."""

    part: Part | None = None
    label: str = ""
    played: bool = False


def whole_percent(chance: float) -> int:
    """Rounded, but to 0 or 100 only for what is proven."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
