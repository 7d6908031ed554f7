"""The writing and deleting of rows that played and imported games share."""

import json
import os
import sqlite3

from boardgames.core.codec import JsonObject, PlainMove
from boardgames.history.errors import DamageError
from boardgames.history.schema import GAME_TABLES

REVISION_BYTES = 7  # So that the token fits SQLite's signed integer.


def new_revision() -> int:
    """A random token for a write of moves."""
    return int.from_bytes(os.urandom(REVISION_BYTES))


def compact_json(values: JsonObject) -> str:
    """Values as the history stores them."""
    return json.dumps(values, separators=(",", ":"))


def add_moves(
    connection: sqlite3.Connection, game_id: int, moves: list[PlainMove], after: int = 0
) -> None:
    """Store the moves that follow a game's first so many."""
    rows = [(game_id, number, *move) for number, move in enumerate(moves, start=after + 1)]
    connection.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", rows)
    # In a garbled tree SQLite can file rows, without a word, where it will not find them.
    query = "SELECT count(*) FROM moves WHERE game_id = ? AND number > ?"
    if connection.execute(query, (game_id, after)).fetchone()[0] != len(moves):
        raise DamageError("new moves cannot be read back")


def delete_game(connection: sqlite3.Connection, game_id: int) -> None:
    """Delete a game's rows from every table."""
    for table in GAME_TABLES:
        key = "id" if table == "games" else "game_id"
        connection.execute(f"DELETE FROM {table} WHERE {key} = ?", (game_id,))
