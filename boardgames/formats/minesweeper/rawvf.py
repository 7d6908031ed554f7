"""`.rawvf`: a replay as text, with a header, the board, and a line for each mouse event."""

import re
from collections.abc import Iterator
from itertools import islice

from boardgames.core.trace import Action, MouseEvent
from boardgames.errors import FormatError
from boardgames.formats.decoding import NumberedLines, decode, filled_lines
from boardgames.formats.minesweeper import modes
from boardgames.formats.minesweeper.boards import CELL_PIXELS, setup_with_mines
from boardgames.formats.minesweeper.replay import Replay
from boardgames.formats.saved import SavedGame
from boardgames.formats.source import Source
from boardgames.support.language import tr

MOST_HEADER_LINES = 200
MOST_ROWS = 256  # One more than any board has, so that a taller one is refused as impossible.
LONGEST_NUMBER = 20
ACTIONS = ("mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc", "mt")
# The keys that are read, or whose values follow from the board and the events.
KNOWN_KEYS = {"rawvf_version", "width", "height", "mines", "squaresize", "marks", "player", "mode"}
KNOWN_KEYS |= {"program", "version", "timestamp", "level", "time", "bbbv", "bbbvs", "status"}
MODES = modes.NUMBERS | {"classic": modes.STANDARD, "normal": modes.STANDARD}
TIMED_LINE = re.compile(
    r"(?P<seconds>-?\d{1,9}(?:[.,]\d{0,9})?)\s+(?P<action>[a-z]{2})\b(?P<rest>.*)", re.IGNORECASE
)
PIXEL = re.compile(r"\(\s*(?P<x>-?\d{1,9})\s+(?P<y>-?\d{1,9})\s*\)")


def read(source: Source) -> list[SavedGame]:
    """Read a RAWVF replay, and play its mouse events into a game."""
    lines = filled_lines(decode(source.content))
    fields = _read_header(lines)
    fields.setdefault("squaresize", str(CELL_PIXELS))
    width = _number(fields, "Width")
    height = _number(fields, "Height")
    mine_count = _number(fields, "Mines")
    replay = _replay(fields, source)
    rows = _read_rows(lines, width, height)
    mines = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"]
    setup = setup_with_mines(width, height, mines)
    if len(rows) != height or len(mines) != mine_count:
        raise FormatError(
            tr("its board is cut off, or has not the {0} mines that it states").format(mine_count)
        )
    return [replay.finish(setup, _events(lines))]


def _replay(fields: dict[str, str], source: Source) -> Replay:
    replay = Replay(source.progress)
    replay.cell_pixels = _number(fields, "SquareSize")
    replay.question_marks = fields.get("marks", "").lower() == "on"
    replay.players = [fields.get("player", "")]
    replay.set_date(fields.get("timestamp", ""))
    replay.add_detail("program", f"{fields.get('program', '')} {fields.get('version', '')}")
    mode = fields.get("mode", "")
    if mode.lower() in MODES:
        replay.set_mode(MODES[mode.lower()])
    else:
        replay.add_detail("mode", mode)
    for key, text in fields.items():
        if key not in KNOWN_KEYS:
            replay.add_detail(key, text)
    return replay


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


def _events(lines: NumberedLines) -> Iterator[MouseEvent]:
    for number, line in lines:
        timed = TIMED_LINE.match(line)
        if timed is None or timed["action"].lower() not in ACTIONS:
            continue  # It tells of the board or the outcome.
        action = Action(timed["action"].lower())
        ms = round(1000 * float(timed["seconds"].replace(",", ".")))
        if pixel := PIXEL.search(timed["rest"]):
            yield MouseEvent(ms, action, int(pixel["x"]), int(pixel["y"]))
        elif action is Action.SWITCH_MARKS:
            yield MouseEvent(ms, action, 0, 0)
        else:
            raise FormatError(tr("line {0} is cut off, or has no place").format(number))
