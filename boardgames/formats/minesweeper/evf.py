"""`.evf`: the open replay format. Versions 0 to 4 are read, and 4 is written."""

import struct
from collections.abc import Iterator

from boardgames import __version__
from boardgames.core.game import Record
from boardgames.core.grid import Point
from boardgames.errors import FormatError
from boardgames.formats.binary import Cursor
from boardgames.formats.minesweeper.boards import CELL_PIXELS, layout_of, setup_with_mines
from boardgames.formats.minesweeper.simulator import NUMBERED, Event, Kind, simulate
from boardgames.formats.saved import SavedGame, Written
from boardgames.minesweeper import Chord, Minesweeper, Outcome, Question, Reveal
from boardgames.minesweeper.figures import bbbv
from boardgames.support.language import tr

VERSION = 4
FIRST_WITH_DEVICE_ID = 2
FIRST_WITH_SETTINGS = 3

# The header. Its fields: height, width, mines, a cell's pixels, the mode of play, 3BV.
BOARD_FIELDS = struct.Struct(">BBHBHH")
# Then in version 4: the duration in ms, the country, and the times of the start and the end.
PLAY_FIELDS = struct.Struct(">I2sQQ")
WON = 0x80  # In the summary byte.
CONVERTED = 0x08  # In the summary byte.
NO_MARKS = 0x80  # In the settings byte.
STANDARD_MODE = 0
FIRST_RECURSIVE_MODE = 11  # From here on, chords or flags spread by themselves.
UNKNOWN_COUNTRY = b"XX"
LONGEST_DURATION_MS = 2**32 - 1

# The codes of the events.
END = 0
END_WITHOUT_CHECKSUM = 255  # Before version 4.
MOUSE_EVENTS = range(1, 13)
GAME_STATES = range(81, 100)
BOARD_CHANGES = range(100, 200)
NUMBER_METRIC = 200
TEXT_METRIC = 201
WAIT = 255
CODES = {kind: code for code, kind in NUMBERED.items()}

METRIC_INDEX_BYTES = 2
METRIC_NUMBER_BYTES = 8
LONGEST_STEP_MS = 255  # More time between two events takes a `WAIT`.
LONGEST_WAIT_MS = 65_535
CLICKS = {Reveal: (Kind.LEFT_DOWN, Kind.LEFT_UP), Chord: (Kind.MIDDLE_DOWN, Kind.MIDDLE_UP)}
RIGHT_CLICK = (Kind.RIGHT_DOWN, Kind.RIGHT_UP)


def read(content: bytes) -> list[SavedGame]:
    """Read an EVF replay of any version, and play its mouse events into a game."""
    cursor = Cursor(content)
    version, summary = cursor.take(2)
    if version > VERSION:
        raise FormatError(tr("it is no EVF replay of the versions 0 to {0}").format(VERSION))
    if version >= FIRST_WITH_SETTINGS:
        _settings = cursor.number()
    fields = BOARD_FIELDS.unpack(cursor.take(BOARD_FIELDS.size))
    height, width, mine_count, cell_pixels, mode, _bbbv = fields
    if version == VERSION:
        player = _read_player(cursor, is_converted=bool(summary & CONVERTED))
    else:
        player = _read_old_player(cursor, version)
    mines = _read_mines(cursor, width, height)
    if len(mines) != mine_count or not cell_pixels:
        raise FormatError(tr("it is garbled, or is no EVF replay"))
    read_events = _relative_events if version == VERSION else _absolute_events
    setup = setup_with_mines(width, height, mines)
    # The format's own library plays every file without question marks, whatever its settings say.
    saved = simulate(setup, read_events(cursor, cell_pixels), player, marks=False)
    if mode >= FIRST_RECURSIVE_MODE:
        note = tr("it was played with recursive chords or flags, so it may not replay as it went")
        saved = saved._replace(notes=(note,))
    return [saved]


def _read_player(cursor: Cursor, *, is_converted: bool) -> bytes:
    """Read the rest of a header of version 4, and return the player's name from it."""
    cursor.skip(PLAY_FIELDS.size)
    names = ["program", "player", "competition", "unique id"]
    if is_converted:
        names = ["program", "converter", "encoding", "player", "competition", "unique id"]
    texts = {name: cursor.nul_terminated() for name in names}
    _device_id = cursor.length_prefixed(2)
    return texts["player"]


def _read_old_player(cursor: Cursor, version: int) -> bytes:
    """Read the rest of a header before version 4, and return the player's name from it."""
    _duration_ms = cursor.number(3)
    names = ["program", "player", "competition", "unique id", "start", "end", "country"]
    if version >= FIRST_WITH_DEVICE_ID:
        names.append("device id")
    texts = {name: cursor.nul_terminated() for name in names}
    return texts["player"]


def _read_mines(cursor: Cursor, width: int, height: int) -> list[Point]:
    bitmap = cursor.take(_bitmap_bytes(width, height))
    mines = []
    for y in range(height):
        for x in range(width):
            index, mask = _bit_of(x, y, width)
            if bitmap[index] & mask:
                mines.append((x, y))
    return mines


def _bitmap_bytes(width: int, height: int) -> int:
    return (width * height + 7) // 8


