"""Finished reviews, kept so that they open at once. A file's game can have one too."""

import hashlib
import json
import sqlite3
from typing import Any

from boardgames.core.codec import codec_for
from boardgames.core.game import Record
from boardgames.history.summary import now

MOST_KEPT = 1000


def digest(game: str, record: Record[Any, Any]) -> str:
    """The same for the same set-up and moves, whatever their times."""
    codec = codec_for(game)
    moves = [codec.write_move(move)[:3] for move in record.moves]
    return hashlib.sha256(json.dumps([codec.write_setup(record.setup), moves]).encode()).hexdigest()


def find(connection: sqlite3.Connection, key: str) -> str | None:
    row = connection.execute("SELECT findings FROM reviews WHERE digest = ?", (key,)).fetchone()
    return row and str(row[0])


def keep(connection: sqlite3.Connection, key: str, findings: str) -> None:
    row = key, now(), findings
    connection.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?)", row)
    oldest = "SELECT digest FROM reviews ORDER BY stored DESC LIMIT -1 OFFSET ?"
    connection.execute(f"DELETE FROM reviews WHERE digest IN ({oldest})", (MOST_KEPT,))


def forget(connection: sqlite3.Connection, key: str) -> None:
    connection.execute("DELETE FROM reviews WHERE digest = ?", (key,))
