import time

import pytest
from PySide6.QtCore import QTimer

from boardgames.gomoku import LostTurn, Stone
from ui.gomoku.settings import TURN_SECONDS


@pytest.fixture
def player(launch, let_pass):
    made = launch("--game gomoku")
    made.keys("F2")
    return made


def lost_turns(player):
    return sum(isinstance(move, LostTurn) for move in player.model.record.moves)


def test_the_real_timer_takes_the_turn_and_not_early(launch, qtbot):
    player = launch("--turn-seconds 1")
    start = time.monotonic()
    with qtbot.waitSignal(player.model.turn_lost, timeout=30_000):
        player.keys("F2")
    assert time.monotonic() - start >= 1
    assert (lost_turns(player), player.model.turn) == (1, Stone.WHITE)


def test_thirty_seconds_lose_the_turn_and_the_other_player_is_told(player, let_pass):
    let_pass(player, 29.999)
    assert lost_turns(player) == 0
    let_pass(player, 0.001)
    assert player.notice == "Black ran out of time and lost the turn. White, it is your move."
    assert (player.dialog, player.view.hasFocus()) == (None, True)
    assert "0:30" in player.reads()
    player.keys("Space")
    assert (player.board[10][10], player.notice) == ("O", "")


def test_the_countdown_grows_urgent(player, let_pass):
    let_pass(player, 19.5)
    assert "0:11" in player.reads()
    let_pass(player, 0.5)
    assert "Hurry! 0:10" in player.reads()


def test_a_move_restarts_the_countdown_and_a_rejected_click_does_not(player, let_pass):
    let_pass(player, 25)
    player.click(4, 4)
    let_pass(player, 25)
    player.click(4, 4)
    assert lost_turns(player) == 0
    let_pass(player, 5)
    assert lost_turns(player) == 1


@pytest.mark.parametrize(
    "touch", [lambda player: player.keys("Left"), lambda player: player.click(0.5, 0.5)]
)
def test_a_board_opened_at_launch_waits_for_the_first_input(launch, let_pass, touch):
    player = launch("--game gomoku")
    let_pass(player, 100)
    touch(player)
    let_pass(player, 29)
    assert lost_turns(player) == 0
    let_pass(player, 1)
    assert lost_turns(player) == 1


def test_four_lost_turns_in_a_row_pause_the_game_each_time(player, let_pass):
    for _ in range(3):
        let_pass(player, 30)
    player.keys("Space")
    for expected in (7, 11):
        for _ in range(9):
            let_pass(player, 30)
        assert (lost_turns(player), player.window.windowTitle()) == (expected, "Gomoku: Paused")
        assert "paused itself" in player.notice
        player.keys("P")
        assert "paused itself" not in player.notice


@pytest.mark.parametrize(
    ("leave", "back"), [("P", "P"), ("Ctrl+1", "Ctrl+2"), ("Ctrl+,", "Esc"), ("F1", "Esc")]
)
def test_the_clock_stops_and_goes_on_where_it_was(player, let_pass, leave, back):
    let_pass(player, 12.5)
    player.keys(leave)
    let_pass(player, 100)
    player.keys(back)
    let_pass(player, 17.4)
    assert lost_turns(player) == 0
    let_pass(player, 0.1)
    assert lost_turns(player) == 1


def test_the_clock_stops_while_the_window_is_minimised(player, let_pass):
    player.window.showMinimized()
    let_pass(player, 100)
    assert lost_turns(player) == 0


def test_undo_gives_a_lost_turn_back_with_its_whole_time(player, let_pass):
    let_pass(player, 30)
    let_pass(player, 7)
    player.keys("Ctrl+Z")
    assert player.notice == "Black has the lost turn back."
    assert "0:30" in player.reads()


def test_with_no_limit_no_timer_runs(player, let_pass):
    player.settings.store({TURN_SECONDS: 0})
    player.keys("Space")
    assert not any(timer.isActive() for timer in player.window.findChildren(QTimer))
    let_pass(player, 10_000)
    player.settings.store({TURN_SECONDS: 5})
    let_pass(player, 4)
    assert lost_turns(player) == 0
    let_pass(player, 1)
    assert lost_turns(player) == 1
