"""`.mvf`: Minesweeper Clone's replays, which are samples of the mouse's state.

There are three layouts. Up to version 0.96 the samples are plain. Version 0.97, and the newest
versions of 2006 and 2007, pack each sample into bits and shuffle those by a key in the file.
"""

from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt
from typing import NamedTuple

from boardgames.core.trace import Action, MouseEvent
from boardgames.errors import FormatError
from boardgames.formats.binary import Cursor
from boardgames.formats.kinds import FORMATS
from boardgames.formats.minesweeper import modes
from boardgames.formats.minesweeper.boards import read_board
from boardgames.formats.minesweeper.replay import Replay, text_of
from boardgames.formats.saved import SavedGame
from boardgames.formats.source import Source
from boardgames.support.language import tr

SIGNATURE = FORMATS[".mvf"].signature
YEAR_OFFSET = 27  # Of the last digit of the year of the program's release.
YEARS = (b"5", b"6", b"7", b"8")
NEWEST_YEARS = (b"6", b"7")  # The others have the layout of 0.97.
DATE_OFFSET = 74
NEWEST_DATE_OFFSET = 71
MODES = {1: modes.STANDARD, 2: modes.DENSITY, 3: modes.UPK, 4: modes.CHEAT}
MARKS_OFFSET = 96
NEWEST_MARKS_OFFSET = 83
NEWEST_MARGIN = 32  # The newest layout counts pixels from so far outside the board.
DIGITS_PER_WAVE = 8

# The oldest layout, which starts with the size of one of the three levels.
OLDEST_STARTS = (bytes([8, 8]), bytes([16, 16]), bytes([30, 16]))
PLAIN_SAMPLE_BYTES = 8
DURATION_BYTES = 3
NAME_BYTES = 100
LONG_CHECKSUM_BYTES = 22  # It has a zero at each end.
SHORT_CHECKSUM_BYTES = 10  # It is all digits.


class _Buttons(NamedTuple):
    """Which buttons are held."""

    left: bool = False
    right: bool = False
    middle: bool = False


PRESSES = (Action.LEFT_DOWN, Action.RIGHT_DOWN, Action.MIDDLE_DOWN)
RELEASES = (Action.LEFT_UP, Action.RIGHT_UP, Action.MIDDLE_UP)


class _Sample(NamedTuple):
    """The mouse at one moment, with its place in pixels."""

    ms: int
    x: int
    y: int
    buttons: _Buttons


def read(source: Source) -> list[SavedGame]:
    """Read a Minesweeper Clone replay of any layout, and play its samples into a game."""
    content = source.content
    replay = Replay(source.progress)
    replay.add_detail("program", "Minesweeper Clone")
    if not content.startswith(SIGNATURE):
        return [_read_oldest(content, replay)]
    year = content[YEAR_OFFSET : YEAR_OFFSET + 1]
    if year not in YEARS:
        raise FormatError(tr("it is cut off, or from an unknown version of Minesweeper Clone"))
    is_newest = year in NEWEST_YEARS
    cursor = Cursor(content, NEWEST_MARKS_OFFSET if is_newest else MARKS_OFFSET)
    replay.question_marks = bool(cursor.number())
    setup = read_board(cursor, origin=1)
    replay.players = [text_of(cursor.length_prefixed())]
    _read_date_and_mode(replay, Cursor(content, NEWEST_DATE_OFFSET if is_newest else DATE_OFFSET))
    return [replay.finish(setup, _events(_shuffled_samples(cursor, is_newest)))]


def _read_date_and_mode(replay: Replay, cursor: Cursor) -> None:
    month, day = cursor.take(2)
    year = cursor.number(2)
    hour, minute, second, _level, mode = cursor.take(5)
    if year:
        replay.set_date(f"{year}-{month}-{day} {hour}:{minute}:{second}")
    if mode in MODES:
        replay.set_mode(MODES[mode])


def _shuffled_samples(cursor: Cursor, is_newest: bool) -> Iterator[_Sample]:
    order = bit_order(cursor.number(2), is_newest)
    count = cursor.number(3)
    tables = [_unshuffling_table(order[start : start + 8]) for start in range(0, len(order), 8)]
    sample_bytes = len(tables)
    samples = Cursor(cursor.take(sample_bytes * count))
    for _ in range(count):
        stored = samples.take(sample_bytes)
        bits = sum(table[byte] for table, byte in zip(tables, stored, strict=True))
        yield _unpack(bits, is_newest)


