import pytest

from boardgames import __version__
from boardgames.minesweeper import Setup
from ui.app import ENTRIES
from ui.runtime import folders
from ui.settings.store import Settings
from ui.shell import options


def run(arguments, capsys):
    with pytest.raises(SystemExit) as stop:
        options.parse(arguments.split(" "), Settings(folders.settings_file()), ENTRIES)
    return stop.value.code, *capsys.readouterr()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--colour\nred", "unrecognized arguments: --colour"),
        ("--game chess", "invalid choice: 'chess'"),
        ("--size big", "'big' is not a size"),
        ("--size 1x9", "each side must be from 2 to 255"),
        ("--size 0", "each side must be from 2 to 255"),
        ("--size 999999999", "each side must be from 2 to 255"),
        ("--game gomoku --size 27", "each side must be from 5 to 26"),
        ("--size 3 --mines 9", "from 1 to 8 mines, not 9"),
        ("--mines 0", "from 1 to 99 mines, not 0"),
        ("--difficulty 0.001", "--difficulty 0.001 gives 0 mines"),
        ("--difficulty 20", "between 0 and 1"),
        ("--difficulty nan", "between 0 and 1"),
        ("--difficulty 0.2 --mines 5", "not allowed with"),
        ("--turn-seconds 3601", "from 1 to 3600 seconds"),
        ("--turn-seconds -1", "from 1 to 3600 seconds"),
        ("--opponent wizard", "invalid choice: 'wizard'"),
        ("--game gomoku --mines 5", "--mines is for minesweeper, not gomoku"),
        ("--seed x", "--seed: invalid int value: 'x'"),
    ],
)
def test_a_wrong_call_gets_one_line_with_its_cause(arguments, cause, capsys):
    status, output, errors = run(arguments, capsys)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_help_and_version(capsys):
    assert run("--version", capsys) == (0, f"boardgames {__version__}\n", "")
    assert "--turn-seconds N" in run("--help", capsys)[1]


@pytest.mark.parametrize(
    ("arguments", "board"),
    [
        ("--difficulty 0.29", (10, 10, 29)),
        ("--size 30x16 --mines 99", (30, 16, 99)),
        ("--size 20", (20, 20, 80)),
        ("--size 2", (2, 2, 1)),
    ],
)
def test_options_hold_for_this_run_only(launch, arguments, board):
    player = launch(arguments)
    player.keys("F2")
    assert player.model.record.setup == Setup(*board, opening=True)
    player.keys("Ctrl+Q")
    assert launch().model.record.setup == Setup(10, 10, 20, opening=True)


def test_an_option_of_one_game_opens_that_game(launch):
    assert launch("--opponent human --size 15x9").board == ["." * 15] * 9


def test_a_seed_repeats_the_first_board_only(launch):
    layouts = []
    for keys in ("Space", "Space", "F2 Space"):
        player = launch("--seed 0")
        player.keys(keys)
        layouts.append(player.model.record.setup.layout)
    assert layouts[0] == layouts[1] != layouts[2]
