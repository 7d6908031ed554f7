"""The positions that the player got wrong. Each is a stored game and the number of a move."""

import sqlite3
from collections.abc import Collection, Mapping
from typing import NamedTuple

from boardgames.history.summary import Summary, is_known_game, now, select

RECENT_GAMES = 200


class Exercise(NamedTuple):
    """The position before move `number` of a game."""

    game: Summary
    number: int


def unreviewed(connection: sqlite3.Connection, games: Collection[str]) -> list[Summary]:
    """The user's latest games that have not been searched for mistakes, newest first."""
    names = ", ".join("?" * len(games))
    ended = f"+own AND +game IN ({names}) AND NOT open"
    latest = f"SELECT id FROM games WHERE {ended} ORDER BY id DESC LIMIT ?"
    clauses = f"WHERE id IN ({latest}) AND id NOT IN reviewed ORDER BY id DESC"
    return select(connection, clauses, *games, RECENT_GAMES)


def add_mistakes(connection: sqlite3.Connection, game: Summary, digests: Mapping[int, str]) -> None:
    """Note a game's mistakes by move, each with a digest by which a position is kept only once."""
    if connection.execute("SELECT 1 FROM games WHERE own AND id = ?", (game.id,)).fetchone():
        connection.execute("INSERT OR IGNORE INTO reviewed VALUES (?)", (game.id,))
        rows = [(game.id, *mistake) for mistake in digests.items()]
        connection.executemany("INSERT OR IGNORE INTO practice VALUES (?, ?, ?, 0, 0)", rows)


def next_exercise(connection: sqlite3.Connection) -> Exercise | None:
    """The exercise that is due: the newest untried one, else the one failed longest ago."""
    query = (
        "SELECT game_id, number FROM practice JOIN games ON id = game_id WHERE NOT solved"
        f" AND {is_known_game()} ORDER BY tried, game_id DESC, number DESC LIMIT 1"
    )
    row = connection.execute(query).fetchone()
    if row is None:
        return None
    game_id, number = row
    return Exercise(select(connection, "WHERE id = ?", game_id)[0], number)


def note_attempt(connection: sqlite3.Connection, exercise: Exercise, *, solved: bool) -> None:
    """Store that an exercise was tried just now, and whether it was solved."""
    change = "UPDATE practice SET tried = ?, solved = ? WHERE game_id = ? AND number = ?"
    connection.execute(change, (now(), solved, exercise.game.id, exercise.number))


def forget(connection: sqlite3.Connection, exercise: Exercise) -> None:
    """Drop all the exercises of a game that can no longer be read."""
    connection.execute("DELETE FROM practice WHERE game_id = ?", (exercise.game.id,))


def counts(connection: sqlite3.Connection) -> tuple[int, int]:
    """How many exercises are waiting, and how many are solved."""
    query = "SELECT total(NOT solved), total(solved != 0) FROM practice"
    waiting, solved = connection.execute(query).fetchone()
    return int(waiting), int(solved)
