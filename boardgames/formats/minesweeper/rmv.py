"""`.rmv`: Viennasweeper's replays, versions 1 and 2."""

from collections.abc import Iterator
from itertools import chain

from boardgames.errors import FormatError
from boardgames.formats.binary import Cursor
from boardgames.formats.kinds import FORMATS
from boardgames.formats.minesweeper.mbf import read_board
from boardgames.formats.minesweeper.simulator import NUMBERED, Event, Kind, simulate
from boardgames.formats.saved import SavedGame
from boardgames.support.language import tr

SIGNATURE = FORMATS[".rmv"].signature
FRAME = (12, 56)  # Version 1 counts pixels from the window's corner.
SMALL_MOVE = 28
ENDS = range(15, 18)
BOARD_CHANGES = range(9, 28)


def read(content: bytes) -> list[SavedGame]:
    cursor = Cursor(content)
    if cursor.take(4) != SIGNATURE:
        raise FormatError(tr("it is no Viennasweeper replay"))
    if (version := cursor.number(2)) not in (1, 2):
        raise FormatError(tr("it is RMV version {0}, and only 1 and 2 are known").format(version))
    cursor.take(4 if version == 1 else 6)
    result = cursor.number(2) if version == 1 else 0
    program, player, board, flags, properties = (cursor.number(2) for _ in range(5))
    extensions = cursor.number(2) if version == 2 else 0
    cursor.take(6 + result + program)
    fields = Cursor(cursor.take(player))
    name = fields.counted() if fields.number(2) else b""
    setup = read_board(Cursor(cursor.take(board), 4))
    flagged = cursor.points(cursor.number(2)) if flags else []
    settings = Cursor(cursor.take(properties))
    marks = bool(settings.number())
    cell = settings.take(6)[-1] if version == 2 else 16
    cursor.take(extensions)
    if not cell:
        raise FormatError(tr("its cells have no size"))
    early = [Event(0, Kind.EARLY_FLAG, *point) for point in flagged]
    unrecorded = Event(0, Kind.LEFT_DOWN, 0, 0)
    events = chain(early, [unrecorded], _events(cursor, version, cell))
    return [simulate(setup, events, name, marks=marks)]


def _events(cursor: Cursor, version: int, cell: int) -> Iterator[Event]:
    ms = x = y = 0
    left, top = FRAME if version == 1 else (0, 0)
    while (code := cursor.number()) not in ENDS:
        if 1 <= code <= 7:
            ms, _buttons = cursor.number(3), cursor.number()
            x, y = cursor.number(2, signed=True) - left, cursor.number(2, signed=True) - top
            yield Event(ms, NUMBERED[code], x // cell, y // cell)
        elif code == SMALL_MOVE:
            ms += cursor.take(2)[0]  # Every click states its own place.
            yield Event(ms, Kind.MOVE, x // cell, y // cell)
        elif code == 0 or code in BOARD_CHANGES:
            cursor.take(2 if code else 4)
        else:
            raise FormatError(tr("it has an unknown event at byte {0}").format(cursor.at - 1))
