"""`.evf`: the open replay format. This reads versions 0 to 4, and `evf_writer` writes 4."""

from collections.abc import Iterator

from boardgames.core.grid import Point
from boardgames.core.trace import MouseEvent
from boardgames.errors import FormatError
from boardgames.formats.binary import Cursor
from boardgames.formats.dates import from_timestamp
from boardgames.formats.decoding import decode
from boardgames.formats.minesweeper import evf_layout as layout
from boardgames.formats.minesweeper.boards import setup_with_mines
from boardgames.formats.minesweeper.evf_writer import write
from boardgames.formats.minesweeper.replay import Replay, text_of
from boardgames.formats.minesweeper.simulator import NUMBERED
from boardgames.formats.saved import SavedGame
from boardgames.formats.source import Source
from boardgames.support.language import tr

__all__ = ["read", "write"]

FIRST_WITH_DEVICE_ID = 2
FIRST_WITH_SETTINGS = 3
LONGEST_TIMESTAMP = 20  # In digits.
OLD_CHECKSUM_BYTES = 32

# The codes of the events.
END_WITHOUT_CHECKSUM = 255  # Before version 4.
MOUSE_EVENTS = range(1, 13)
GAME_STATES = range(81, 100)
BOARD_CHANGES = range(100, 200)
NUMBER_METRIC = 200
TEXT_METRIC = 201

METRIC_INDEX_BYTES = 2
METRIC_NUMBER_BYTES = 8


def read(source: Source) -> list[SavedGame]:
    """Read an EVF replay of any version, and play its mouse events into a game."""
    cursor = Cursor(source.content)
    version, summary = cursor.take(2)
    if version > layout.VERSION:
        raise FormatError(tr("it is no EVF replay of the versions 0 to {0}").format(layout.VERSION))
    # The format's own library plays every file without question marks, whatever its settings say.
    settings = cursor.number() if version >= FIRST_WITH_SETTINGS else 0
    fields = layout.BOARD_FIELDS.unpack(cursor.take(layout.BOARD_FIELDS.size))
    height, width, mine_count, cell_pixels, mode, _bbbv = fields
    replay = Replay(source.progress)
    replay.cell_pixels = cell_pixels
    replay.set_mode(mode)
    chosen = (name for flag, name in layout.SETTINGS.items() if settings & flag)
    replay.add_detail("settings", ", ".join(chosen))
    if summary & layout.WON:
        replay.is_said_won = True
        replay.assisted = replay.assisted or not summary & layout.FAIR
    if version == layout.VERSION:
        _read_facts(replay, cursor, is_converted=bool(summary & layout.CONVERTED))
    else:
        _read_old_facts(replay, cursor, version)
    mines = _read_mines(cursor, width, height)
    if len(mines) != mine_count or not cell_pixels:
        raise FormatError(tr("it is garbled, or is no EVF replay"))
    read_events = _relative_events if version == layout.VERSION else _absolute_events
    return [replay.finish(setup_with_mines(width, height, mines), read_events(replay, cursor))]


def _read_facts(replay: Replay, cursor: Cursor, *, is_converted: bool) -> None:
    """The rest of a header of version 4."""
    _ms, country, start, _end = layout.PLAY_FIELDS.unpack(cursor.take(layout.PLAY_FIELDS.size))
    names = ["program", "player", "competition", "unique id"]
    if is_converted:
        names = ["program", "converter", "encoding", "player", "competition", "unique id"]
    texts = {name: cursor.nul_terminated() for name in names}
    texts |= {"country": country, "device id": cursor.length_prefixed(2)}
    replay.date = from_timestamp(start)
    _take_texts(replay, texts)


def _read_old_facts(replay: Replay, cursor: Cursor, version: int) -> None:
    """The rest of a header before version 4."""
    _ms = cursor.number(3)
    names = ["program", "player", "competition", "unique id", "start", "end", "country"]
    if version >= FIRST_WITH_DEVICE_ID:
        names.append("device id")
    texts = {name: cursor.nul_terminated() for name in names}
    start = texts["start"]
    if start.isdigit() and len(start) <= LONGEST_TIMESTAMP:
        replay.date = from_timestamp(int(start))
    else:  # A converted file has it as its source did.
        replay.set_date(text_of(start))
    _take_texts(replay, texts)


def _take_texts(replay: Replay, texts: dict[str, bytes]) -> None:
    encoding = text_of(texts.get("encoding", b"")) or "utf-8"
    replay.players = [decode(texts["player"], encoding)]
    replay.event = decode(texts["competition"], encoding)
    replay.add_detail("unique id", decode(texts["unique id"], encoding))
    replay.add_detail("program", text_of(texts["program"]))
    replay.add_detail("country", text_of(texts["country"]).replace(layout.UNKNOWN_COUNTRY, ""))
    replay.add_detail("device id", texts.get("device id", b"").hex())


def _read_mines(cursor: Cursor, width: int, height: int) -> list[Point]:
    bitmap = cursor.take(layout.bitmap_bytes(width, height))
    mines = []
    for y in range(height):
        for x in range(width):
            index, mask = layout.bit_of(x, y, width)
            if bitmap[index] & mask:
                mines.append((x, y))
    return mines


def _absolute_events(replay: Replay, cursor: Cursor) -> Iterator[MouseEvent]:
    """Before version 4, each event states its time and its place."""
    while (code := cursor.number()) in MOUSE_EVENTS:
        ms = cursor.number(3)
        x = cursor.number(2)
        y = cursor.number(2)
        yield MouseEvent(ms, NUMBERED[code], x, y)
    if code == layout.END:
        replay.add_detail("checksum", cursor.content[cursor.offset :][:OLD_CHECKSUM_BYTES].hex())
    elif code != END_WITHOUT_CHECKSUM:
        raise FormatError(tr("it has an unknown event at byte {0}").format(cursor.offset - 1))


def _relative_events(replay: Replay, cursor: Cursor) -> Iterator[MouseEvent]:
    """In version 4, each event states how its time and its place differ from the last."""
    if [cursor.nul_terminated() for _ in range(cursor.number(2))]:
        replay.notes.append(tr("the figures that its program added to it are left out"))
    ms = x = y = 0
    while (code := cursor.number()) != layout.END:
        code_offset = cursor.offset - 1
        ms += cursor.number(2 if code == layout.WAIT else 1)
        if code in MOUSE_EVENTS:
            x += cursor.number(2, signed=True)
            y += cursor.number(2, signed=True)
            yield MouseEvent(ms, NUMBERED[code], x, y)
        elif code in BOARD_CHANGES:
            _cell = cursor.take(2)
        elif code == NUMBER_METRIC:
            cursor.skip(METRIC_INDEX_BYTES + METRIC_NUMBER_BYTES)
        elif code == TEXT_METRIC:
            cursor.skip(METRIC_INDEX_BYTES)
            cursor.nul_terminated()
        elif code != layout.WAIT and code not in GAME_STATES:
            raise FormatError(tr("it has an unknown event at byte {0}").format(code_offset))
    replay.add_detail("checksum", cursor.length_prefixed(2).hex())
