"""Writes a game that is being played, at the cost of only what has changed."""

import json
import os
import sqlite3
from typing import Any, NamedTuple

from boardgames.core.codec import Codec, Traits
from boardgames.core.game import Game
from boardgames.history.database import Database
from boardgames.history.errors import DamageError
from boardgames.history.schema import GAME_TABLES
from boardgames.history.summary import INSERT, Summary, now


class Clocks(NamedTuple):
    """The time that a game has taken, and where its turn stands if turns have a limit."""

    ms: int = 0
    turn_ms: int = 0
    turn_limit: int = 0


class Row(NamedTuple):
    """Which row is the game's, and the random token that its last write of moves left there."""

    id: int
    started: int
    revision: int | None


class Journal:
    """A game, and how much of it the database has. After a failed `write`, the next catches up.

    Two windows can hold the same game. The one that finds the other's token in the row carries
    on in a row of its own, and as the board has then been seen twice, both count as assisted.
    """

    def __init__(
        self, codec: Codec[Any, Any], game: Game[Any, Any, Any], *, assisted: bool
    ) -> None:
        self.codec = codec
        self.game = game
        self.assisted = assisted
        self.hinted = False  # It began unassisted, and then the player took help.
        self.clocks = Clocks()
        self.left = False  # For another game, so the next start does not resume it.
        self.row: Row | None = None
        self._started = 0
        self._moved = False
        self._stored_moves = 0
        self._stored_setup: object = None

    def adopt(self, stored: Summary) -> None:
        """Carry on in the row from which the game was loaded."""
        self.row = Row(stored.id, stored.started, stored.revision)
        self.clocks = Clocks(stored.ms, stored.turn_ms, stored.turn_limit)
        self._started, self.hinted = stored.started, stored.hinted
        self._stored_moves, self._stored_setup = len(self.game.moves), self.game.setup

    def note_moves(self) -> None:
        """Call after every move and every undo."""
        self._moved = True
        self._started = self._started or now()
        self._stored_moves = min(self._stored_moves, len(self.game.moves))

    def note_help(self) -> None:
        """Call when the player is shown what only the solver or the engine knows."""
        if not self.assisted:
            self.assisted = self.hinted = True
            self.note_moves()

    @property
    def has_anything(self) -> bool:
        """Whether there is something to write: a game is stored from its first move."""
        return self.row is not None or (self._moved and bool(self.game.moves))

    def write(self, database: Database) -> None:
        """Bring the game's row up to date, or raise `HistoryError`."""
        if self._moved:
            self.row, self.assisted = database.write(self._write_moves)
            self._stored_moves, self._stored_setup = len(self.game.moves), self.game.setup
            self._moved = False
        elif self.row is not None:
            database.write(self._write_clocks)

    @property
    def _is_open(self) -> bool:
        return not (self.left or self.game.is_over)

    def _write_clocks(self, connection: sqlite3.Connection) -> None:
        connection.execute(
            "UPDATE games SET ms = max(ms, ?), turn_ms = ?, turn_limit = ?, open = ?, played = ?"
            " WHERE id = ? AND started = ? AND (revision IS ? OR revision IS NULL)",
            (*self.clocks, self._is_open, now(), *(self.row or ())),
        )

    def _write_moves(self, connection: sqlite3.Connection) -> tuple[Row | None, bool]:
        game, row, assisted = self.game, self.row, self.assisted
        query = "SELECT revision, assisted FROM games WHERE id = ? AND started = ?"
        found = row and connection.execute(query, row[:2]).fetchone()
        whole = True  # Unless the row holds just what we last wrote.
        if row is None or not found:
            row = None
        elif found[0] not in (row.revision, None):
            connection.execute("UPDATE games SET assisted = 1 WHERE id = ?", (row.id,))
            row, assisted = None, True
        else:
            whole, assisted = found[0] is None, assisted or bool(found[1])
        if not game.moves:
            if row is not None:
                delete_game(connection, row.id)
            return None, assisted

        number = row.id if row else self._insert(connection)
        if whole or game.setup is not self._stored_setup:
            self._write_setup(connection, number)
        first = 0 if whole else self._stored_moves
        connection.execute("DELETE FROM moves WHERE game_id = ? AND number > ?", (number, first))
        connection.executemany(
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)",
            [
                (number, count, *self.codec.write_move(move))
                for count, move in enumerate(game.moves[first:], start=first + 1)
            ],
        )
        # In a garbled tree SQLite can file rows, without a word, where it will not find them.
        query = "SELECT count(*) FROM moves WHERE game_id = ? AND number > ?"
        if connection.execute(query, (number, first)).fetchone()[0] != len(game.moves) - first:
            raise DamageError("new moves cannot be read back")
        revision = int.from_bytes(os.urandom(7))
        state = (game.outcome.value, assisted, self._is_open, len(game.moves), *self.clocks)
        connection.execute(
            "UPDATE games SET outcome = ?, assisted = ?, open = ?, move_count = ?, ms = ?,"
            " turn_ms = ?, turn_limit = ?, played = ?, revision = ?, hinted = max(hinted, ?),"
            " side = ? WHERE id = ?",
            (*state, now(), revision, self.hinted, self.codec.side(game), number),
        )
        return Row(number, self._started, revision), assisted

    def _insert(self, connection: sqlite3.Connection) -> int:
        """Add a blank row, which the rest of the transaction fills in."""
        blank = dict.fromkeys(Summary._fields, 0)
        row = blank | {"id": None, "game": self.codec.name, "started": self._started}
        return connection.execute(INSERT, tuple(row.values())).lastrowid or 0

    def _write_setup(self, connection: sqlite3.Connection, number: int) -> None:
        setup = self.game.setup
        text = json.dumps(self.codec.write_setup(setup), separators=(",", ":"))
        connection.execute("INSERT OR REPLACE INTO setups VALUES (?, ?)", (number, text))
        columns = ", ".join(f"{name} = ?" for name in Traits._fields)
        values = (*self.codec.traits(setup), number)
        connection.execute(f"UPDATE games SET {columns} WHERE id = ?", values)


def delete_game(connection: sqlite3.Connection, number: int) -> None:
    for table in GAME_TABLES:
        key = "id" if table == "games" else "game_id"
        connection.execute(f"DELETE FROM {table} WHERE {key} = ?", (number,))
