"""`.rawvf`: a replay as text, with a header, the board, and a line for each mouse event."""

import re
from collections.abc import Iterator
from itertools import islice

from boardgames.errors import FormatError
from boardgames.formats.decoding import NumberedLines, filled_lines
from boardgames.formats.minesweeper.boards import CELL_PIXELS, setup_with_mines
from boardgames.formats.minesweeper.simulator import Event, Kind, simulate
from boardgames.formats.saved import SavedGame
from boardgames.support.language import tr

MOST_HEADER_LINES = 200
MOST_ROWS = 256  # One more than any board has, so that a taller one is refused as impossible.
LONGEST_NUMBER = 20
KINDS = {
    "mv": Kind.MOVE,
    "lc": Kind.LEFT_DOWN,
    "lr": Kind.LEFT_UP,
    "rc": Kind.RIGHT_DOWN,
    "rr": Kind.RIGHT_UP,
    "mc": Kind.MIDDLE_DOWN,
    "mr": Kind.MIDDLE_UP,
    "sc": Kind.SHIFT_DOWN,
    "mt": Kind.SWITCH_MARKS,
}
TIMED_LINE = re.compile(
    r"(?P<seconds>-?\d{1,9}(?:[.,]\d{0,9})?)\s+(?P<kind>[a-z]{2})\b(?P<rest>.*)", re.IGNORECASE
)
PIXEL = re.compile(r"\(\s*(?P<x>-?\d{1,9})\s+(?P<y>-?\d{1,9})\s*\)")


def read(content: bytes) -> list[SavedGame]:
    """Read a RAWVF replay, and play its mouse events into a game."""
    lines = filled_lines(content)
    fields = _read_header(lines)
    fields.setdefault("squaresize", str(CELL_PIXELS))
    width = _number(fields, "Width")
    height = _number(fields, "Height")
    mine_count = _number(fields, "Mines")
    cell_pixels = _number(fields, "SquareSize")
    rows = _read_rows(lines, width, height)
    mines = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"]
    setup = setup_with_mines(width, height, mines)
    if len(rows) != height or len(mines) != mine_count:
        raise FormatError(
            tr("its board is cut off, or has not the {0} mines that it states").format(mine_count)
        )
    player = fields.get("player", "").encode()
    marks = fields.get("marks", "").lower() == "on"
    return [simulate(setup, _events(lines, cell_pixels), player, marks=marks)]


def _read_header(lines: NumberedLines) -> dict[str, str]:
    """The `Key: value` lines up to `Board:`, with the keys in lower case."""
    fields: dict[str, str] = {}
    for _, line in islice(lines, MOST_HEADER_LINES):
        key, _, value = line.partition(":")
        key = key.strip().lower()
        if key == "board" and not value:
            return fields
        fields[key] = value.strip()
    raise FormatError(tr("it has no line 'Board:'"))


def _number(fields: dict[str, str], key: str) -> int:
    text = fields.get(key.lower(), "")[:LONGEST_NUMBER]
    if not re.fullmatch(r"0*[1-9][0-9]{0,5}", text):
        raise FormatError(tr("its {0} is missing, or is no number above 0").format(key))
    return int(text)


def _read_rows(lines: NumberedLines, width: int, height: int) -> list[str]:
    rows = []
    for number, row in islice(lines, min(height, MOST_ROWS)):
        if len(row) != width:
            raise FormatError(tr("line {0} is no row of {1} cells").format(number, width))
        rows.append(row)
    return rows


def _events(lines: NumberedLines, cell_pixels: int) -> Iterator[Event]:
    for number, line in lines:
        timed = TIMED_LINE.match(line)
        if timed is None or timed["kind"].lower() not in KINDS:
            continue  # It tells of the board or the outcome.
        kind = KINDS[timed["kind"].lower()]
        ms = round(1000 * float(timed["seconds"].replace(",", ".")))
        if pixel := PIXEL.search(timed["rest"]):
            yield Event(ms, kind, int(pixel["x"]) // cell_pixels, int(pixel["y"]) // cell_pixels)
        elif kind is Kind.SWITCH_MARKS:
            yield Event(ms, kind, 0, 0)
        else:
            raise FormatError(tr("line {0} is cut off, or has no place").format(number))
