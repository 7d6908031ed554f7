"""`.rmv`: Viennasweeper's replays, versions 1 and 2."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from boardgames.errors import FormatError
from boardgames.formats.binary import Cursor
from boardgames.formats.kinds import FORMATS
from boardgames.formats.minesweeper.boards import CELL_PIXELS, read_board
from boardgames.formats.minesweeper.simulator import NUMBERED, Event, Kind, simulate
from boardgames.formats.saved import SavedGame
from boardgames.support.language import tr

SIGNATURE = FORMATS[".rmv"].signature
VERSIONS = (1, 2)
FRAME = (12, 56)  # Version 1 counts pixels from the window's corner.
FILE_SIZE_BYTES = 4
CLONE_BYTES = 2  # Version 2 numbers the program that wrote it, and that program's version.
TIMESTAMP_BYTES = 4
CELL_SIZE_OFFSET = 6  # Within the properties of version 2.

# The codes of the events.
TIMESTAMP = 0
MOUSE_EVENTS = range(1, 8)
BOARD_CHANGES = range(9, 28)
ENDS = range(15, 18)  # Lost, won, or stopped otherwise.
SMALL_MOVE = 28


class _Lengths(NamedTuple):
    """The bytes in each section before the events, in the order of the file."""

    result: int
    program: int
    player: int
    board: int
    early_flags: int
    properties: int
    extensions: int


def read(content: bytes) -> list[SavedGame]:
    """Read a Viennasweeper replay, and play its mouse events into a game."""
    cursor = Cursor(content)
    if cursor.take(len(SIGNATURE)) != SIGNATURE:
        raise FormatError(tr("it is no Viennasweeper replay"))
    version = cursor.number(2)
    if version not in VERSIONS:
        raise FormatError(tr("it is RMV version {0}, and only 1 and 2 are known").format(version))
    lengths = _read_lengths(cursor, version)
    cursor.skip(lengths.result + lengths.program)
    player = _player(cursor.take(lengths.player))
    setup = read_board(Cursor(cursor.take(lengths.board), TIMESTAMP_BYTES))
    flagged = cursor.points(cursor.number(2)) if lengths.early_flags else []
    properties = cursor.take(lengths.properties)
    marks = bool(Cursor(properties).number())
    cell_pixels = Cursor(properties, CELL_SIZE_OFFSET).number() if version == 2 else CELL_PIXELS
    cursor.skip(lengths.extensions)
    if not cell_pixels:
        raise FormatError(tr("its cells have no size"))
    early_flags = [Event(0, Kind.EARLY_FLAG, x, y) for x, y in flagged]
    unrecorded_press = Event(0, Kind.LEFT_DOWN, 0, 0)
    events = chain(early_flags, [unrecorded_press], _events(cursor, version, cell_pixels))
    return [simulate(setup, events, player, marks=marks)]


def _read_lengths(cursor: Cursor, version: int) -> _Lengths:
    if version == 2:
        cursor.skip(CLONE_BYTES)
    cursor.skip(FILE_SIZE_BYTES)
    lengths = _Lengths(
        result=cursor.number(2) if version == 1 else 0,
        program=cursor.number(2),
        player=cursor.number(2),
        board=cursor.number(2),
        early_flags=cursor.number(2),
        properties=cursor.number(2),
        extensions=cursor.number(2) if version == 2 else 0,
    )
    _events_length = cursor.number(4)
    _checksum_length = cursor.number(2)
    return lengths


def _player(section: bytes) -> bytes:
    """The section is a list of texts, of which the first is the name."""
    cursor = Cursor(section)
    text_count = cursor.number(2)
    return cursor.length_prefixed() if text_count else b""


def _events(cursor: Cursor, version: int, cell_pixels: int) -> Iterator[Event]:
    ms = x = y = 0
    left, top = FRAME if version == 1 else (0, 0)
    while (code := cursor.number()) not in ENDS:
        if code in MOUSE_EVENTS:
            ms = cursor.number(3)
            _buttons = cursor.number()
            x = (cursor.number(2, signed=True) - left) // cell_pixels
            y = (cursor.number(2, signed=True) - top) // cell_pixels
            yield Event(ms, NUMBERED[code], x, y)
        elif code == SMALL_MOVE:
            elapsed, _step = cursor.take(2)  # Every click states its own place.
            ms += elapsed
            yield Event(ms, Kind.MOVE, x, y)
        elif code == TIMESTAMP:
            cursor.skip(TIMESTAMP_BYTES)
        elif code in BOARD_CHANGES:
            _column, _row = cursor.take(2)
        else:
            raise FormatError(tr("it has an unknown event at byte {0}").format(cursor.offset - 1))
