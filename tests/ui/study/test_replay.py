import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QSlider

from boardgames.minesweeper import Flag, Reveal
from tests.boards import game_from
from tests.histories import keep, opened, stored_games

POSITIONS = ["... ...", ".1. ...", ".1F ...", ".1F .10", "!1X .10"]


@pytest.fixture
def player(launch):
    game = game_from("*1. ...")
    for move in (Flag(2, 0, 1000), Reveal(2, 1, 1400), Reveal(0, 0, 61_000)):
        game.play(move)
    with opened() as store:
        keep(store, game)
    made = launch("--game gomoku")
    made.keys("Ctrl+H Return Home")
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
    player.page.findChild(QSlider).setValue(1)
    assert position(player) == POSITIONS[1]
    assert {"Move 1 of 4", "0:00", "1 of 5"} <= set(player.reads())
    player.assert_fully_painted()


def test_it_plays_at_the_chosen_speed_and_pauses(player, qtbot):
    def next_wait():
        (timer,) = [child for child in player.page.children() if isinstance(child, QTimer)]
        return timer.interval() if timer.isActive() else None

    player.keys("Right Space")
    assert next_wait() == 1000
    player.push("Pause")
    assert next_wait() is None
    player.page.findChild(QComboBox).setCurrentText("8×")
    player.push("Play")
    assert next_wait() == 125
    qtbot.waitUntil(lambda: position(player) == POSITIONS[-1])
    assert next_wait() is None


def test_the_board_takes_no_move_and_escape_goes_back(player):
    player.click(0, 0)
    player.keys("F Return")
    assert position(player) == POSITIONS[0]
    player.keys("Esc")
    assert player.window.windowTitle().startswith("History")


def test_playing_on_makes_a_new_assisted_game_and_keeps_the_old(player):
    (before,) = stored_games()
    player.keys("Right Right")
    player.push("Play On from Here")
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


def test_playing_on_from_the_end_of_the_current_game_only_returns_to_it(launch):
    player = launch("--game gomoku")
    player.keys("Space Ctrl+H Return End Ctrl+Return")
    assert player.window.windowTitle() == "Gomoku: White to move"
    assert [game.assisted for game, _ in stored_games()] == [False]


def test_the_end_dialog_leads_to_the_replay_and_back(launch):
    player = launch("--game gomoku")
    player.keys("Space Down Return Up Right " * 4 + "Space")
    final = player.board
    player.push("Replay")
    player.keys("End")
    assert (player.window.windowTitle(), player.board) == ("Gomoku: Replay", final)
    player.keys("Esc Return")
    assert player.model.record.moves == ()
