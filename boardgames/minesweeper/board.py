"""The grid of cells, and how opening one spreads to others."""

from collections.abc import Iterable

from boardgames.core.grid import Point, Size
from boardgames.minesweeper.cell import Cell
from boardgames.minesweeper.moves import Revealed


class Board:
    """The cells of one game, with a count of those still hidden.

    They lie in one list inside a border of open cells, so a flood needs no test for the edge.
    """

    def __init__(self, size: Size) -> None:
        self.size = size
        self.hidden = size.area
        self._stride = stride = size.width + 2
        self._offsets = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)
        border = Cell()
        border.reveal()
        self._cells = [border] * stride
        for _ in range(size.height):
            self._cells += [border, *(Cell() for _ in range(size.width)), border]
        self._cells += [border] * stride
        # The rows as text, so that a large board need not be spelt anew after each move.
        self._rows = ["H" * size.width] * size.height
        self._stale_rows: set[int] = set()

    def cell(self, x: int, y: int) -> Cell:
        """The cell at a point. Raises `OffBoardError` if there is none."""
        self.size.require_point(x, y)
        return self._cells[self._index(x, y)]

    def lay(self, mines: Iterable[Point]) -> None:
        """Put bombs under these cells, and count them for their neighbours."""
        cells = self._cells
        for x, y in mines:
            index = self._index(x, y)
            cells[index].set_as_bomb()
            for offset in self._offsets:
                cells[index + offset].adjacent += 1

    def open(self, points: Iterable[Point]) -> tuple[Revealed, ...]:
        """Reveal these cells and flood outwards from each zero, nearest cells first."""
        cells = self._cells
        queue = [self._index(x, y) for x, y in points if self.cell(x, y).reveal()]
        opened = []
        for index in queue:  # It grows as the flood spreads.
            cell = cells[index]
            y, x = divmod(index, self._stride)
            opened.append(Revealed(x - 1, y - 1, cell.is_bomb, cell.adjacent))
            if cell.adjacent == 0 and not cell.is_bomb:
                for offset in self._offsets:
                    if cells[index + offset].reveal():
                        queue.append(index + offset)
        self.hidden -= len(opened)
        self._stale_rows.update(cell.y for cell in opened)
        return tuple(opened)

    def toggle_mark(self, x: int, y: int, *, question: bool) -> None:
        """Set or clear a cell's flag, or its question mark."""
        cell = self.cell(x, y)
        if question:
            cell.toggle_questioned()
        else:
            cell.toggle_flagged()
        self._stale_rows.add(y)

    def is_satisfied(self, x: int, y: int) -> bool:
        """Whether this is an open number that touches as many flags as it counts."""
        cell = self.cell(x, y)
        index = self._index(x, y)
        flags = sum(self._cells[index + offset].is_flagged for offset in self._offsets)
        return cell.is_revealed and flags == cell.adjacent

    def rows(self) -> tuple[str, ...]:
        """What the player sees of the board, as the rows of a `Position`."""
        for y in self._stale_rows:
            start = self._index(0, y)
            self._rows[y] = "".join(map(_symbol, self._cells[start : start + self.size.width]))
        self._stale_rows.clear()
        return tuple(self._rows)

    def _index(self, x: int, y: int) -> int:
        return (y + 1) * self._stride + x + 1


def _symbol(cell: Cell) -> str:
    if cell.is_revealed and not cell.is_bomb:
        return "012345678"[cell.adjacent]
    return "F" if cell.is_flagged else "H"
