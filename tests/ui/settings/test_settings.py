from pathlib import Path
from random import Random

import pytest

from boardgames import gomoku, minesweeper
from ui.gomoku import settings as gomoku_settings
from ui.minesweeper import settings as minesweeper_settings
from ui.runtime import folders
from ui.settings import general
from ui.settings.general import Ending, Scheme
from ui.settings.store import Settings

VERSION_1 = (Path(__file__).parents[2] / "fixtures" / "settings-v1.ini").read_bytes()
VERSION_1_VALUES = {
    gomoku_settings.BOARD: gomoku.Setup(15, 13),
    gomoku_settings.MOVE_NUMBERS: True,
    gomoku_settings.TURN_SECONDS: 90,
    minesweeper_settings.BOARD: minesweeper.Setup(40, 25, 180),
    minesweeper_settings.OPENING: False,
    minesweeper_settings.QUESTION_MARKS: True,
    general.ENDING: Ending.EXIT,
    general.LAST_GAME: "gomoku",
    general.MAXIMIZED: True,
    general.WINDOW_SIZE: (800, 600),
    general.THEME: Scheme.DARK,
}


def write_settings(content):
    folders.settings_file().parent.mkdir(parents=True, exist_ok=True)
    folders.settings_file().write_bytes(content)
    return Settings(folders.settings_file())


def fields(player):
    return [player.field(name).value() for name in ("Width", "Height", "Mines", "Difficulty")]


@pytest.mark.parametrize(
    "content",
    [
        VERSION_1,
        VERSION_1.replace(b"true", b"True").replace(b"dark", b"DARK"),
        VERSION_1.replace(b"\n", b"\r\n"),
        b"\xef\xbb\xbf" + VERSION_1,
        VERSION_1.replace(b"=", b" = ").replace(b"\n", b"  \n\n").rstrip(),
    ],
)
def test_settings_of_version_1_open_whole(content):
    stored = write_settings(content)
    assert {setting: stored[setting] for setting in VERSION_1_VALUES} == VERSION_1_VALUES


@pytest.mark.parametrize(
    "damage", ["", "-1", "a, b", "3x3/9", "1x1", "9" * 5000, "@Invalid()", "@Size(1 2)", "3601"]
)
def test_a_damaged_value_falls_back_and_spares_the_others(damage):
    content = VERSION_1
    for good in (b"=15x13", b"=40x25/180", b"=90", b"=dark", b"=exit", b"=false"):
        content = content.replace(good, b"=" + damage.encode())
    stored = write_settings(content)
    kept = {setting for setting in VERSION_1_VALUES if stored[setting] != setting.default}
    assert len(kept) == len(VERSION_1_VALUES) - 6
    assert all(stored[setting] == VERSION_1_VALUES[setting] for setting in kept)


def test_a_file_of_garbage_gives_the_defaults_and_can_be_written_again(launch):
    write_settings(Random(1).randbytes(3000))
    player = launch()
    assert player.model.size == (10, 10)
    player.choose("Play", "Board", "Expert")
    assert b"board=30x16/99" in folders.settings_file().read_bytes()
    assert player.notice == ""


def test_settings_that_cannot_be_saved_still_hold_and_the_player_is_told(launch, home):
    (home / "config").write_text("a file where the folder should be")
    player = launch()
    player.choose("Play", "Board", "Expert")
    assert player.model.size == (30, 16)
    assert "could not be saved" in player.notice


def test_the_dialog_applies_and_remembers_its_values(launch):
    player = launch()
    player.choose("Game", "Settings")
    player.pick("Board", "Expert")
    player.push("The first click opens an area")
    player.dialog.tabs.setCurrentIndex(1)
    player.fill("Width", "15")
    player.push("Limit each turn to")
    player.dialog.tabs.setCurrentIndex(2)
    player.pick("When a game ends", "Show no dialog")
    player.push("OK")
    assert player.model.record.setup == minesweeper.Setup(30, 16, 99, opening=False)
    again = launch("--game gomoku")
    assert again.model.size == (15, 15)
    assert again.settings[gomoku_settings.TURN_SECONDS] == 0
    assert again.settings[general.ENDING] is Ending.NOTHING


def test_cancel_changes_nothing(launch):
    player = launch()
    player.keys("Ctrl+,")
    player.fill("Width", "20")
    player.push("Cancel")
    player.keys("F2")
    assert player.model.size == (10, 10)


def test_count_and_percentage_follow_each_other_and_stay_possible(launch):
    player = launch()
    player.keys("Ctrl+,")
    for caption, text, expected in [
        ("Difficulty", "29", [10, 10, 29, 29]),
        ("Width", "20", [20, 10, 58, 29]),
        ("Mines", "150", [20, 10, 150, 75]),
        ("Height", "30", [20, 30, 150, 25]),
        ("Width", "1", [2, 30, 59, 98.3]),
        ("Mines", "0", [2, 30, 1, 1.7]),
        ("Difficulty", "99.9", [2, 30, 59, 98.3]),
        ("Height", "255", [2, 255, 509, 99.8]),
    ]:
        player.fill(caption, text)
        assert fields(player) == expected
    player.keys("Return")
    assert player.model.record.setup == minesweeper.Setup(2, 255, 509, opening=True)


def test_a_new_board_waits_for_the_end_of_a_game_in_progress(launch):
    player = launch("--game gomoku")
    player.keys("Space Ctrl+,")
    player.fill("Width", "9")
    player.push("OK")
    assert player.board[10][10] == "X"
    assert player.notice == "The new board starts with your next game."
    player.push("New Game")
    assert player.model.size == (9, 9)


def test_the_dialog_works_by_keyboard_in_reading_order(launch):
    player = launch()
    player.keys("Ctrl+, Tab Down Tab Up Tab Down Return")
    assert player.model.size == (10, 8)


def test_tab_goes_from_the_tabs_through_the_fields_to_the_buttons(launch):
    player = launch()
    player.keys("Ctrl+, Tab")
    assert player.dialog.focusWidget() is player.field("Board")
    player.keys("Tab " * 13)
    assert player.dialog.focusWidget().text() == "OK"
