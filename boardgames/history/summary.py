"""One row of the `games` table: all that a list needs to know of a game."""

import sqlite3
import time
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from boardgames.core.codec import GAME_NAMES
from boardgames.history.errors import DamageError

OUTCOMES = ("unfinished", "won", "lost", "black", "white", "draw")
LAST_MOMENT = 2**55  # In the year 3111. Not every platform can show a later date.


class Summary(NamedTuple):
    """Moments are microseconds since 1970. docs/files.md describes each column."""

    id: int
    game: str
    started: int
    width: int
    height: int
    mines: int | None
    bbbv: int | None
    opponent: str | None
    outcome: str
    assisted: bool
    open: bool
    move_count: int
    ms: int
    turn_ms: int
    turn_limit: int
    played: int
    revision: int | None
    no_guess: str | None
    hinted: bool
    rule: str | None
    side: str | None

    @classmethod
    def checked(cls, row: Sequence[Any]) -> Self:
        """Raises `DamageError` for a row that we could not have written. SQLite checks no value."""
        it = cls(*row)
        numbers = (it.started, it.move_count, it.ms, it.turn_ms, it.mines or 0, it.bbbv or 0)
        if not (
            it.game in GAME_NAMES
            and it.outcome in OUTCOMES
            and all(isinstance(number, int) and 0 <= number < LAST_MOMENT for number in numbers)
            and all(side in range(1, 256) for side in (it.width, it.height))
            and it.turn_limit in range(3601)
            and all(isinstance(text, str | None) for text in (it.opponent, it.no_guess, it.rule))
            and it.side in (None, *OUTCOMES)
            and None not in (it.assisted, it.open, it.played, it.hinted)
        ):
            raise DamageError(f"game {it.id} is garbled")
        return it._replace(assisted=bool(it.assisted), open=bool(it.open), hinted=bool(it.hinted))


COLUMNS = ", ".join(Summary._fields)
INSERT = f"INSERT INTO games ({COLUMNS}) VALUES ({', '.join('?' * len(Summary._fields))})"


def now() -> int:
    """This moment, as the history writes one."""
    return time.time_ns() // 1000


def select(connection: sqlite3.Connection, clauses: str, *values: object) -> list[Summary]:
    """The games that the SQL after `FROM games` picks."""
    rows = connection.execute(f"SELECT {COLUMNS} FROM games {clauses}", values).fetchall()
    return [Summary.checked(row) for row in rows]
