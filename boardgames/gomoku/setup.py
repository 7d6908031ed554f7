"""Which Gomoku boards are possible."""

from dataclasses import dataclass

from boardgames.grid import Size

# Five is the least that holds a win; 26 is the most that letters can name.
SIDES = range(5, 27)


@dataclass(frozen=True)
class Setup:
    """A possible board, measured in intersections."""

    width: int = 20
    height: int = 20

    def __post_init__(self) -> None:
        self.size.require_sides(SIDES)

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)
