"""`.rmv`: Viennasweeper's replays, versions 1 and 2."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.core.trace import Action, MouseEvent
from boardgames.errors import FormatError
from boardgames.formats.binary import Cursor
from boardgames.formats.dates import from_timestamp
from boardgames.formats.kinds import FORMATS
from boardgames.formats.minesweeper.boards import read_board
from boardgames.formats.minesweeper.replay import Replay, text_of
from boardgames.formats.minesweeper.simulator import NUMBERED
from boardgames.formats.saved import SavedGame
from boardgames.formats.source import Source
from boardgames.support.language import tr

SIGNATURE = FORMATS[".rmv"].signature
VERSIONS = (1, 2)
COPYRIGHT = re.compile(rb"Copyright|\(c\)")
FRAME = (12, 56)  # Version 1 counts pixels from the window's corner.
FILE_SIZE_BYTES = 4
CLONE_BYTES = 2  # Version 2 numbers the program that wrote it, and that program's version.
TIMESTAMP_BYTES = 4
MICROSECONDS = 1_000_000
MODE_OFFSET = 2  # Within the properties.
CELL_SIZE_OFFSET = 6  # Within those of version 2.
PLAYER_DETAILS = ("nickname", "country", "token")  # They follow the name.

# The codes of the events.
TIMESTAMP = 0
MOUSE_EVENTS = range(1, 8)
BOARD_CHANGES = range(9, 28)
LOST, WON, STOPPED = range(15, 18)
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


def read(source: Source) -> list[SavedGame]:
    """Read a Viennasweeper replay, and play its mouse events into a game."""
    cursor = Cursor(source.content)
    if cursor.take(len(SIGNATURE)) != SIGNATURE:
        raise FormatError(tr("it is no Viennasweeper replay"))
    version = cursor.number(2)
    if version not in VERSIONS:
        raise FormatError(tr("it is RMV version {0}, and only 1 and 2 are known").format(version))
    lengths = _read_lengths(cursor, version)
    replay = Replay(source.progress)
    cursor.skip(lengths.result)
    program = COPYRIGHT.split(cursor.take(lengths.program))[0]
    replay.add_detail("program", text_of(program))
    _read_player(replay, Cursor(cursor.take(lengths.player)))
    board = Cursor(cursor.take(lengths.board))
    replay.date = from_timestamp(MICROSECONDS * board.number(TIMESTAMP_BYTES))
    setup = read_board(board)
    flagged = cursor.points(cursor.number(2)) if lengths.early_flags else []
    properties = cursor.take(lengths.properties)
    replay.question_marks = bool(Cursor(properties).number())
    replay.set_mode(Cursor(properties, MODE_OFFSET).number())
    if version == 2:
        replay.cell_pixels = Cursor(properties, CELL_SIZE_OFFSET).number()
    cursor.skip(lengths.extensions)
    if not replay.cell_pixels:
        raise FormatError(tr("its cells have no size"))
    return [replay.finish(setup, _events(cursor, version, flagged, replay))]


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


def _read_player(replay: Replay, section: Cursor) -> None:
    texts = [section.length_prefixed() for _ in range(section.number(2))]
    replay.players = [text_of(name) for name in texts[:1]]
    for detail, text in zip(PLAYER_DETAILS, texts[1:], strict=False):
        replay.add_detail(detail, text_of(text))


def _events(
    cursor: Cursor, version: int, flagged: list[Point], replay: Replay
) -> Iterator[MouseEvent]:
    for column, row in flagged:
        x, y = column * replay.cell_pixels, row * replay.cell_pixels
        yield MouseEvent(0, Action.EARLY_FLAG, x, y)
    for index, event in enumerate(_recorded_events(cursor, version, replay)):
        if index == 0:  # The first press is not recorded.
            yield event._replace(action=Action.LEFT_DOWN)
        yield event


def _recorded_events(cursor: Cursor, version: int, replay: Replay) -> Iterator[MouseEvent]:
    ms = x = y = 0
    left, top = FRAME if version == 1 else (0, 0)
    while (code := cursor.number()) not in (LOST, WON, STOPPED):
        if code in MOUSE_EVENTS:
            ms = cursor.number(3)
            _buttons = cursor.number()
            x = cursor.number(2, signed=True) - left
            y = cursor.number(2, signed=True) - top
            yield MouseEvent(ms, NUMBERED[code], x, y)
        elif code == SMALL_MOVE:
            elapsed, step = cursor.take(2)
            across, down = divmod(step, 16)
            ms, x, y = ms + elapsed, x + _signed(across), y + _signed(down)
            yield MouseEvent(ms, Action.MOVE, x, y)
        elif code == TIMESTAMP:
            cursor.skip(TIMESTAMP_BYTES)
        elif code in BOARD_CHANGES:
            _column, _row = cursor.take(2)
        else:
            raise FormatError(tr("it has an unknown event at byte {0}").format(cursor.offset - 1))
    replay.is_said_won = code == WON


def _signed(nibble: int) -> int:
    """Four bits in two's complement."""
    return nibble - 16 if nibble >= 8 else nibble
