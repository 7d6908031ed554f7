"""The mouse trace of a game that is played here, stored a second at a time."""

import json
import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from operator import index, sub
from typing import NamedTuple

from boardgames.core.trace import Action, MouseEvent, Trace
from boardgames.history.rows import compact_json


class Stored(NamedTuple):
    """A trace, how many of its events were stored, and the row that the last of them went into."""

    trace: Trace
    events: int
    last_piece: tuple[int, bytes] | None


def store_trace(
    connection: sqlite3.Connection, game_id: int, trace: Trace, before: Stored | None
) -> Stored:
    """Add the events that have come since the last call, whose result is `before`.

    If the game's rows are not as that call left them, as when another window holds the same
    game, the whole trace takes their place.
    """
    query = "SELECT first, events FROM traces WHERE game_id = ? ORDER BY first DESC LIMIT 1"
    last_piece = connection.execute(query, (game_id,)).fetchone()
    if before is None or before.trace is not trace or before.last_piece != last_piece:
        connection.execute("DELETE FROM traces WHERE game_id = ?", (game_id,))
        before = Stored(trace, 0, None)
    if len(trace.times) == before.events:
        return before
    piece = (before.events, _packed(trace, before.events))
    connection.execute("INSERT INTO traces VALUES (?, ?, ?)", (game_id, *piece))
    return Stored(trace, len(trace.times), piece)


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


def _packed(trace: Trace, first: int) -> bytes:
    piece = {
        "cell_pixels": trace.cell_pixels,
        "question_marks": trace.question_marks,
        "ms": _differences(trace.times[first:]),
        "action": trace.actions[first:],
        "x": _differences(trace.xs[first:]),
        "y": _differences(trace.ys[first:]),
    }
    return zlib.compress(compact_json(piece).encode())


def _differences(values: Sequence[int]) -> list[int]:
    """The first value, and then how each differs from the last, which packs far smaller."""
    return list(map(sub, values, [0, *values]))
