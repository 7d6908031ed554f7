"""`.mbf`: a layout of mines, with no moves."""

from boardgames.core.game import Record
from boardgames.errors import FormatError
from boardgames.formats.binary import Cursor
from boardgames.formats.minesweeper.boards import layout_of, read_board, unheld_by_a_board
from boardgames.formats.saved import SavedGame, Written
from boardgames.formats.source import Source
from boardgames.support.language import tr


def read(source: Source) -> list[SavedGame]:
    """Read a layout, as a game in which no move has been made."""
    cursor = Cursor(source.content)
    setup = read_board(cursor)
    if cursor.offset != source.size:
        raise FormatError(tr("it is too long for a layout of {0} mines").format(setup.mines))
    return [SavedGame("minesweeper", Record(setup))]


def write(saved: SavedGame) -> Written:
    """Write where a game's mines lie."""
    setup = saved.record.setup
    mines = b"".join(bytes(mine) for mine in sorted(layout_of(setup)))
    content = bytes(setup.size) + setup.mines.to_bytes(2) + mines
    return Written(content, unheld_by_a_board(saved))
