from functools import partial

from boardgames.history.statistics import BoardType, board_figures, board_types, results_by_opponent
from boardgames.minesweeper import Reveal
from tests.boards import game_from, gomoku_from
from tests.histories import keep, opened

BOARD = BoardType("minesweeper", 3, 2, 1)


def ended(outcome, seconds=1):
    """A game on a board whose 3BV is 2, with two clicks to spare in a win."""
    game = game_from("*1. .1.")
    for cell in {"won": [(2, 0), (0, 1)], "lost": [(0, 0)], "left": []}[outcome]:
        game.play(Reveal(*cell, 1000 * seconds))
    return game


def test_streaks_rates_and_best_times_leave_out_assisted_and_open_games():
    with opened() as store:
        for outcome, seconds in [("won", 6), ("won", 2), ("won", 4), ("left", 0), ("won", 3)]:
            keep(store, ended(outcome, seconds))
        keep(store, ended("won", 1), assisted=True)
        keep(store, ended("lost"), assisted=True)
        keep(store, ended("won", 5))
        keep(store, ended("left"), left=False)
        figures = store.database.read(partial(board_figures, board=BOARD))
        assert figures[:8] == (6, 5, 2, 2, 3, 2.0, 1.0, 0.5)
        assert [game.ms for game in figures.best_times] == [2000, 3000, 4000, 5000, 6000]
        assert [game.ms for game in figures.recent_wins] == [6000, 2000, 4000, 3000, 5000]

        keep(store, ended("lost"))
        keep(store, game_from("*1 .."))
        assert store.database.read(partial(board_figures, board=BOARD)).streak == 0
        assert store.database.read(partial(board_types, game="minesweeper")) == [
            BoardType("minesweeper", 2, 2, 1),
            BOARD,
        ]


def test_gomoku_results_by_opponent_and_colour():
    with opened() as store:
        keep(store, gomoku_from("X.... ..... ..... ..... ....."))
        keep(store, gomoku_from("X.... ..... ..... ..... ....."), left=False)
        keep(store, gomoku_from("OOOOO ..... ..... ..... ....."))
        assert store.database.read(partial(results_by_opponent, game="gomoku")) == {
            "human": {"unfinished": 1, "white": 1}
        }
