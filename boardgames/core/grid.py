"""Points and sizes, for any game on a grid. `x, y` counts from 0 at the top left."""

import re
from collections.abc import Iterator
from typing import NamedTuple, Self

from boardgames.errors import OffBoardError, SetupError
from boardgames.support.language import tr

Point = tuple[int, int]


class Size(NamedTuple):
    """The width and height of a board, written `WxH`."""

    width: int
    height: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a size from text: `WxH`, or `N` for `NxN`. Raises `SetupError` for other text."""
        match = re.fullmatch(r"\s*([0-9]{1,9})(?:\s*[xX\u00d7]\s*([0-9]{1,9}))?\s*", text)
        if match is None:
            raise SetupError(tr("{0!r} is not a size; write it like 16x16 or 16").format(text))
        width, height = match.groups()
        return cls(int(width), int(height or width))

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    @property
    def area(self) -> int:
        """The number of points on the board."""
        return self.width * self.height

    def contains(self, x: int, y: int) -> bool:
        """Whether the point is on the board."""
        return 0 <= x < self.width and 0 <= y < self.height

    def require_point(self, x: int, y: int) -> None:
        """Raise `OffBoardError` unless the point is on the board."""
        if not self.contains(x, y):
            raise OffBoardError(tr("{0},{1} is outside the {2} board").format(x, y, self))

    def require_sides(self, sides: range) -> None:
        """Raise `SetupError` unless both sides are among `sides`."""
        if not all(isinstance(side, int) and side in sides for side in self):
            raise SetupError(
                tr("a {0} board is not possible: each side must be from {1} to {2}").format(
                    self, sides[0], sides[-1]
                )
            )

    def neighbours(self, x: int, y: int) -> Iterator[Point]:
        """The up to eight points that touch this one."""
        columns = range(max(x - 1, 0), min(x + 2, self.width))
        for row in range(max(y - 1, 0), min(y + 2, self.height)):
            for column in columns:
                if column != x or row != y:
                    yield column, row


def squared_distance(point: Point, other: Point) -> int:
    """The square of the straight distance between two points, for sorting by nearness."""
    (x, y), (other_x, other_y) = point, other
    return (x - other_x) ** 2 + (y - other_y) ** 2
