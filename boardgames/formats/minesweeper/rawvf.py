"""`.rawvf`: a replay as text."""

import re
from collections.abc import Iterator
from itertools import islice

from boardgames.errors import FormatError
from boardgames.formats.minesweeper.mbf import laid
from boardgames.formats.minesweeper.simulator import Event, Kind, simulate
from boardgames.formats.saved import SavedGame
from boardgames.support.language import tr
from boardgames.support.text import filled_lines

MOST_HEADER_LINES = 200
WORDS = ("mv", "lc", "lr", "rc", "rr", "mc", "mr")
KINDS = dict(zip(WORDS, Kind, strict=False)) | {"sc": Kind.SHIFT_DOWN, "mt": Kind.SWITCH_MARKS}
TIMED = re.compile(r"(-?\d{1,9}(?:[.,]\d{0,9})?)\s+([a-z]{2})\b(.*)", re.IGNORECASE)
PLACE = re.compile(r"\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)")

_Lines = Iterator[tuple[int, str]]


def read(content: bytes) -> list[SavedGame]:
    lines = filled_lines(content)
    fields = {"squaresize": "16"} | _header(lines)
    width, height, count, cell = (
        _number(fields, it) for it in ("Width", "Height", "Mines", "SquareSize")
    )
    rows = list(islice(lines, min(height, 256)))
    for number, row in rows:
        if len(row) != width:
            raise FormatError(tr("line {0} is no row of {1} cells").format(number, width))
    mines = [(x, y) for y, (_, row) in enumerate(rows) for x, it in enumerate(row) if it == "*"]
    setup = laid(width, height, mines)
    if (len(rows), len(mines)) != (height, count):
        raise FormatError(
            tr("its board is cut off, or has not the {0} mines that it states").format(count)
        )
    player, marks = fields.get("player", "").encode(), fields.get("marks", "").lower() == "on"
    return [simulate(setup, _events(lines, cell), player, marks=marks)]


def _header(lines: _Lines) -> dict[str, str]:
    fields: dict[str, str] = {}
    for _, line in islice(lines, MOST_HEADER_LINES):
        key, _, value = line.partition(":")
        if (key := key.strip().lower()) == "board" and not value:
            return fields
        fields[key] = value.strip()
    raise FormatError(tr("it has no line 'Board:'"))


def _number(fields: dict[str, str], key: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,5}", text := fields.get(key.lower(), "")[:20]):
        raise FormatError(tr("its {0} is missing, or is no number above 0").format(key))
    return int(text)


def _events(lines: _Lines, cell: int) -> Iterator[Event]:
    """Lines that tell of the board and the outcome are passed over."""
    for number, line in lines:
        if (timed := TIMED.match(line)) and (kind := KINDS.get(timed[2].lower())):
            ms = round(1000 * float(timed[1].replace(",", ".")))
            if place := PLACE.search(timed[3]):
                yield Event(ms, kind, int(place[1]) // cell, int(place[2]) // cell)
            elif kind is Kind.SWITCH_MARKS:
                yield Event(ms, kind, 0, 0)
            else:
                raise FormatError(tr("line {0} is cut off, or has no place").format(number))
