import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QTextBrowser

from boardgames import __version__
from tests.ui.player import settle
from ui import theme
from ui.settings.general import THEME, Scheme


def test_a_first_start_goes_straight_to_a_focused_board(launch):
    player = launch()
    assert player.window.windowTitle() == "Minesweeper: Ready"
    assert (player.dialog, player.view.hasFocus(), player.model.size) == (None, True, (10, 10))


def test_switching_keeps_both_games_and_each_keeps_its_own_keys(launch):
    player = launch("--seed 1")
    player.keys("Space")
    swept = player.board
    player.push("Gomoku")
    player.keys("Space")
    player.choose("Game", "Minesweeper")
    player.keys("Ctrl+Z")
    assert player.board == swept
    player.keys("Ctrl+N Ctrl+2")
    assert (player.window.windowTitle(), player.board[10][10]) == ("Gomoku: White to move", "X")


@pytest.mark.parametrize("game", ["minesweeper", "gomoku"])
@pytest.mark.parametrize(
    "ask",
    [
        lambda player: player.keys("Ctrl+N"),
        lambda player: player.keys("F2"),
        lambda player: player.push("New Game"),
        lambda player: player.choose("Game", "New Game"),
    ],
)
def test_new_game(launch, game, ask):
    player = launch(f"--game {game} --size 12x9 --seed 1")
    player.keys("Left Space P")
    ask(player)
    assert player.board == ["." * 12] * 9
    player.keys("Space")
    assert [(move.x, move.y) for move in player.model.record.moves] == [(6, 4)]


@pytest.mark.parametrize(
    "ask",
    [
        lambda player: player.keys("Ctrl+Q"),
        lambda player: player.push("Exit"),
        lambda player: player.choose("Game", "Exit"),
    ],
)
def test_exit_asks_nothing_and_the_next_start_opens_the_same_game(launch, ask):
    player = launch("--game gomoku")
    player.window.resize(740, 600)
    player.keys("Space")
    ask(player)
    assert not player.window.isVisible()
    again = launch().window
    assert again.windowTitle().startswith("Gomoku")
    assert again.size().toTuple() == (740, 600)


def test_help_opens_at_the_game_being_played(launch):
    player = launch("--game gomoku")
    player.choose("Help", "How to Play")
    (text,) = [text for text in player.dialog.findChildren(QTextBrowser) if text.isVisible()]
    assert "five or more" in text.toPlainText()


def test_about_shows_the_version_and_the_licence(launch):
    player = launch()
    player.choose("Help", "About")
    assert f"boardgames {__version__}" in player.reads(player.dialog)
    assert "MIT License" in player.dialog.findChild(QTextBrowser).toPlainText()


def test_the_look_follows_the_system_unless_one_is_chosen(launch):
    player = launch()

    def look_when_system_is(scheme):
        QApplication.styleHints().colorSchemeChanged.emit(scheme)
        settle()
        corner = player.screen().pixelColor(player.view.mapTo(player.window, player.view.pos()))
        return corner.name()

    assert look_when_system_is(Qt.ColorScheme.Dark) == theme.DARK.window
    assert look_when_system_is(Qt.ColorScheme.Light) == theme.LIGHT.window
    light_tile = player.tile(0, 0)
    player.settings.store({THEME: Scheme.DARK})
    assert look_when_system_is(Qt.ColorScheme.Light) == theme.DARK.window
    assert player.tile(0, 0) != light_tile
    player.settings.store({THEME: Scheme.SYSTEM})
    assert player.tile(0, 0) == light_tile
