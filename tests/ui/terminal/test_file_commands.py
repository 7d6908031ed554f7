import json
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tests.histories import stored_games
from tests.specimens import NAME, avf, rawvf, specimens
from tests.ui.terminal.test_cli import cli


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_info(home):
    (home / "a.AVF").write_bytes(avf())
    (home / "b.sgf").write_text("(;SZ[9]RU[Renju];B[aa];W[])(;B[bb])")
    assert objects(cli("info", "--json", home / "a.AVF")) == [
        {"game": "minesweeper", "width": 8, "height": 8, "outcome": "won", "seconds": 1.0}
        | {"players": [NAME], "notes": [], "mines": 2, "bbbv": 1}
    ]
    done = cli("info", "--json", home / "b.sgf")
    assert [(game["rule"], game["moves"]) for game in objects(done)] == [
        ("renju", [[0, 0], None]),
        ("freestyle", [[1, 1]]),
    ]
    assert "15x15 is assumed" in done.stderr
    plain = cli("info", home / "a.AVF", env={"PYTHONIOENCODING": "ascii"}).stdout
    assert plain == "minesweeper 8x8, 2 mines, 3BV 1, won, 1.000 s, ?? <b>\n"


def test_convert_asks_which_game_and_says_what_is_lost(home):
    (source := home / "b.sgf").write_text("(;SZ[9]RU[Renju];B[ai])(;SZ[9];B[bb])")
    assert "--index, from 1 to 2" in cli("convert", source, home / "out.txt").stderr
    done = cli("convert", source, home / "out.txt", "--index", "1")
    assert (done.returncode, "cannot hold the renju rule" in done.stderr) == (0, True)
    assert (home / "out.txt").read_text() == "9x9 a1\n"
    done = cli("convert", home / "out.txt", home / "out.avf")
    assert (done.returncode, done.stderr.count("\n"), (home / "out.avf").exists()) == (1, 1, False)


@pytest.mark.parametrize("suffix", [".mine", ".psq"])
def test_convert_draws_a_picture_without_a_screen(home, suffix):
    (source := home / f"game{suffix}").write_bytes(specimens(suffix)[-1])
    command = [Path(sys.executable).with_name("boardgames-cli"), "convert", source, home / "b.png"]
    done = subprocess.run(command, env={"HOME": str(home)}, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    image = QImage(home / "b.png")
    assert len({image.pixel(step, step) for step in range(image.width())}) > 5


def test_import_skips_duplicates_lists_failures_and_sets_no_record(home):
    (folder := home / "games" / "deep").mkdir(parents=True)
    contents = {
        "a.avf": avf(),
        "b.rawvf": rawvf(),
        "c.txt": b"h8",
        "d.psq": b"",
        "e.mbf": specimens(".mbf")[0],
    }
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    lines = objects(cli("import", "--json", home / "games"))
    assert [
        (Path(line["file"]).name, line["games"], bool(line["error"])) for line in lines
    ] == list(zip(contents, [1, 0, 1, 0, 0], [False, False, False, True, True], strict=True))
    assert cli("import", folder).stdout == "Added: 0. Already there: 3. Files not read: 2.\n"
    assert [(game.outcome, game.assisted, game.open) for game, _ in stored_games()] == [
        ("won", True, False),
        ("unfinished", True, False),
    ]
    assert cli("import", home / "absent").returncode == 1


@pytest.mark.slow
def test_review_takes_a_replay_and_a_gomoku_record(home):
    (home / "a.avf").write_bytes(avf())
    assert len(objects(cli("review", "--json", home / "a.avf"))) == 3
    (home / "b.psq").write_text("6,2\n7,3\n7,2\n7,4\n8,2\n1,15\n")
    *_, last = objects(cli("review", "--json", home / "b.psq"))
    assert (last["move"], last["at"], last["verdict"]) == (6, [0, 14], "blunder")
    assert (last["better"] in ([4, 1], [8, 1]), last["allowed"]["moves"]) == (True, 2)
    assert "Move 6 mattered most" in cli("review", home / "b.psq").stdout