def bit_order(key: int, is_newest: bool) -> list[int]:
    """Return, for each stored bit of a shuffled sample, the bit that it stands for.

    The key gives a decimal digit for each stored bit, which belongs at the rank of its digit.
    """
    first = sqrt(key)
    second = sqrt(key + 1000)
    third = sqrt(first + 1000)
    fourth = sqrt(second + 1000)
    waves = [cos(third + 1000), sin(sqrt(second)), cos(third), sin(sqrt(first) + 1000), cos(fourth)]
    if is_newest:
        waves.append(sin(fourth))
    digits = "".join(_decimals(wave) for wave in waves)
    ranked = sorted(range(len(digits)), key=lambda bit: digits[bit])
    return [ranked.index(bit) for bit in range(len(digits))]


def _decimals(wave: float) -> str:
    scale = 10**DIGITS_PER_WAVE
    return str(round(abs(wave) * scale) % scale).zfill(DIGITS_PER_WAVE)


def _unshuffling_table(places: list[int]) -> list[int]:
    """For each value of a stored byte, its bits moved to their `places`."""
    return [
        sum(1 << place for bit, place in enumerate(places) if byte >> bit & 1)
        for byte in range(256)
    ]


def _unpack(bits: int, is_newest: bool) -> _Sample:
    def field(start: int, width: int) -> int:
        return (bits >> start) & ((1 << width) - 1)

    buttons = _Buttons(left=bool(bits & 0b100), right=bool(bits & 0b001), middle=bool(bits & 0b010))
    if is_newest:
        y = field(start=3, width=11) - NEWEST_MARGIN
        x = field(start=14, width=11) - NEWEST_MARGIN
        ms = field(start=25, width=22)
    else:
        y = field(start=3, width=9)
        x = field(start=12, width=9)
        hundredths = field(start=21, width=7)
        seconds = field(start=28, width=10)
        ms = 1000 * seconds + 10 * hundredths
    return _Sample(ms, x, y, buttons)


def _read_oldest(content: bytes, replay: Replay) -> SavedGame:
    """It has no header: the board, the samples, the duration, perhaps a name, and a checksum."""
    if not content.startswith(OLDEST_STARTS):
        raise FormatError(tr("it is no Minesweeper Clone replay"))
    cursor = Cursor(content)
    setup = read_board(cursor)
    marks, _unused = cursor.take(2)
    name_bytes, checksum_bytes = _ending_lengths(content)
    samples_bytes = len(content) - cursor.offset - DURATION_BYTES - name_bytes - checksum_bytes
    stored = cursor.take(max(PLAIN_SAMPLE_BYTES, samples_bytes))
    seconds = cursor.number(2)
    hundredths = cursor.number()
    replay.players = [text_of(cursor.take(name_bytes))]
    replay.question_marks = bool(marks)
    samples = _plain_samples(stored, duration_ms=1000 * seconds + 10 * hundredths)
    return replay.finish(setup, _events(samples))


def _ending_lengths(content: bytes) -> tuple[int, int]:
    """The bytes of the name and of the checksum, which only the checksum's form tells."""
    checksum = content[-LONG_CHECKSUM_BYTES:]
    if len(checksum) == LONG_CHECKSUM_BYTES and checksum[0] == checksum[-1] == 0:
        return NAME_BYTES, LONG_CHECKSUM_BYTES
    if content[-SHORT_CHECKSUM_BYTES:].isdigit():
        has_name = content[:-SHORT_CHECKSUM_BYTES].endswith(b"   ")  # Spaces pad a name.
        return (NAME_BYTES if has_name else 0), SHORT_CHECKSUM_BYTES
    raise FormatError(tr("it is cut off"))


def _plain_samples(stored: bytes, duration_ms: int) -> Iterator[_Sample]:
    cursor = Cursor(stored)
    last = _Sample(0, 0, 0, _Buttons())
    for _ in range(len(stored) // PLAIN_SAMPLE_BYTES):
        seconds, hundredths, held = cursor.take(3)
        x = cursor.number(2)
        y = cursor.number(2)
        _unused = cursor.number()
        ms = 1000 * seconds + 10 * hundredths
        if not last.ms <= ms <= duration_ms:  # Other bytes follow the samples.
            break
        buttons = _Buttons(
            left=bool(held & 0b001), right=bool(held & 0b100), middle=bool(held & 0b010)
        )
        last = _Sample(ms, x, y, buttons)
        yield last
    yield last._replace(buttons=_Buttons())  # The last release is not recorded.


def _events(samples: Iterable[_Sample]) -> Iterator[MouseEvent]:
    """A press or a release for each button that has changed since the sample before, or a move."""
    held = _Buttons()
    for ms, x, y, buttons in samples:
        changes = list(zip(PRESSES, RELEASES, held, buttons, strict=True))
        presses = [press for press, _, was_held, is_held in changes if is_held and not was_held]
        releases = [
            release for _, release, was_held, is_held in changes if was_held and not is_held
        ]
        for action in (presses + releases) or [Action.MOVE]:
            yield MouseEvent(ms, action, x, y)
        held = buttons
