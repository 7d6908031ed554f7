"""A board as the player sees it, and the `.mine` text in which that is written."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from boardgames.core.grid import Point, Size
from boardgames.errors import PositionError
from boardgames.support.language import tr
from boardgames.support.text import TITLE_LINES

LONGEST_SIDE = 255
HEADER = r"([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})"
# Other programs mark the mines that they know. To the solver such a cell is only hidden.
SPELLINGS = str.maketrans("hfOoMm?", "HFFFHHH")


@dataclass(frozen=True)
class Position:
    """The board's mine total, and its rows: a digit is open, `H` hidden, and `F` has a flag."""

    mines: int
    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        _require_size(Size(len(self.rows[0]) if self.rows else 0, len(self.rows)))
        for number, row in enumerate(self.rows, start=1):
            _require_row(row, len(self.rows[0]), tr("row {0}").format(number))
        if not 0 <= self.mines <= self.size.area:
            raise PositionError(
                tr("a {0} board cannot hold {1} mines").format(self.size, self.mines)
            )

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read the one position of a `.mine` file, or raise `PositionError`."""
        positions = list(cls.parse_all(text.splitlines()))
        if len(positions) != 1:
            raise PositionError(tr("the text holds {0} positions, not one").format(len(positions)))
        return positions[0]

    @classmethod
    def parse_all(cls, lines: Iterable[str]) -> Iterator[Self]:
        """Yield each position as soon as its last row is read. A title may stand above it."""
        stripped = ((count, line.strip("\ufeff").strip()) for count, line in enumerate(lines, 1))
        filled = ((count, line) for count, line in stripped if line)
        while header := _find_header(filled):
            size, rows = Size(int(header[1]), int(header[2])), list[str]()
            _require_size(size)
            for count, line in filled:
                rows.append(
                    _require_row(
                        line.translate(SPELLINGS), size.width, tr("line {0}").format(count)
                    )
                )
                if len(rows) == size.height:
                    break
            else:
                raise PositionError(
                    tr("the position ends after {0} of {1} rows").format(len(rows), size.height)
                )
            yield cls(int(header[3]), tuple(rows))

    def __str__(self) -> str:
        return "\n".join([f"{self.size}x{self.mines}", *self.rows, ""])

    @property
    def size(self) -> Size:
        return Size(len(self.rows[0]), len(self.rows))

    def face(self, point: Point) -> str:
        return self.rows[point[1]][point[0]]


def _find_header(lines: Iterator[tuple[int, str]]) -> re.Match[str] | None:
    passed = []
    for count, line in lines:
        if header := re.fullmatch(HEADER, line, re.IGNORECASE):
            return header
        passed.append(count)
        if re.fullmatch("[0-8HF]+", line) or len(passed) > TITLE_LINES:
            break
    if passed:
        raise PositionError(
            tr("line {0}: expected WIDTHxHEIGHTxMINES, like 30x16x99").format(passed[0])
        )
    return None


def _require_size(size: Size) -> None:
    if not all(1 <= side <= LONGEST_SIDE for side in size):
        raise PositionError(
            tr("the board is {0}, and each side must be from 1 to {1}").format(size, LONGEST_SIDE)
        )


def _require_row(row: str, width: int, where: str) -> str:
    if stray := re.search("[^0-8HF]", row):
        raise PositionError(
            tr("{0}: {1!r} is no cell; write 0 to 8, H or F").format(where, stray[0])
        )
    if len(row) != width:
        raise PositionError(tr("{0} has {1} cells, not {2}").format(where, len(row), width))
    return row
