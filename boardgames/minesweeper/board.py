"""The grid of cells, and how opening one spreads to others."""

from collections import deque
from collections.abc import Iterable

from boardgames.grid import Point, Size
from boardgames.minesweeper.cell import Cell
from boardgames.minesweeper.moves import Revealed


class Board:
    """The cells of one game, as `rows[y][x]`, with a count of those still hidden."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.rows = [[Cell() for _ in range(size.width)] for _ in range(size.height)]
        self.hidden = size.area

    def lay(self, mines: Iterable[Point]) -> None:
        """Put bombs under these cells, and count them for their neighbours."""
        for mine_x, mine_y in mines:
            self.rows[mine_y][mine_x].set_as_bomb()
            for x, y in self.size.neighbours(mine_x, mine_y):
                self.rows[y][x].adjacent += 1

    def open(self, points: Iterable[Point]) -> tuple[Revealed, ...]:
        """Reveal these cells and flood outwards from each zero, nearest cells first."""
        rows = self.rows
        queue = deque((x, y) for x, y in points if rows[y][x].reveal())
        opened = []
        while queue:
            x, y = queue.popleft()
            cell = rows[y][x]
            opened.append(Revealed(x, y, cell.is_bomb, cell.adjacent))
            if cell.adjacent == 0 and not cell.is_bomb:
                queue.extend(p for p in self.size.neighbours(x, y) if rows[p[1]][p[0]].reveal())
        self.hidden -= len(opened)
        return tuple(opened)

    def is_satisfied(self, x: int, y: int) -> bool:
        """Whether this is an open number that touches as many flags as it counts."""
        cell = self.rows[y][x]
        flags = sum(self.rows[row][column].is_flagged for column, row in self.size.neighbours(x, y))
        return cell.is_revealed and flags == cell.adjacent
