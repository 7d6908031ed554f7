"""`.mbf`: a layout of mines."""

from collections.abc import Sequence

from boardgames.core.game import Record
from boardgames.core.grid import Point
from boardgames.errors import FormatError, SetupError
from boardgames.formats.binary import Cursor
from boardgames.formats.saved import SavedGame, Written
from boardgames.minesweeper import Setup
from boardgames.support.language import tr


def read(content: bytes) -> list[SavedGame]:
    cursor = Cursor(content)
    setup = read_board(cursor)
    if cursor.at != len(content):
        raise FormatError(tr("it is too long for a layout of {0} mines").format(setup.mines))
    return [SavedGame("minesweeper", Record(setup))]


def write(saved: SavedGame) -> Written:
    setup = saved.record.setup
    mines = bytes(along for mine in sorted(layout_of(setup)) for along in mine)
    content = bytes(setup.size) + setup.mines.to_bytes(2) + mines
    return Written(content, [tr("the moves")] * bool(saved.record.moves))


def read_board(cursor: Cursor, first: int = 0) -> Setup:
    """Several kinds of replay hold their board in the same way."""
    width, height = cursor.take(2)
    return laid(width, height, cursor.points(cursor.number(2), first))


def laid(width: int, height: int, mines: Sequence[Point]) -> Setup:
    try:
        return Setup(width, height, len(mines), layout=frozenset(mines))
    except SetupError as error:
        raise FormatError(tr("its board is impossible: {0}").format(error)) from error


def layout_of(setup: Setup) -> frozenset[Point]:
    if setup.layout is None:
        raise FormatError(tr("its mines are not laid until the first cell is opened"))
    return setup.layout
