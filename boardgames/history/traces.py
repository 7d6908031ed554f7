"""The mouse trace of a game that is played here, stored a second at a time."""

import json
import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from operator import index, sub

from boardgames.core.trace import Action, MouseEvent, Trace
from boardgames.history.rows import compact_json


def add_events(connection: sqlite3.Connection, game_id: int, trace: Trace, stored: int) -> None:
    """Store the events that follow a trace's first so many, in place of any that are there."""
    connection.execute("DELETE FROM traces WHERE game_id = ? AND first >= ?", (game_id, stored))
    if len(trace.times) > stored:
        piece = {
            "cell_pixels": trace.cell_pixels,
            "question_marks": trace.question_marks,
            "ms": _differences(trace.times[stored:]),
            "action": trace.actions[stored:],
            "x": _differences(trace.xs[stored:]),
            "y": _differences(trace.ys[stored:]),
        }
        packed = zlib.compress(compact_json(piece).encode())
        connection.execute("INSERT INTO traces VALUES (?, ?, ?)", (game_id, stored, packed))


def fetch_trace(connection: sqlite3.Connection, game_id: int) -> Trace | None:
    """A game's trace, up to the first piece that is missing or garbled. `None` if it has none."""
    query = "SELECT first, events FROM traces WHERE game_id = ? ORDER BY first"
    trace = None
    with suppress(zlib.error, ValueError, TypeError, LookupError, OverflowError):
        for first, packed in connection.execute(query, (game_id,)).fetchall():
            if first != (0 if trace is None else len(trace.times)):
                break
            piece = json.loads(zlib.decompress(packed))
            if trace is None:
                pixels, marks = index(piece["cell_pixels"]), bool(piece["question_marks"])
                trace = Trace.of([], pixels, question_marks=marks)
            times, xs, ys = (accumulate(piece[name]) for name in ("ms", "x", "y"))
            for event in map(MouseEvent, times, map(Action, piece["action"]), xs, ys):
                trace.append(event)
    return trace


def _differences(values: Sequence[int]) -> list[int]:
    """The first value, and then how each differs from the last, which packs far smaller."""
    return list(map(sub, values, [0, *values]))
