"""What Minesweeper's formats share: the board and its mines."""

from collections.abc import Sequence

from boardgames.core.grid import Point
from boardgames.errors import FormatError, SetupError
from boardgames.formats.binary import Cursor
from boardgames.formats.saved import SavedGame, unheld_header
from boardgames.minesweeper import Setup
from boardgames.support.language import tr

CELL_PIXELS = 16  # The side of a cell in the classic programs.


def read_board(cursor: Cursor, origin: int = 0) -> Setup:
    """Read a board as MBF, MVF and RMV hold it: width, height, mine count, and each mine's x, y."""
    width, height = cursor.take(2)
    mine_count = cursor.number(2)
    return setup_with_mines(width, height, cursor.points(mine_count, origin))


def setup_with_mines(width: int, height: int, mines: Sequence[Point]) -> Setup:
    """Return the set-up of a board that a file describes, or raise `FormatError`."""
    try:
        return Setup(width, height, len(mines), layout=frozenset(mines))
    except SetupError as error:
        raise FormatError(tr("its board is impossible: {0}").format(error)) from error


def layout_of(setup: Setup) -> frozenset[Point]:
    """Return the mines for a writer, or raise `FormatError` if they are not laid yet."""
    if setup.layout is None:
        raise FormatError(tr("its mines are not laid until the first cell is opened"))
    return setup.layout


def unheld_by_a_board(saved: SavedGame) -> list[str]:
    """Return in words what of a game is lost in a format that holds no more than its board."""
    losses = {
        tr("the moves"): saved.record.moves,
        tr("the mouse trace"): saved.record.trace,
        tr("who played"): any(saved.players),
    }
    return [*(what for what, is_lost in losses.items() if is_lost), *unheld_header(saved)]
