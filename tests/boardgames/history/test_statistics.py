from functools import partial

from boardgames.history.statistics import (
    BoardType,
    Measure,
    Styles,
    board_figures,
    board_types,
    results_by_opponent,
)
from boardgames.minesweeper import Chord, Flag, Reveal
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
        assert figures[:6] == (6, 5, 2, 2, 3, 2.0)
        assert figures.by_bbbv == [(2, 5, 2000, 4000, 6000)]
        assert [game.ms for game in figures.best_wins[Measure.TIME]] == [
            2000,
            3000,
            4000,
            5000,
            6000,
        ]
        assert [game.ms for game in figures.recent_wins] == [6000, 2000, 4000, 3000, 5000]

        keep(store, ended("lost"))
        keep(store, game_from("*1 .."))
        assert store.database.read(partial(board_figures, board=BOARD)).streak == 0
        assert store.database.read(partial(board_types, game="minesweeper")) == [
            BoardType("minesweeper", 2, 2, 1),
            BOARD,
        ]


def test_each_measure_has_its_own_records_and_no_flag_wins_stand_apart():
    def won(picture, *moves):
        game = game_from(picture)
        for move in moves:
            game.play(move)
        assert game.outcome == "won"
        return game

    quick = won("*1. ...", Reveal(1, 0), Flag(1, 1), Flag(1, 1), Reveal(2, 0), Reveal(0, 1, 1000))
    rapid = won(
        "1*. ...", *(Reveal(*cell, 2000) for cell in [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)])
    )
    frugal = won("1F. .1.", Chord(1, 1, 9000))
    with opened() as store:
        for game in (quick, rapid, frugal):
            keep(store, game)

        def best(measure, styles):
            figures = store.database.read(partial(board_figures, board=BOARD, styles=styles))
            return [game.ms for game in figures.best_wins[measure]]

        assert best(Measure.TIME, Styles.ALL) == [1000, 2000, 9000]
        assert best(Measure.RATE, Styles.ALL) == [2000, 1000, 9000]
        assert best(Measure.EFFICIENCY, Styles.ALL) == [9000, 2000, 1000]
        assert best(Measure.TIME, Styles.RESTRICTED) == [1000, 2000]  # A slip is no flagging.
        assert best(Measure.TIME, Styles.FREE) == [9000]


def test_gomoku_results_by_opponent_and_colour():
    with opened() as store:
        keep(store, gomoku_from("X.... ..... ..... ..... ....."))
        keep(store, gomoku_from("X.... ..... ..... ..... ....."), left=False)
        keep(store, gomoku_from("OOOOO ..... ..... ..... ....."))
        assert store.database.read(partial(results_by_opponent, game="gomoku")) == {
            "human": {"unfinished": 1, "white": 1}
        }
