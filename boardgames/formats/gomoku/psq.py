"""Piskvork's `.psq`: a header, a move a line counted from 1, and a trailer."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from boardgames.core.game import last_ms
from boardgames.core.grid import Size
from boardgames.errors import FormatError
from boardgames.formats.decoding import NumberedLines, filled_lines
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
from boardgames.support.text import TITLE_LINES

HEADER = re.compile(r"piskvorky\s+(?P<width>\d{1,4})\s*x\s*(?P<height>\d{1,4})\b", re.IGNORECASE)
MOVE = re.compile(r"(?P<x>-?\d{1,4})\s*,\s*(?P<y>-?\d{1,4})(?:\s*,\s*(?P<ms>-?\d{1,10}))?")
CUT_OFF_MOVE = re.compile(r"\d+\s*,[\d,\s]*")
LONGEST_TURN_MS = 2**31 - 1
PLAYERS = 2  # Their names open the trailer, if it has more lines than that.


class _Section(NamedTuple):
    """The lines of one game. The trailer is those that follow its moves."""

    size: Size | None
    moves: list[Place]
    trailer: list[str]


def read(content: bytes) -> list[SavedGame]:
    """Read the games of a Piskvork file. Several may follow each other, each under a header."""
    sections = islice(_sections(filled_lines(content)), MOST_GAMES + 1)
    games = [_game(section) for section in sections]
    require_few_games(len(games))
    if not games:
        raise FormatError(tr("it has neither a Piskvork header nor a move"))
    return games


def write(saved: SavedGame) -> Written:
    """Write a game as Piskvork does, with the time that each move took."""
    lines = [f"Piskvorky {saved.record.setup.size}, 11:11, 0"]
    previous_ms = 0
    for move in first_stones(saved):
        turn_ms = min(max(0, move.ms - previous_ms), LONGEST_TURN_MS)
        lines.append(f"{move.x + 1},{move.y + 1},{turn_ms}")
        previous_ms = move.ms
    lines += [_name_line(name) for name in saved.players]
    lines.append("-1")
    text = "".join(f"{line}\r\n" for line in lines)
    return Written(text.encode(), unheld(saved, holds_times=True))


def _name_line(name: str) -> str:
    """A name must not pass for a move, a header or a blank line."""
    if MOVE.match(name) or HEADER.match(name):
        return f"'{name}'"
    return name or "?"


def _sections(lines: NumberedLines) -> Iterator[_Section]:
    section = _Section(None, [], [])
    for number, line in lines:
        has_begun = bool(section.size or section.moves)
        if header := HEADER.match(line):
            if has_begun:
                yield section
            section = _Section(Size(int(header["width"]), int(header["height"])), [], [])
        elif move := MOVE.fullmatch(line):
            if section.trailer and has_begun:
                raise FormatError(
                    tr("line {0} is a move, but the line before it is not").format(number)
                )
            section.trailer.clear()  # They were a title.
            ms = last_ms(section.moves) + max(0, int(move["ms"] or 0))
            section.moves.append(Place(int(move["x"]) - 1, int(move["y"]) - 1, ms))
            require_few_turns(len(section.moves))
        elif len(section.trailer) < TITLE_LINES:
            section.trailer.append(line)
        else:
            raise FormatError(
                tr("line {0} and the {1} before it are no moves").format(number, TITLE_LINES)
            )
    if section.size or section.moves:
        yield section


def _game(section: _Section) -> SavedGame:
    size, moves, trailer = section
    notes = []
    if size is None:
        size, note = usual_size(1 + max(max(move.x, move.y) for move in moves))
        notes.append(note)
    if len(trailer) == 1 and CUT_OFF_MOVE.fullmatch(trailer[0]):
        notes.append(tr("its last move is cut off, and is left out"))
    players = trailer[:PLAYERS] if len(trailer) > PLAYERS else []
    return assemble(size, moves, notes, players)
