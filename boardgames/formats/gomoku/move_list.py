"""Move lists, as players paste them: `h8i9g7` or `1. H8 I9`. Rows count from 1 at the bottom."""

import re

from boardgames.core.grid import Size
from boardgames.errors import FormatError
from boardgames.formats.gomoku.stones import (
    assemble,
    first_stones,
    require_few_turns,
    unheld,
    usual_size,
)
from boardgames.formats.saved import SavedGame, Written
from boardgames.gomoku import Place
from boardgames.gomoku.board import point_name
from boardgames.support.language import tr
from boardgames.support.text import TITLE_LINES, filled_lines

USUAL = Size(15, 15)
SIZE = re.compile(r"(\d{1,4}) ?[x×] ?(\d{1,2})(?!\d)")
POINT = re.compile(r"([a-z])([1-9]\d?)(?!\d)")
# A move's number stands apart from the point before it. Otherwise h12 could be h1 and a 2.
FILLER = re.compile(r"(?:[\s,;.:)(-]|\d{1,3}(?!\d))*+")
WORDS = re.compile(r"\b(?:[a-z][1-9]\d?)+\b")


def read(content: bytes) -> list[SavedGame]:
    size, points, notes, others = None, list[tuple[int, int]](), list[str](), 0
    for number, line in filled_lines(content):
        line = line.lower()
        if not points and size is None and (stated := SIZE.match(line)):
            size, line = Size(int(stated[1]), int(stated[2])), line[stated.end() :]
        if FILLER.fullmatch(POINT.sub(" ", line)):
            points += [(ord(it[1]) - ord("a"), int(it[2])) for it in POINT.finditer(line)]
            require_few_turns(len(points))
        elif len(WORDS.findall(line)) > 1 or POINT.match(line):
            raise FormatError(tr("line {0} has something that is no move like h8").format(number))
        elif points:
            notes = [tr("line {0} holds no moves, and is passed over").format(number)]
        if (others := others + (not POINT.search(line))) > TITLE_LINES:
            break
    if others > TITLE_LINES or not (points or size):
        raise FormatError(tr("it is no list of moves like h8 i9 g7, nor any other known format"))
    if size is None:
        size, note = usual_size(max(max(x + 1, row) for x, row in points))
        notes += [note] * (size != USUAL)
    return [assemble(size, [Place(x, size.height - row) for x, row in points], notes)]


def write(saved: SavedGame) -> Written:
    size = saved.record.setup.size
    words = [point_name((it.x, it.y), size).lower() for it in first_stones(saved)]
    words = [str(size)] * (size != USUAL or not words) + words
    return Written(f"{' '.join(words)}\n".encode(), unheld(saved, players=False))
