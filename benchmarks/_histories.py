"""Makes a history of any length out of randomly played games."""

import sqlite3
from contextlib import closing
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

from boardgames.core.clocks import Clocks
from boardgames.core.game import SomeGame
from boardgames.games import GAMES
from boardgames.gomoku import Gomoku, Place
from boardgames.history.database import Database
from boardgames.history.journal import Journal
from boardgames.history.summary import Summary
from boardgames.minesweeper import Flag, Minesweeper, Reveal
from boardgames.minesweeper.setup import PRESETS

DISTINCT_GAMES = 100


def minesweeper(chance: Random, moves: int) -> Minesweeper:
    """A game on a preset board, by a player who knows the mines but now and then slips."""
    board = chance.choice(list(PRESETS.values()))
    game = Minesweeper(*board.size, mines=board.mines, opening=True, seed=chance.getrandbits(32))
    cells = list(product(*map(range, board.size)))
    chance.shuffle(cells)
    ms = 0
    for x, y in cells:
        if not (game.is_over or game.cell(x, y).is_revealed or len(game.moves) == moves):
            wary = game.cell(x, y).is_bomb and chance.random() > 0.4 / board.mines
            game.play((Flag if wary else Reveal)(x, y, ms))
            ms += chance.randrange(150, 1200)
    return game


def gomoku(chance: Random, moves: int) -> Gomoku:
    """A game of random stones near the centre."""
    game = Gomoku()
    points = list(product(range(6, 14), repeat=2))
    chance.shuffle(points)
    for number, (x, y) in enumerate(points[:moves], start=1):
        if not game.is_over:
            game.play(Place(x, y, 3000 * number))
    return game


def write_history(path: Path, games: int) -> None:
    """The same hundred games over and over, the last of each kind still being played."""
    chance = Random(0)
    played: list[tuple[str, SomeGame]] = [
        ("gomoku", gomoku(chance, 64))
        if count % 4 == 0
        else ("minesweeper", minesweeper(chance, -1))
        for count in range(DISTINCT_GAMES - 2)
    ]
    played += [("gomoku", gomoku(chance, 12)), ("minesweeper", minesweeper(chance, 20))]
    with closing(Database(path, print, 0)) as database:
        for count, (name, game) in enumerate(played):
            journal = Journal(GAMES[name], game, assisted=count % 10 == 9 and game.is_over)
            journal.clocks, journal.left = Clocks(game.moves[-1].ms), count < DISTINCT_GAMES - 2
            journal.note_moves()
            journal.write(database)
        for offset in range(DISTINCT_GAMES, games, DISTINCT_GAMES):
            database.write(partial(_copy_games, offset=offset))


def _copy_games(connection: sqlite3.Connection, offset: int) -> None:
    rest = ", ".join(Summary._fields[1:])
    last = f"BETWEEN {offset - DISTINCT_GAMES + 1} AND {offset}"
    step = DISTINCT_GAMES
    for statement in (
        f"INSERT INTO games SELECT id + {step}, {rest} FROM games WHERE id {last}",
        f"INSERT INTO setups SELECT game_id + {step}, setup FROM setups WHERE game_id {last}",
        f"INSERT INTO moves SELECT game_id + {step}, number, kind, x, y, ms FROM moves"
        f" WHERE game_id {last}",
        f"UPDATE games SET open = 0 WHERE id {last}",
    ):
        connection.execute(statement)
