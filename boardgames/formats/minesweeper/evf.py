"""`.evf`: the open replay format. Versions 0 to 4 are read, and 4 is written."""

import struct
from collections.abc import Iterator

from boardgames import __version__
from boardgames.core.game import Record
from boardgames.errors import FormatError
from boardgames.formats.binary import Cursor
from boardgames.formats.minesweeper.mbf import laid, layout_of
from boardgames.formats.minesweeper.simulator import NUMBERED, Event, Kind, simulate
from boardgames.formats.saved import SavedGame, Written
from boardgames.minesweeper import Chord, Minesweeper, Outcome, Question, Reveal
from boardgames.minesweeper.figures import bbbv
from boardgames.support.language import tr

VERSION = 4
CELL = 16
WON, CONVERTED, NO_MARKS = 0x80, 0x08, 0x80
MOUSE = range(1, 13)
WAIT = 255
SPECIAL_MODES = 11  # From here on, chords or flags spread by themselves.
CODES = {kind: code for code, kind in NUMBERED.items()}
CLICKS = {Reveal: (Kind.LEFT_DOWN, Kind.LEFT_UP), Chord: (Kind.MIDDLE_DOWN, Kind.MIDDLE_UP)}


def read(content: bytes) -> list[SavedGame]:
    cursor = Cursor(content)
    version, summary = cursor.take(2)
    if version > VERSION:
        raise FormatError(tr("it is no EVF replay of the versions 0 to {0}").format(VERSION))
    cursor.take(version >= 3)
    height, width, count, cell, mode, _bbbv = struct.unpack(">BBHBHH", cursor.take(9))
    if version == VERSION:
        cursor.take(22)
        player = [cursor.ended() for _ in range(6 if summary & CONVERTED else 4)][-3]
        cursor.counted(2)
    else:
        cursor.take(3)
        player = [cursor.ended() for _ in range(8 if version >= 2 else 7)][1]
    bits = cursor.take((width * height + 7) // 8)
    mines = [
        (at % width, at // width) for at in range(width * height) if bits[at // 8] << at % 8 & 128
    ]
    if len(mines) != count or not cell:
        raise FormatError(tr("it is garbled, or is no EVF replay"))
    events = (_relative_events if version == VERSION else _absolute_events)(cursor, cell)
    # The format's own library plays every file without question marks, whatever its settings say.
    saved = simulate(laid(width, height, mines), events, player, marks=False)
    special = tr("it was played with recursive chords or flags, so it may not replay as it went")
    return [saved._replace(notes=(special,) * (mode >= SPECIAL_MODES))]


def _absolute_events(cursor: Cursor, cell: int) -> Iterator[Event]:
    while (code := cursor.number()) in MOUSE:
        ms = cursor.number(3)
        yield Event(ms, NUMBERED[code], cursor.number(2) // cell, cursor.number(2) // cell)
    if code not in (0, 255):
        raise FormatError(tr("it has an unknown event at byte {0}").format(cursor.at - 1))


def _relative_events(cursor: Cursor, cell: int) -> Iterator[Event]:
    for _metric in range(cursor.number(2)):
        cursor.ended()
    ms = x = y = 0
    while code := cursor.number():
        ms += cursor.number(2 if code == WAIT else 1)
        if code in MOUSE:
            x, y = x + cursor.number(2, signed=True), y + cursor.number(2, signed=True)
            yield Event(ms, NUMBERED[code], x // cell, y // cell)
        elif 100 <= code <= 201:  # A change of the board, or a metric's number or text.
            cursor.take(10 if code == 200 else 2)
            if code == 201:
                cursor.ended()
        elif not (81 <= code <= 99 or code == WAIT):
            raise FormatError(tr("it has an unknown event at byte {0}").format(cursor.at - 2))
    cursor.counted(2)


def write(saved: SavedGame) -> Written:
    setup, moves = saved.record.setup, saved.record.moves
    layout, (width, height) = layout_of(setup), setup.size
    game = Minesweeper.from_record(Record(setup))
    events = list(_clicks(game, saved))
    if (ms := events[-1].ms) >= 2**32:
        raise FormatError(tr("it lasts longer than the 49 days that EVF can hold"))
    head = bytes([VERSION, WON * (game.outcome is Outcome.WON), NO_MARKS, height, width])
    head += struct.pack(">HBHHI2s16x", setup.mines, CELL, 0, bbbv(setup.size, layout), ms, b"XX")
    texts = [f"boardgames {__version__}", "".join(saved.players), "", ""]
    bits = bytearray((width * height + 7) // 8)
    for x, y in layout:
        bits[(y * width + x) // 8] |= 128 >> (y * width + x) % 8
    body = "\0".join(texts).encode() + bytes(3) + bits + bytes(2) + b"".join(_packed(events))
    has_marks = any(isinstance(move, Question) for move in moves)
    return Written(head + body + bytes(3), [tr("question marks")] * has_marks)


def _clicks(game: Minesweeper, saved: SavedGame) -> Iterator[Event]:
    yield (last := Event(0, Kind.MOVE, 0, 0))
    for move in saved.record.moves:
        was_flagged = game.cell(move.x, move.y).is_flagged
        game.play(move)
        # A question mark matters only where it replaces a flag.
        if not isinstance(move, Question) or was_flagged != game.cell(move.x, move.y).is_flagged:
            for kind in CLICKS.get(type(move), (Kind.RIGHT_DOWN, Kind.RIGHT_UP)):
                yield (last := Event(max(last.ms, move.ms), kind, move.x, move.y))
    if saved.ms > last.ms and not game.is_over:
        yield last._replace(ms=saved.ms, kind=Kind.MOVE)


def _packed(events: list[Event]) -> Iterator[bytes]:
    ms = x = y = 0
    for event in events:
        while event.ms - ms > 255:
            wait = min(event.ms - ms, 65535)
            ms += wait
            yield struct.pack(">BH", WAIT, wait)
        across, down = event.x * CELL + CELL // 2, event.y * CELL + CELL // 2
        yield struct.pack(">BBhh", CODES[event.kind], event.ms - ms, across - x, down - y)
        ms, x, y = event.ms, across, down
