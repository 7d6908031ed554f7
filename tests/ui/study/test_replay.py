import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QSlider

from boardgames.gomoku import Place
from boardgames.minesweeper import Flag, Reveal
from tests.boards import game_from, gomoku_of
from tests.histories import keep, opened, stored_games
from tests.ui.player import settle
from ui.study import transport
from ui.study.transport import Transport

POSITIONS = ["... ...", ".1. ...", ".1F ...", ".1F .10", "!1X .10"]


@pytest.fixture
def player(launch):
    game = game_from("*1. ...")
    for move in (Flag(2, 0, 1000), Reveal(2, 1, 1400), Reveal(0, 0, 61_000)):
        game.play(move)
    with opened() as store:
        keep(store, game)
    made = launch("--game gomoku")
    made.keys("Ctrl+H Return")
    made.wait().keys("Home")
    return made


def position(player):
    return " ".join(player.board)


def test_stepping_and_the_slider_reach_every_position(player):
    seen = [position(player)]
    for _ in range(4):
        player.push("Step Forward")
        seen.append(position(player))
    assert seen == POSITIONS
    assert {"Move 4 of 4", "1:01", "3 of 5"} <= set(player.reads())
    assert player.dialog is None
    player.keys("Left")
    assert position(player) == POSITIONS[3]
    player.page.findChild(QSlider).setValue(999)
    assert position(player) == POSITIONS[1]
    assert {"Move 1 of 4", "0:00", "1.00 s", "1 of 5"} <= set(player.reads())
    player.assert_fully_painted()


def test_a_timed_game_of_minesweeper_runs_in_real_time_at_the_chosen_speed(player, monkeypatch):
    now = 0
    monkeypatch.setattr(transport, "perf_counter", lambda: now)
    timer, speed = (player.page.transport.findChild(kind) for kind in (QTimer, QComboBox))
    assert [speed.itemText(index) for index in (0, speed.count() - 1)] == ["0.1×", "4×"]

    def after(seconds):
        nonlocal now
        now += seconds
        timer.timeout.emit()
        return position(player)

    player.keys("Right Space")
    assert [after(0.9), after(0.2)] == POSITIONS[1:3]
    speed.setCurrentText("0.1×")
    assert [after(2), after(2)] == POSITIONS[2:4]
    speed.setCurrentText("4×")
    assert [after(14), after(1)] == POSITIONS[3:5]
    assert (timer.isActive(), player.sees("61.00 s")) == (False, True)


def test_gomoku_plays_move_by_move_at_the_chosen_speed_and_pauses(launch, qtbot):
    game = gomoku_of([(0, 0)])
    for move in (Place(1, 1, 1000), Place(2, 2, 61_000)):
        game.play(move)
    with opened() as store:
        keep(store, game)
    player = launch()
    player.keys("Ctrl+H Return")

    def next_wait():
        timer = player.page.findChild(Transport).findChild(QTimer)
        return timer.interval() if timer.isActive() else None

    assert next_wait() is None
    player.keys("Right P")
    assert next_wait() == 1000
    player.push("Pause")
    assert next_wait() is None
    player.page.findChild(Transport).findChild(QComboBox).setCurrentText("8×")
    player.push("Play")
    assert next_wait() == 125
    qtbot.waitUntil(lambda: player.sees("Move 3 of 3"))
    assert next_wait() is None
    player.page.findChild(QSlider).setValue(1)
    assert player.sees("Move 1 of 3")


def test_the_board_takes_no_move_and_escape_goes_back(player):
    player.click(0, 0)
    player.keys("F Return")
    assert position(player) == POSITIONS[0]
    player.keys("Esc")
    assert player.window.windowTitle().startswith("History")


def test_playing_on_makes_a_new_assisted_game_and_keeps_the_old(player):
    (before,) = stored_games()
    player.keys("Right Right")
    player.push("Play On")
    assert (player.window.windowTitle(), position(player)) == (
        "Minesweeper: Sweeping",
        POSITIONS[2],
    )
    player.click(0, 1)
    old, (summary, record) = stored_games()
    assert (old, summary.assisted, len(record.moves)) == (before, True, 3)
    assert record.moves[-1].ms >= 1000


def test_retry_from_a_replay(player):
    player.keys("End Ctrl+R Space")
    assert position(player) == POSITIONS[1]


def test_playing_on_from_the_end_of_the_current_game_only_returns_to_it(launch, let_pass):
    player = launch("--game gomoku")
    player.keys("Space Right")
    let_pass(player, 2)  # A study keeps no times, and is the same game all the same.
    player.keys("Space Ctrl+H Return End Ctrl+Return")
    assert player.window.windowTitle() == "Gomoku: Black to move"
    assert [game.assisted for game, _ in stored_games()] == [False]


def test_the_end_dialog_leads_to_the_replay_and_back(launch):
    player = launch("--game gomoku")
    player.keys("Space Down Return Up Right " * 4 + "Space")
    final = player.board
    player.push("Replay")
    player.keys("End")
    assert (player.window.windowTitle(), player.board) == ("Gomoku: Study", final)
    player.keys("Esc Return")
    assert player.model.record.moves == ()


def test_the_column_widens_with_a_wide_window_and_gives_the_room_back(player):
    widths = []
    for width in (740, 980, 1500, 3000, 4000, 740):
        player.window.resize(width, 720)
        settle()
        widths.append(player.page.area.scroller.width())
    smallest, usual, wide, wider, widest, again = widths
    assert smallest == usual == again < wide < wider == widest
