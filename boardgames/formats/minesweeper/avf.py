"""`.avf`: Minesweeper Arbiter's replays."""

import re
from collections.abc import Iterator

from boardgames.core.trace import Action, MouseEvent
from boardgames.errors import FormatError
from boardgames.formats.binary import Cursor
from boardgames.formats.minesweeper import modes
from boardgames.formats.minesweeper.boards import setup_with_mines
from boardgames.formats.minesweeper.replay import Replay, text_of
from boardgames.formats.saved import SavedGame
from boardgames.formats.source import Source
from boardgames.support.language import tr

LEVEL_OFFSET = 5
# The width, height and mines of Beginner, Intermediate and Expert, by their codes.
LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
CUSTOM_LEVEL = 6
MARKS_ON = bytes([17])
EVENT_BYTES = 8
FOOTER_BYTES = 1000  # The player's name lies within so many bytes of the end.
ACTIONS = {
    3: Action.LEFT_DOWN,
    5: Action.LEFT_UP,
    21: Action.LEFT_UP,
    9: Action.RIGHT_DOWN,
    17: Action.RIGHT_UP,
    145: Action.RIGHT_UP,
    33: Action.MIDDLE_DOWN,
    65: Action.MIDDLE_UP,
    193: Action.MIDDLE_UP,
    11: Action.SHIFT_DOWN,
}
# A lone bracket can occur in the bytes before the header. Its written times can be wrong.
HEADER = re.compile(rb"(?P<marks>.).\[[0-3]\|(?P<fields>[^\]]{0,200})\]", re.DOTALL)
FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)  # In second 1, and near the left.
START = re.compile(rb"\d\d?\.\d\d?\.\d{4}(?:\.\d\d?:\d\d?:\d\d?)?")
FOOTER = re.compile(
    rb"(?:Skin:(?P<skin>[^\r]{0,50}))?\r(?P<name>[^\r]{0,200})"
    rb"\r(?P<program>Minesweeper Arbiter(?: \d+(?:\.\d+)*)?)"
)


def read(source: Source) -> list[SavedGame]:
    """Read an Arbiter replay, and play its mouse events into a game."""
    content = source.content
    cursor = Cursor(content, LEVEL_OFFSET)
    width, height, mine_count = _read_level(cursor)
    mines = [(x, y) for y, x in cursor.points(mine_count, origin=1)]
    setup = setup_with_mines(width, height, mines)
    header = HEADER.search(content, cursor.offset)
    first_event = FIRST_EVENT.search(content, header.end()) if header else None
    if header is None or first_event is None:
        raise FormatError(tr("it is cut off, or is no Arbiter replay"))
    replay = Replay(source.progress)
    replay.question_marks = header["marks"] == MARKS_ON
    replay.set_mode(modes.STANDARD)  # Arbiter has no field for another.
    if start := START.search(header["fields"]):
        replay.set_date(start[0].decode())
    if footer := FOOTER.search(content[-FOOTER_BYTES:]):
        replay.players = [text_of(footer["name"])]
        replay.add_detail("program", text_of(footer["program"]))
        replay.add_detail("skin", text_of(footer["skin"] or b""))
    return [replay.finish(setup, _events(Cursor(content, first_event.start())))]


def _read_level(cursor: Cursor) -> tuple[int, int, int]:
    level = cursor.number()
    if level in LEVELS:
        return LEVELS[level]
    if level != CUSTOM_LEVEL:
        raise FormatError(tr("it is no Arbiter replay"))
    last_column, last_row = cursor.take(2)
    return last_column + 1, last_row + 1, cursor.number(2)


def _events(cursor: Cursor) -> Iterator[MouseEvent]:
    while True:
        fields = cursor.take(EVENT_BYTES)
        code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low = fields
        second = second_high << 8 | second_low
        if second == 0:  # Seconds count from 1, so this ends the events.
            return
        ms = 1000 * (second - 1) + 10 * hundredths
        action = ACTIONS.get(code, Action.MOVE)
        yield MouseEvent(ms, action, x_high << 8 | x_low, y_high << 8 | y_low)
