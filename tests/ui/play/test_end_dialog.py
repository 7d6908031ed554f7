import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QPushButton

from tests.boards import game_from
from ui.settings.general import ENDING, Ending


@pytest.fixture
def lose(launch):
    def play(ending=Ending.DIALOG):
        player = launch("--game minesweeper").start(game_from("*.. ... ..."))
        player.settings.store({ENDING: ending})
        player.click(0, 0)
        return player

    return play


def on_screen(widget):
    return QRect(widget.mapToGlobal(QPoint()), widget.size())


def test_it_tells_the_outcome_beside_the_board(lose):
    player = lose()
    assert player.reads(player.dialog)[0] == "You lost"
    assert not on_screen(player.dialog).intersects(on_screen(player.view))
    assert on_screen(player.window).contains(on_screen(player.dialog))
    buttons = player.dialog.findChildren(QPushButton)
    assert [button.text() for button in buttons if button.isDefault()] == ["New Game"]


def test_enter_starts_a_new_game_even_after_a_stray_click_and_space_does_not(lose):
    player = lose()
    player.keys("Space")
    player.click(2, 2)
    assert player.model.is_over
    player.keys("Return")
    assert (player.dialog, player.model.record.moves, player.view.hasFocus()) == (None, (), True)


def test_escape_leaves_the_board_to_study(lose):
    player = lose()
    player.keys("Esc")
    assert (player.dialog, player.board[0], player.window.isVisible()) == (None, "!..", True)


def test_its_exit_button_exits(lose):
    player = lose()
    player.push("Exit", player.dialog)
    assert not player.window.isVisible()


@pytest.mark.parametrize("key", ["Esc", "Return"])
def test_a_setting_exits_once_it_is_closed(lose, key):
    player = lose(Ending.EXIT)
    assert player.window.isVisible()
    player.keys(key)
    assert not player.window.isVisible()


def test_a_setting_shows_no_dialog(lose):
    player = lose(Ending.NOTHING)
    assert player.dialog is None
    assert "You lost" in player.reads()


def test_in_a_low_window_it_takes_the_panels_place(lose):
    player = lose()
    assert player.sees("Mines left")
    player.window.resize(740, 540)
    player.wait()
    assert (player.sees("You lost"), player.sees("Mines left")) == (True, False)
    player.keys("Esc")
    assert player.sees("Mines left")
