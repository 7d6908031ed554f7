"""`.mvf`: Minesweeper Clone's replays, which are samples of the mouse's state."""

from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt
from typing import NamedTuple

from boardgames.errors import FormatError
from boardgames.formats.binary import Cursor
from boardgames.formats.kinds import FORMATS
from boardgames.formats.minesweeper.mbf import read_board
from boardgames.formats.minesweeper.simulator import Event, Kind, simulate
from boardgames.formats.saved import SavedGame
from boardgames.support.language import tr

SIGNATURE = FORMATS[".mvf"].signature
CELL = 16
BUTTONS = (
    (Kind.LEFT_DOWN, Kind.LEFT_UP),
    (Kind.RIGHT_DOWN, Kind.RIGHT_UP),
    (Kind.MIDDLE_DOWN, Kind.MIDDLE_UP),
)


class _Sample(NamedTuple):
    ms: int
    x: int
    y: int
    buttons: tuple[int, int, int]  # Left, right and middle.


def read(content: bytes) -> list[SavedGame]:
    if not content.startswith(SIGNATURE):
        return [_read_oldest(content)]
    if (year := content[27:28]) not in (b"5", b"6", b"7", b"8"):
        raise FormatError(tr("it is cut off, or from an unknown version of Minesweeper Clone"))
    is_newest = year in b"67"
    cursor = Cursor(content, 83 if is_newest else 96)
    marks, setup, player = bool(cursor.number()), read_board(cursor, 1), cursor.counted()
    return [simulate(setup, _events(_shuffled_samples(cursor, is_newest)), player, marks=marks)]


def _shuffled_samples(cursor: Cursor, is_newest: bool) -> Iterator[_Sample]:
    order = _bit_order(cursor.number(2), is_newest)
    size, count = len(order) // 8, cursor.number(3)
    tables = [
        [
            sum(1 << order[8 * at + bit] for bit in range(8) if byte >> bit & 1)
            for byte in range(256)
        ]
        for at in range(size)
    ]
    samples = Cursor(cursor.take(size * count))
    for _ in range(count):
        bits = sum(table[byte] for table, byte in zip(tables, samples.take(size), strict=True))
        if is_newest:
            ms, x, y = bits >> 25 & (2**22 - 1), (bits >> 14 & 2047) - 32, (bits >> 3 & 2047) - 32
        else:
            ms = 1000 * (bits >> 28 & 1023) + 10 * (bits >> 21 & 127)
            x, y = bits >> 12 & 511, bits >> 3 & 511
        yield _Sample(ms, x, y, (bits >> 2 & 1, bits & 1, bits >> 1 & 1))


def _bit_order(key: int, is_newest: bool) -> list[int]:
    """Where each stored bit belongs: at the rank of a digit that the key gives it."""
    one, two = sqrt(key), sqrt(key + 1000)
    three, four = sqrt(one + 1000), sqrt(two + 1000)
    waves = [cos(three + 1000), sin(sqrt(two)), cos(three), sin(sqrt(one) + 1000), cos(four)]
    waves += [sin(four)] * is_newest
    digits = "".join(f"{round(abs(wave) * 10**8):08}"[-8:] for wave in waves)
    ranked = sorted(range(len(digits)), key=digits.__getitem__)
    return [ranked.index(bit) for bit in range(len(digits))]


def _read_oldest(content: bytes) -> SavedGame:
    """Up to 0.96 there is no header, and the ending is told by the form of its checksum."""
    if content[:2] not in (b"\x08\x08", b"\x10\x10", b"\x1e\x10"):
        raise FormatError(tr("it is no Minesweeper Clone replay"))
    cursor = Cursor(content)
    setup, marks = read_board(cursor), bool(cursor.take(2)[0])
    if content[-1:] == content[-22:-21] == b"\0":
        checksum, name = 22, 100
    elif content[-10:].isdigit():
        checksum, name = 10, 100 * (content[-13:-10] == b"   ")
    else:
        raise FormatError(tr("it is cut off"))
    samples = Cursor(cursor.take(max(8, len(content) - cursor.at - 3 - name - checksum)))
    lasted, player = 1000 * cursor.number(2) + 10 * cursor.number(), cursor.take(name)
    return simulate(setup, _events(_plain_samples(samples, lasted)), player, marks=marks)


def _plain_samples(cursor: Cursor, lasted: int) -> Iterator[_Sample]:
    """Other bytes follow the samples, and the last release is not recorded."""
    last = _Sample(0, 0, 0, (0, 0, 0))
    for _ in range(len(cursor.content) // 8):
        second, hundredths, held = cursor.take(3)
        ms, x, y, _ = 1000 * second + 10 * hundredths, *map(cursor.number, (2, 2, 1))
        if not last.ms <= ms <= lasted:
            break
        yield (last := _Sample(ms, x, y, (held & 1, held >> 2 & 1, held >> 1 & 1)))
    yield last._replace(buttons=(0, 0, 0))


def _events(samples: Iterable[_Sample]) -> Iterator[Event]:
    held = (0, 0, 0)
    for ms, x, y, buttons in samples:
        changes = list(zip(BUTTONS, held, buttons, strict=True))
        kinds = [down for (down, _), was, now in changes if now > was]
        kinds += [up for (_, up), was, now in changes if now < was]
        for kind in kinds or [Kind.MOVE]:
            yield Event(ms, kind, x // CELL, y // CELL)
        held = buttons