def _bit_of(x: int, y: int, width: int) -> tuple[int, int]:
    """A cell's byte and mask in the bitmap of mines, which runs row after row, high bit first."""
    index, bit = divmod(y * width + x, 8)
    return index, 0x80 >> bit


def _absolute_events(cursor: Cursor, cell_pixels: int) -> Iterator[Event]:
    """Before version 4, each event states its time and its place."""
    while (code := cursor.number()) in MOUSE_EVENTS:
        ms = cursor.number(3)
        x = cursor.number(2)
        y = cursor.number(2)
        yield Event(ms, NUMBERED[code], x // cell_pixels, y // cell_pixels)
    if code not in (END, END_WITHOUT_CHECKSUM):
        raise FormatError(tr("it has an unknown event at byte {0}").format(cursor.offset - 1))


def _relative_events(cursor: Cursor, cell_pixels: int) -> Iterator[Event]:
    """In version 4, each event states how its time and its place differ from the last."""
    for _ in range(cursor.number(2)):
        _metric_name = cursor.nul_terminated()
    ms = x = y = 0
    while (code := cursor.number()) != END:
        code_offset = cursor.offset - 1
        ms += cursor.number(2 if code == WAIT else 1)
        if code in MOUSE_EVENTS:
            x += cursor.number(2, signed=True)
            y += cursor.number(2, signed=True)
            yield Event(ms, NUMBERED[code], x // cell_pixels, y // cell_pixels)
        elif code in BOARD_CHANGES:
            _cell = cursor.take(2)
        elif code == NUMBER_METRIC:
            cursor.skip(METRIC_INDEX_BYTES + METRIC_NUMBER_BYTES)
        elif code == TEXT_METRIC:
            cursor.skip(METRIC_INDEX_BYTES)
            cursor.nul_terminated()
        elif code != WAIT and code not in GAME_STATES:
            raise FormatError(tr("it has an unknown event at byte {0}").format(code_offset))
    _checksum = cursor.length_prefixed(2)


def write(saved: SavedGame) -> Written:
    """Write a game as an EVF replay of version 4, with a click for each move."""
    setup = saved.record.setup
    layout = layout_of(setup)
    width, height = setup.size
    game = Minesweeper.from_record(Record(setup))
    events = _play_as_clicks(game, saved)
    duration_ms = events[-1].ms
    if duration_ms > LONGEST_DURATION_MS:
        raise FormatError(tr("it lasts longer than the 49 days that EVF can hold"))
    summary = WON if game.outcome is Outcome.WON else 0
    board_bbbv = bbbv(setup.size, layout)
    # The program, the player, the competition and a unique id.
    texts = [f"boardgames {__version__}", "".join(saved.players), "", ""]
    empty = bytes(2)  # A length of 0.
    parts = [
        bytes([VERSION, summary, NO_MARKS]),
        BOARD_FIELDS.pack(height, width, setup.mines, CELL_PIXELS, STANDARD_MODE, board_bbbv),
        PLAY_FIELDS.pack(duration_ms, UNKNOWN_COUNTRY, 0, 0),
        *(f"{text}\0".encode() for text in texts),
        empty,  # The device id.
        _bitmap(layout, width, height),
        empty,  # The names of metrics.
        *_packed(events),
        bytes([END]),
        empty,  # The checksum.
    ]
    has_marks = any(isinstance(move, Question) for move in saved.record.moves)
    return Written(b"".join(parts), [tr("question marks")] if has_marks else [])


def _bitmap(layout: frozenset[Point], width: int, height: int) -> bytes:
    bitmap = bytearray(_bitmap_bytes(width, height))
    for x, y in layout:
        index, mask = _bit_of(x, y, width)
        bitmap[index] |= mask
    return bytes(bitmap)


def _play_as_clicks(game: Minesweeper, saved: SavedGame) -> list[Event]:
    """Play the saved moves in a new `game`, and return the mouse events that would make them."""
    events = [Event(0, Kind.MOVE, 0, 0)]  # ms_toollib aborts unless an event comes at once.
    for move in saved.record.moves:
        was_flagged = game.cell(move.x, move.y).is_flagged
        game.play(move)
        # A question mark matters only where it replaces a flag.
        if not isinstance(move, Question) or was_flagged != game.cell(move.x, move.y).is_flagged:
            ms = max(events[-1].ms, move.ms)
            for kind in CLICKS.get(type(move), RIGHT_CLICK):
                events.append(Event(ms, kind, move.x, move.y))
    last = events[-1]
    if saved.ms > last.ms and not game.is_over:
        events.append(Event(saved.ms, Kind.MOVE, last.x, last.y))
    return events


def _packed(events: list[Event]) -> Iterator[bytes]:
    """The events as version 4 holds them, each in the middle of its cell."""
    ms = last_x = last_y = 0
    for event in events:
        while event.ms - ms > LONGEST_STEP_MS:
            wait = min(event.ms - ms, LONGEST_WAIT_MS)
            ms += wait
            yield struct.pack(">BH", WAIT, wait)
        x = event.x * CELL_PIXELS + CELL_PIXELS // 2
        y = event.y * CELL_PIXELS + CELL_PIXELS // 2
        yield struct.pack(">BBhh", CODES[event.kind], event.ms - ms, x - last_x, y - last_y)
        ms = event.ms
        last_x, last_y = x, y
