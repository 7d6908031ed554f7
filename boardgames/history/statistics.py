"""Figures over the user's own games. One that is still being played is in none of them."""

import sqlite3
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from boardgames.core.game import DRAW, UNFINISHED, WON
from boardgames.history.summary import Summary, select

BEST_TIMES = 5
RECENT_WINS = 100
ON_BOARD = "own AND game = ? AND width = ? AND height = ? AND mines = ? AND no_guess IS ?"
FAIR_WINS = f"WHERE {ON_BOARD} AND outcome = '{WON}' AND assisted = 0"


class BoardType(NamedTuple):
    """The boards of a game for one player whose results can be compared."""

    game: str
    width: int
    height: int
    mines: int
    no_guess: str | None = None


class BoardFigures(NamedTuple):
    """How games went on one board type. Assisted games are counted apart, and are in no figure.

    But taking a hint ends a streak, or a player could escape every loss that way.
    """

    games: int
    wins: int
    assisted: int
    streak: int
    best_streak: int
    mean_bbbv: float | None
    best_rate: float | None
    best_efficiency: float | None
    best_times: list[Summary]
    recent_wins: list[Summary]  # Oldest first.


def board_types(connection: sqlite3.Connection, game: str) -> list[BoardType]:
    """Every board type on which a game has been played, the last played first."""
    columns = ", ".join(BoardType._fields)
    last_ids = f"SELECT max(id) FROM games WHERE own AND game = ? GROUP BY {columns}"
    latest = select(connection, f"WHERE id IN ({last_ids}) ORDER BY id DESC", game)
    return [
        BoardType(game, last.width, last.height, last.mines or 0, last.no_guess) for last in latest
    ]


def board_figures(connection: sqlite3.Connection, board: BoardType) -> BoardFigures:
    """The win rate, the streaks and the records on one board type."""
    columns = f"assisted, hinted, outcome = '{WON}' AND NOT assisted"
    query = f"SELECT {columns} FROM games WHERE {ON_BOARD} AND NOT open ORDER BY id"
    rows = connection.execute(query, board).fetchall()
    results = [won for assisted, _, won in rows if not assisted]
    runs = groupby(won for assisted, hinted, won in rows if hinted or not assisted)
    streaks = [len(list(run)) if won else 0 for won, run in runs] or [0]
    mean_bbbv, best_rate, best_efficiency = connection.execute(
        "SELECT avg(bbbv), max(1000.0 * bbbv / ms), max(1.0 * bbbv / move_count)"
        f" FROM games {FAIR_WINS}",
        board,
    ).fetchone()
    recent = select(connection, f"{FAIR_WINS} ORDER BY id DESC LIMIT ?", *board, RECENT_WINS)
    return BoardFigures(
        games=len(results),
        wins=sum(results),
        assisted=len(rows) - len(results),
        streak=streaks[-1],
        best_streak=max(streaks),
        mean_bbbv=mean_bbbv,
        best_rate=best_rate,
        best_efficiency=best_efficiency,
        best_times=best_times(connection, board),
        recent_wins=recent[::-1],
    )


def best_times(connection: sqlite3.Connection, board: BoardType) -> list[Summary]:
    """The quickest unassisted wins. Of two equal times, the earlier holds the place."""
    return select(connection, f"{FAIR_WINS} ORDER BY ms, id LIMIT ?", *board, BEST_TIMES)


def results_by_opponent(connection: sqlite3.Connection, game: str) -> dict[str, Counter[str]]:
    """For each opponent in a game for two, how many games had each outcome.

    Against the computer a decided game is "won" or "lost", and a win with help is "assisted".
    """
    result = (
        f"CASE WHEN side IS NULL OR outcome IN ('{DRAW}', '{UNFINISHED}') THEN outcome"
        " WHEN outcome != side THEN 'lost' WHEN assisted THEN 'assisted' ELSE 'won' END"
    )
    results: dict[str, Counter[str]] = {}
    for opponent, outcome, games in connection.execute(
        f"SELECT opponent, {result} AS result, count(*) FROM games"
        " WHERE own AND game = ? AND NOT open GROUP BY opponent, result",
        (game,),
    ):
        results.setdefault(str(opponent), Counter())[outcome] = games
    return results
