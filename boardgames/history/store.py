"""Finds, loads and deletes stored games."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from itertools import takewhile
from operator import index
from typing import Any, NamedTuple

from boardgames.core.codec import PlainMove, codec_for
from boardgames.core.game import Game, Record
from boardgames.history import schema
from boardgames.history.database import Database
from boardgames.history.errors import DamageError, HistoryError, UnreadableGameError
from boardgames.history.journal import Journal, delete_game
from boardgames.history.summary import Summary, select

BATCH = 500


class Order(Enum):
    """What a list can be sorted by, as the columns to compare."""

    STARTED = ("id",)
    BOARD = ("game", "width * height", "mines", "id")
    OUTCOME = ("outcome", "id")
    TIME = ("ms", "id")
    MOVES = ("move_count", "id")


class Selection(NamedTuple):
    """Which games a list shows, and how it is sorted. `None` lets every value through."""

    game: str | None = None
    outcome: str | None = None
    assisted: bool | None = None
    order: Order = Order.STARTED
    descending: bool = True

    def where(self) -> tuple[str, list[object]]:
        wanted = {"game": self.game, "outcome": self.outcome, "assisted": self.assisted}
        tests = {f"{name} = ?": value for name, value in wanted.items() if value is not None}
        return ("WHERE " + " AND ".join(tests) if tests else ""), list(tests.values())


class Store:
    """The stored games. Every method may raise `HistoryError`."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def count(self, selection: Selection) -> int:
        where, values = selection.where()
        query = f"SELECT count(*) FROM games {where}"
        count: int = self.database.read(lambda it: it.execute(query, values).fetchone()[0])
        return count

    def page(self, selection: Selection, start: int, length: int) -> list[Summary]:
        where, values = selection.where()
        direction = " DESC" if selection.descending else ""
        order = ", ".join(column + direction for column in selection.order.value)
        clauses = f"{where} ORDER BY {order} LIMIT ? OFFSET ?"
        return self.database.read(lambda it: select(it, clauses, *values, length, start))

    def newest_first(self) -> Iterator[Summary]:
        """Every game, a batch at a time, so that a slow consumer holds no transaction open."""
        batch = self.page(Selection(), 0, BATCH)
        while batch:
            yield from batch
            batch = self._older_than(min(game.id for game in batch))

    def moves(self, stored: Summary) -> list[PlainMove]:
        """A game's moves, as far as their places can be read."""
        _, rows = self.database.read(lambda it: _fetch(it, stored.id))
        moves = (PlainMove(*row) for row in rows)
        return list(takewhile(lambda it: {type(it.x), type(it.y)} in ({int}, {type(None)}), moves))

    def load(self, stored: Summary) -> Game[Any, Any, Any]:
        """A game with its moves made. Raises `UnreadableGameError` if they are garbled or gone."""
        return _rebuild(stored, *self.database.read(lambda it: _fetch(it, stored.id)))

    def resume(self, game: str) -> Journal | None:
        """The unfinished game that was played last and not left for another, if there is one."""

        def fetch(connection: sqlite3.Connection) -> tuple[Summary, Any, list[Any]] | None:
            found = _last_open(connection, game)
            return found and (found, *_fetch(connection, found.id))

        if (found := self.database.read(fetch)) is None:
            return None
        stored = found[0]
        resumed = _rebuild(*found)
        if resumed.is_over:
            raise UnreadableGameError(f"game {stored.id} is marked unfinished, but has ended")
        journal = Journal(codec_for(game), resumed, assisted=stored.assisted)
        journal.adopt(stored)
        return journal

    def has_open(self, game: str) -> bool:
        """Whether `resume` has a game to give."""
        return self.database.read(lambda it: _last_open(it, game)) is not None

    def leave(self, game: str) -> None:
        """Keep the game that `resume` would give as unfinished, and resume it no more."""
        if found := self.database.read(lambda it: _last_open(it, game)):
            change = "UPDATE games SET open = 0 WHERE id = ?"
            self.database.write(lambda it: it.execute(change, (found.id,)))

    def delete(self, stored: Summary) -> None:
        """Its review goes too, as that tells the moves."""
        from boardgames.history import reviews  # Its hashing would slow the launch.

        with suppress(UnreadableGameError):
            key = reviews.digest(stored.game, self.load(stored).record)
            self.database.write(lambda it: reviews.forget(it, key))
        self.database.write(lambda it: delete_game(it, stored.id))

    def delete_all(self) -> None:
        self.database.write(
            lambda it: [it.execute(f"DELETE FROM {name}") for name in schema.TABLES]
        )
        with suppress(HistoryError):  # The games are gone, and their space will be used again.
            self.database.shrink()

    def _older_than(self, number: int) -> list[Summary]:
        clauses = "WHERE id < ? ORDER BY id DESC LIMIT ?"
        batch = self.database.read(lambda it: select(it, clauses, number, BATCH))
        return [game for game in batch if game.id < number]  # A garbled tree could go in circles.


def _last_open(connection: sqlite3.Connection, game: str) -> Summary | None:
    clauses = "INDEXED BY open_games WHERE open AND game = ? ORDER BY played DESC LIMIT 1"
    return next(iter(select(connection, clauses, game)), None)


def _fetch(connection: sqlite3.Connection, number: int) -> tuple[Any, list[Any]]:
    setup = connection.execute("SELECT setup FROM setups WHERE game_id = ?", (number,)).fetchone()
    query = "SELECT kind, x, y, ms FROM moves WHERE game_id = ? ORDER BY number"
    moves = connection.execute(query, (number,)).fetchall()
    for game in select(connection, "WHERE id = ? AND revision IS NOT NULL", number):
        if setup is None or len(moves) != game.move_count:  # Only a rescued game may lack them.
            raise DamageError(f"game {number} has lost rows")
    return setup, moves


def _rebuild(stored: Summary, setup: Any, moves: list[Any]) -> Game[Any, Any, Any]:
    codec = codec_for(stored.game)
    try:
        made = tuple(codec.read_move(PlainMove(kind, x, y, index(ms))) for kind, x, y, ms in moves)
        return codec.replay(Record(codec.read_setup(json.loads(setup[0])), made))
    except (ValueError, TypeError, KeyError) as error:
        raise UnreadableGameError(f"game {stored.id} is garbled or gone") from error
