"""Finished reviews, kept so that they open at once. A file's game can have one too."""

import hashlib
import json
import sqlite3
from contextlib import suppress
from functools import partial

from boardgames.core.game import SomeRecord
from boardgames.games import GAMES
from boardgames.history.errors import UnreadableGameError
from boardgames.history.rows import delete_game
from boardgames.history.store import Store
from boardgames.history.summary import Summary, now

MOST_KEPT = 1000


def digest(game: str, record: SomeRecord) -> str:
    """The key of a game's review: the same for the same set-up and moves, whatever their times."""
    codec = GAMES[game].codec
    moves = [codec.write_move(move).untimed for move in record.moves]
    return hashlib.sha256(json.dumps([codec.write_setup(record.setup), moves]).encode()).hexdigest()


def find(connection: sqlite3.Connection, key: str) -> str | None:
    """The findings that are kept under a digest, as text."""
    row = connection.execute("SELECT findings FROM reviews WHERE digest = ?", (key,)).fetchone()
    return None if row is None else str(row[0])


def keep(connection: sqlite3.Connection, key: str, findings: str) -> None:
    """Store findings under a digest. Past `MOST_KEPT` reviews, the oldest go."""
    connection.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?)", (key, now(), findings))
    oldest = "SELECT digest FROM reviews ORDER BY stored DESC LIMIT -1 OFFSET ?"
    connection.execute(f"DELETE FROM reviews WHERE digest IN ({oldest})", (MOST_KEPT,))


def delete_with_review(store: Store, stored: Summary) -> None:
    """Delete a game. Its review goes too, as that tells the moves."""
    with suppress(UnreadableGameError):
        key = digest(stored.game, store.load(stored).record)
        store.database.change("DELETE FROM reviews WHERE digest = ?", key)
    store.database.write(partial(delete_game, game_id=stored.id))
    store.database.empty_log()
