"""One square of a Minesweeper board, and what a player may know of it."""

from enum import StrEnum


class Cell:
    """A square that may hide a bomb. `adjacent` is the number of bombs around it.

    Laying a bomb and revealing cannot be taken back.
    """

    __slots__ = ("_bomb", "_flagged", "_questioned", "_revealed", "adjacent")

    def __init__(self) -> None:
        self._bomb = self._revealed = self._flagged = self._questioned = False
        self.adjacent = 0

    @property
    def is_bomb(self) -> bool:
        """Whether a bomb lies here, even if the player cannot see it."""
        return self._bomb

    @property
    def is_revealed(self) -> bool:
        """Whether the cell has been opened."""
        return self._revealed

    @property
    def is_flagged(self) -> bool:
        """Whether the player has put a flag on the cell."""
        return self._flagged

    @property
    def is_questioned(self) -> bool:
        """Whether the player has put a question mark on the cell."""
        return self._questioned

    def set_as_bomb(self) -> None:
        """Lay a bomb here. It is the board that updates the neighbours' numbers."""
        self._bomb = True

    def reveal(self) -> bool:
        """Open the cell unless it is flagged, and say whether this call opened it."""
        if self._revealed or self._flagged:
            return False
        self._revealed = True
        self._questioned = False
        return True

    def toggle_flagged(self) -> None:
        """Set or clear the flag of a hidden cell. It replaces a question mark."""
        if not self._revealed:
            self._flagged = not self._flagged
            self._questioned = False

    def toggle_questioned(self) -> None:
        """Set or clear the question mark of a hidden cell. It replaces a flag."""
        if not self._revealed:
            self._questioned = not self._questioned
            self._flagged = False


class Face(StrEnum):
    """What the player knows of a cell. Its value is the character that a board prints."""

    ZERO = "0"
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    HIDDEN = "."
    FLAG = "F"
    QUESTION = "?"
    MINE = "*"
    EXPLODED = "!"
    WRONG_FLAG = "X"


NUMBERS = tuple(Face(str(count)) for count in range(9))
