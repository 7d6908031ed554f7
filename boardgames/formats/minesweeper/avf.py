"""`.avf`: Minesweeper Arbiter's replays."""

import re
from collections.abc import Iterator

from boardgames.errors import FormatError
from boardgames.formats.binary import Cursor
from boardgames.formats.minesweeper.boards import CELL_PIXELS, setup_with_mines
from boardgames.formats.minesweeper.simulator import Event, Kind, simulate
from boardgames.formats.saved import SavedGame
from boardgames.support.language import tr

LEVEL_OFFSET = 5
# The width, height and mines of Beginner, Intermediate and Expert, by their codes.
LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
CUSTOM_LEVEL = 6
MARKS_ON = bytes([17])
EVENT_BYTES = 8
FOOTER_BYTES = 1000  # The player's name lies within so many bytes of the end.
KINDS = {
    3: Kind.LEFT_DOWN,
    5: Kind.LEFT_UP,
    21: Kind.LEFT_UP,
    9: Kind.RIGHT_DOWN,
    17: Kind.RIGHT_UP,
    145: Kind.RIGHT_UP,
    33: Kind.MIDDLE_DOWN,
    65: Kind.MIDDLE_UP,
    193: Kind.MIDDLE_UP,
    11: Kind.SHIFT_DOWN,
}
# A lone bracket can occur in the bytes before the header. Its written times can be wrong.
HEADER = re.compile(rb"(?P<marks>.).\[[0-3]\|[^\]]{0,200}\]", re.DOTALL)
FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)  # In second 1, and near the left.
PLAYER = re.compile(rb"\r(?P<name>[^\r]{0,200})\rMinesweeper Arbiter")


def read(content: bytes) -> list[SavedGame]:
    """Read an Arbiter replay, and play its mouse events into a game."""
    cursor = Cursor(content, LEVEL_OFFSET)
    width, height, mine_count = _read_level(cursor)
    mines = [(x, y) for y, x in cursor.points(mine_count, origin=1)]
    setup = setup_with_mines(width, height, mines)
    header = HEADER.search(content, cursor.offset)
    first_event = FIRST_EVENT.search(content, header.end()) if header else None
    if header is None or first_event is None:
        raise FormatError(tr("it is cut off, or is no Arbiter replay"))
    footer = PLAYER.search(content[-FOOTER_BYTES:])
    player = footer["name"] if footer else b""
    events = _events(Cursor(content, first_event.start()))
    return [simulate(setup, events, player, marks=header["marks"] == MARKS_ON)]


def _read_level(cursor: Cursor) -> tuple[int, int, int]:
    level = cursor.number()
    if level in LEVELS:
        return LEVELS[level]
    if level != CUSTOM_LEVEL:
        raise FormatError(tr("it is no Arbiter replay"))
    last_column, last_row = cursor.take(2)
    return last_column + 1, last_row + 1, cursor.number(2)


def _events(cursor: Cursor) -> Iterator[Event]:
    while True:
        fields = cursor.take(EVENT_BYTES)
        code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low = fields
        second = second_high << 8 | second_low
        if second == 0:  # Seconds count from 1, so this ends the events.
            return
        x = (x_high << 8 | x_low) // CELL_PIXELS
        y = (y_high << 8 | y_low) // CELL_PIXELS
        yield Event(1000 * second + 10 * hundredths, KINDS.get(code, Kind.MOVE), x, y)
