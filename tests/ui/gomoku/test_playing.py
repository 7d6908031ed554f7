import math
from random import Random

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QAbstractItemModelTester

from boardgames.core.grid import Size
from boardgames.core.session import Session
from boardgames.gomoku import Gomoku, LostTurn
from tests.boards import gomoku_from
from tests.ui.player import RIGHT
from ui.gomoku.model import GomokuModel
from ui.gomoku.painting import star_points
from ui.gomoku.panel import PlayerCard


@pytest.fixture
def player(launch):
    return launch("--game gomoku --turn-seconds 0")


def stones(player):
    return [(move.x, move.y) for move in player.model.record.moves]


def cards(player):
    return [player.reads(card) for card in player.window.findChildren(PlayerCard)]


def test_the_model_passes_qts_own_tester_through_a_game(qapp):
    model = GomokuModel(qapp)
    tester = QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning)
    model.start(Session(gomoku_from("XXXX. ..... ..... ..... ..... OOOO.")))
    model.place(4, 0)
    model.undo()
    model.redo()
    model.start(Session(Gomoku(26, 5)))
    model.session.play(LostTurn())
    assert (tester.model().rowCount(), tester.model().columnCount()) == (5, 26)


def test_the_panel_shows_the_turn_the_moves_and_the_longest_rows(player):
    for point in [(3, 3), (9, 9), (4, 4)]:
        player.click(*point)
    assert "White to move" in player.reads()
    assert cards(player) == [
        ["Black", "", "Moves: 2", "Longest row: 2"],
        ["White", "To move", "Moves: 1", "Longest row: 1"],
    ]


def test_the_end_names_winner_and_loser_and_marks_the_row(player):
    player.start(gomoku_from("OO.OO. ...... X.X.X. ...... X....."))
    player.click(5, 4)
    unmarked, other = player.tile(0, 0), player.tile(0, 2)
    player.click(2, 0)
    assert [card[:2] for card in cards(player)] == [["Black", "Loser"], ["White", "Winner"]]
    assert player.reads(player.dialog)[:2] == [
        "White wins",
        "White made 5 in a row in 5 moves. Black loses.",
    ]
    assert (player.tile(0, 0) != unmarked, player.tile(0, 2) == other) == (True, True)
    player.click(3, 3)
    assert len(stones(player)) == 10


def test_a_full_board_is_a_draw(player):
    player.start(gomoku_from(".XOOX OOXXO XXOOX OOXXO XXOOX"))
    player.click(0, 0)
    assert player.reads(player.dialog)[0] == "Draw"


@pytest.mark.parametrize(("size", "zoom"), [((740, 540), 0), ((1500, 1100), 0), ((800, 700), 4)])
def test_a_click_counts_within_the_tolerance_at_any_size_and_zoom(player, size, zoom):
    player.window.resize(*size)
    player.keys("Ctrl+0" + " Ctrl++" * zoom)
    pixel = 0.75 / player.view.transform().m11()  # What rounding to a whole pixel may cost.
    for degrees in range(0, 360, 45):
        for distance, expected in ((0.45 - pixel, [(9, 9)]), (0.45 + pixel, [])):
            angle = math.radians(degrees)
            player.click(9 + distance * math.cos(angle), 9 + distance * math.sin(angle))
            assert stones(player) == expected
            player.keys("Ctrl+Z")


def test_the_tolerance_is_exactly_045_and_reaches_past_the_edge(player):
    cell_at = player.view.board.cell_at
    assert cell_at(QPointF(0.5 - 0.45, 0.5)) == (0, 0)
    assert cell_at(QPointF(19.5 + 0.27, 19.5 + 0.36)) == (19, 19)
    assert cell_at(QPointF(0.5 - 0.451, 0.5)) is None
    assert cell_at(QPointF(-0.5, 0.5)) is None


def test_a_faint_stone_shows_where_a_click_would_land(player):
    player.hover(5, 5)  # A part of the wood, painted alone, can round one shade otherwise.
    player.hover(9, 9)
    empty = player.tile(5, 5)
    player.hover(5.3, 5)
    faint = player.tile(5, 5)
    player.hover(5.4, 5.4)
    assert player.tile(5, 5) == empty
    player.click(5, 5, RIGHT)
    player.click(5, 5)
    assert empty != faint != player.tile(5, 5)
    assert stones(player) == [(5, 5)]


def test_an_occupied_point_gets_a_warning_that_takes_nothing_away(player):
    player.click(7, 12)
    player.click(7, 12)
    assert player.notice == "H8 is occupied. White, choose an empty point."
    assert (player.dialog, player.view.hasFocus(), stones(player)) == (None, True, [(7, 12)])
    player.keys("Right Space")
    assert (player.notice, player.board[12][7:9]) == ("", "XO")


def test_the_last_move_is_marked_and_numbers_are_optional(player, launch):
    player.click(3, 3)
    last = player.tile(3, 3)
    player.click(8, 8)
    earlier = player.tile(3, 3)
    player.keys("N")
    assert last != earlier != player.tile(3, 3)
    again = launch("--game gomoku")
    again.click(3, 3)
    again.click(8, 8)
    assert again.tile(3, 3) == player.tile(3, 3)


def test_the_keyboard_alone_wins_and_undo_and_redo_cross_the_end(player):
    player.keys("Space Down Return Up Right " * 4 + "Space")
    assert stones(player)[0] == (10, 10)
    assert player.reads(player.dialog)[0] == "Black wins"
    player.keys("Ctrl+Z")
    assert (player.dialog, player.window.windowTitle()) == (None, "Gomoku: Black to move")
    player.push("Undo")
    assert cards(player)[1] == ["White", "To move", "Moves: 3", "Longest row: 3"]
    player.push("Redo")
    player.keys("Ctrl+Shift+Z")
    assert player.reads(player.dialog)[0] == "Black wins"


@pytest.mark.parametrize(("side", "count"), [(5, 1), (6, 0), (9, 5), (15, 5), (19, 9), (20, 4)])
def test_star_points_are_symmetric(side, count):
    stars = star_points(Size(side, side))
    assert len(stars) == count
    assert {(side - 1 - y, x) for x, y in stars} == set(stars)


def test_random_play_leaves_no_stale_pixel(player):
    chance = Random(2)
    player.start(Gomoku(6))
    for _ in range(60):
        player.click(chance.randrange(6), chance.randrange(6))
        player.keys(chance.choice(["Left", "Down", "Ctrl+Z", "P P", "N", "Up"]))
        player.assert_fully_painted()
