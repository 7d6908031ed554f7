"""Changes to a position, as its editor makes them."""

from boardgames.core.grid import Point, Size
from boardgames.minesweeper.position import Position


def with_face(position: Position, cell: Point, face: str) -> Position:
    """The position in which one cell shows a digit, `H` or `F`."""
    x, y = cell
    rows = list(position.rows)
    rows[y] = rows[y][:x] + face + rows[y][x + 1 :]
    return Position(position.mines, tuple(rows))


def resized(position: Position, size: Size, mines: int) -> Position:
    """The position cut off or padded with hidden cells, with as many of these mines as fit."""
    rows = [*position.rows, *[""] * size.height][: size.height]
    fitted = (row[: size.width].ljust(size.width, "H") for row in rows)
    return Position(min(mines, size.area), tuple(fitted))


def cells_showing(position: Position, face: str) -> list[Point]:
    """The cells that show a digit, `H` or `F`, in reading order."""
    rows = ((y, row) for y, row in enumerate(position.rows) if face in row)
    return [(x, y) for y, row in rows for x, shown in enumerate(row) if shown == face]
