"""`.avf`: Minesweeper Arbiter's replays."""

import re
from collections.abc import Iterator

from boardgames.errors import FormatError
from boardgames.formats.binary import Cursor
from boardgames.formats.minesweeper.mbf import laid
from boardgames.formats.minesweeper.simulator import Event, Kind, simulate
from boardgames.formats.saved import SavedGame
from boardgames.support.language import tr

LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
CUSTOM = 6
MARKS_ON = 17
CELL = 16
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
HEADER = re.compile(rb"(.).\[[0-3]\|[^\]]{0,200}\]", re.DOTALL)
FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)  # In second 1, and near the left.
PLAYER = re.compile(rb"\r([^\r]{0,200})\rMinesweeper Arbiter")


def read(content: bytes) -> list[SavedGame]:
    cursor = Cursor(content, 5)
    if (level := cursor.number()) == CUSTOM:
        width, height, count = cursor.number() + 1, cursor.number() + 1, cursor.number(2)
    elif level in LEVELS:
        width, height, count = LEVELS[level]
    else:
        raise FormatError(tr("it is no Arbiter replay"))
    setup = laid(width, height, [(x, y) for y, x in cursor.points(count, 1)])
    header = HEADER.search(content, cursor.at)
    first = header and FIRST_EVENT.search(content, header.end())
    if header is None or first is None:
        raise FormatError(tr("it is cut off, or is no Arbiter replay"))
    player = PLAYER.search(content[-1000:])
    events = _events(Cursor(content, first.start()))
    return [simulate(setup, events, player[1] if player else b"", marks=header[1][0] == MARKS_ON)]


def _events(cursor: Cursor) -> Iterator[Event]:
    """Seconds count from 1, so a second 0 ends the events."""
    while True:
        kind, x_high, second_low, x_low, hundredths, y_high, second_high, y_low = cursor.take(8)
        if not (second := second_high << 8 | second_low):
            return
        x, y = (x_high << 8 | x_low) // CELL, (y_high << 8 | y_low) // CELL
        yield Event(1000 * second + 10 * hundredths, KINDS.get(kind, Kind.MOVE), x, y)
