"""Piskvork's `.psq`: a header, a move a line counted from 1, and a trailer."""

import re
from collections.abc import Iterator
from itertools import accumulate, islice

from boardgames.core.grid import Size
from boardgames.errors import FormatError
from boardgames.formats.gomoku.stones import (
    assemble,
    first_stones,
    require_few_turns,
    unheld,
    usual_size,
)
from boardgames.formats.saved import MOST_GAMES, SavedGame, Written, require_few_games
from boardgames.gomoku import Place
from boardgames.support.language import tr
from boardgames.support.text import TITLE_LINES, filled_lines

HEADER = re.compile(r"piskvorky\s+(\d{1,4})\s*x\s*(\d{1,4})\b", re.IGNORECASE)
MOVE = re.compile(r"(-?\d{1,4})\s*,\s*(-?\d{1,4})(?:\s*,\s*(-?\d{1,10}))?")


def read(content: bytes) -> list[SavedGame]:
    """Several games may follow each other, each under its own header."""
    games = [_game(*parts) for parts in islice(_split(filled_lines(content)), MOST_GAMES + 1)]
    require_few_games(len(games))
    if not games:
        raise FormatError(tr("it has neither a Piskvork header nor a move"))
    return games


def write(saved: SavedGame) -> Written:
    lines, before = [f"Piskvorky {saved.record.setup.size}, 11:11, 0"], 0
    for move in first_stones(saved):
        lines.append(f"{move.x + 1},{move.y + 1},{min(max(0, move.ms - before), 2**31 - 1)}")
        before = move.ms
    # A name must not pass for a move or a header.
    names = [f"'{it}'" if MOVE.match(it) or HEADER.match(it) else it or "?" for it in saved.players]
    text = "".join(f"{line}\r\n" for line in [*lines, *names, "-1"])
    return Written(text.encode(), unheld(saved, times=True))


_Parts = tuple[Size | None, list[re.Match[str]], list[str]]


def _split(lines: Iterator[tuple[int, str]]) -> Iterator[_Parts]:
    size, moves, trailer = None, list[re.Match[str]](), list[str]()
    for number, line in lines:
        if header := HEADER.match(line):
            if size or moves:
                yield size, moves, trailer
            size, moves, trailer = Size(int(header[1]), int(header[2])), [], []
        elif move := MOVE.fullmatch(line):
            if trailer and (moves or size):
                raise FormatError(
                    tr("line {0} is a move, but the line before it is not").format(number)
                )
            moves.append(move)
            trailer = []
            require_few_turns(len(moves))
        elif len(trailer) < TITLE_LINES:
            trailer.append(line)
        else:
            raise FormatError(
                tr("line {0} and the {1} before it are no moves").format(number, TITLE_LINES)
            )
    if size or moves:
        yield size, moves, trailer


def _game(size: Size | None, lines: list[re.Match[str]], trailer: list[str]) -> SavedGame:
    times = accumulate(max(0, int(line[3] or 0)) for line in lines)
    moves = [Place(int(it[1]) - 1, int(it[2]) - 1, ms) for it, ms in zip(lines, times, strict=True)]
    notes = []
    if size is None:
        size, note = usual_size(1 + max(max(move.x, move.y) for move in moves))
        notes.append(note)
    if len(trailer) == 1 and re.fullmatch(r"\d+\s*,[\d,\s]*", trailer[0]):
        notes.append(tr("its last move is cut off, and is left out"))
    return assemble(size, moves, notes, trailer[:2] if len(trailer) > 2 else ())
