"""Move lists, as players paste them: `h8i9g7` or `1. H8 I9`. Rows count from 1 at the bottom."""

import re

from boardgames.core.grid import Size
from boardgames.errors import FormatError
from boardgames.formats.decoding import filled_lines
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
from boardgames.support.text import TITLE_LINES

USUAL_SIZE = Size(15, 15)
SIZE = re.compile(r"(?P<width>\d{1,4}) ?[x×] ?(?P<height>\d{1,2})(?!\d)")
POINT = re.compile(r"([a-z])([1-9]\d?)(?!\d)")
# A move's number stands apart from the point before it. Otherwise h12 could be h1 and a 2.
FILLER = re.compile(r"(?:[\s,;.:)(-]|\d{1,3}(?!\d))*+")
WORD_OF_POINTS = re.compile(r"\b(?:[a-z][1-9]\d?)+\b")


def read(content: bytes) -> list[SavedGame]:
    """Read the one game of a move list. A few lines of other text are passed over."""
    size = None
    points: list[tuple[int, int]] = []  # A column from 0, and a row from 1 at the bottom.
    notes: list[str] = []
    other_lines = 0
    for number, line in filled_lines(content):
        line = line.lower()
        if not points and size is None and (stated := SIZE.match(line)):
            size = Size(int(stated["width"]), int(stated["height"]))
            line = line[stated.end() :]
        if FILLER.fullmatch(POINT.sub(" ", line)):
            points += [(ord(letter) - ord("a"), int(row)) for letter, row in POINT.findall(line)]
            require_few_turns(len(points))
        elif len(WORD_OF_POINTS.findall(line)) > 1 or POINT.match(line):
            raise FormatError(tr("line {0} has something that is no move like h8").format(number))
        elif points:
            notes = [tr("line {0} holds no moves, and is passed over").format(number)]
        if not POINT.search(line):
            other_lines += 1
        if other_lines > TITLE_LINES:
            break
    if other_lines > TITLE_LINES or not (points or size):
        raise FormatError(tr("it is no list of moves like h8 i9 g7, nor any other known format"))
    if size is None:
        size, note = usual_size(max(max(x + 1, row) for x, row in points))
        if size != USUAL_SIZE:
            notes.append(note)
    return [assemble(size, [Place(x, size.height - row) for x, row in points], notes)]


def write(saved: SavedGame) -> Written:
    """Write a game's stones on one line, after the board's size if that is not 15x15."""
    size = saved.record.setup.size
    words = [point_name((move.x, move.y), size).lower() for move in first_stones(saved)]
    if size != USUAL_SIZE or not words:
        words.insert(0, str(size))
    return Written(f"{' '.join(words)}\n".encode(), unheld(saved, holds_players=False))
