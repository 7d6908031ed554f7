import re
import subprocess
import sys

import pytest

from boardgames import __version__
from boardgames.gomoku import Level
from tools.environment.bootstrap import ROOT
from ui.terminal.brain import Brain

WITHOUT_QT = """
import sys
sys.modules["PySide6"] = None
from ui.terminal.pbrain import main
sys.exit(main())
"""
POINT = r"\d+,\d+"


def talk(script):
    """The answers to commands that are parted by `|`."""
    brain = Brain(Level.MEDIUM, 1)
    answers = [answer for line in script.split("|") for answer in brain.hear(line)]
    return [answer for answer in answers if not answer.startswith("MESSAGE")]


def board(own, theirs, blocked=""):
    fields = enumerate((own, theirs, blocked), start=1)
    return "|".join(
        ["BOARD", *(f"{it},{n}" for n, points in fields for it in points.split()), "DONE"]
    )


@pytest.mark.parametrize("ending", [b"END\r\nABOUT\r\n", b""])
def test_the_program_needs_no_qt_survives_any_line_and_exits(ending):
    script = b"\xef\xbb\xbfSTART 15\r\n\r\n\xff\xfe\x00\nTURN " + b"9" * 100_000 + b"\n"
    script += b"info timeout_turn 0\nINFO folder C:\\\xb0\xa1\nABOUT\nturn 7, 7\n" + ending
    done = subprocess.run([sys.executable, "-c", WITHOUT_QT], input=script, capture_output=True)
    answers = [it for it in done.stdout.decode().splitlines() if not it.startswith("MESSAGE")]
    assert (done.returncode, done.stderr) == (0, b"")
    assert [it.split()[0] for it in answers[:3]] == ["OK", "UNKNOWN", "ERROR"]
    assert answers[3] == f'name="boardgames", version="{__version__}"'
    assert re.fullmatch(POINT, "".join(answers[4:]))


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("START 4", "from 5 to 26"),
        ("RECTSTART 15", "width,height"),
        ("TURN 15,0", "15,0"),
        ("TURN -1,0", "-1,0"),
        ("TURN 1", "x,y"),
        ("TURN a,b", "x,y"),
        ("TAKEBACK 1,1", "no stone"),
        ("INFO timeout_turn soon", "timeout_turn"),
        ("BOARD|1,1,1|1,1,2|2,2,2|DONE", "occupied"),
        ("BOARD|1,1,7|DONE", "1, 2 or 3"),
        ("BOARD|nonsense", "x,y,field"),
        ("SWAP2BOARD|1,1|DONE", "0, 3 or 5"),
        ("INFO rule 8|BEGIN|INFO rule 0", "Caro"),
    ],
)
def test_a_bad_command_gets_one_error_and_changes_nothing(script, cause):
    ok, error, move = talk(f"START 15|{script}|TURN 1,1")
    assert error.startswith("ERROR")
    assert cause in error
    assert [ok, move] == talk("START 15|TURN 1,1")


@pytest.mark.parametrize("command", ["BEGIN", "TURN 1,1", "RESTART", "BOARD|1,1,1|DONE"])
def test_start_comes_first(command):
    assert talk(command) == ["ERROR START has to come first"]


def test_takeback_and_restart_free_the_points():
    answers = talk("RECTSTART 20,6|TURN 19,5|TURN 19,5|TAKEBACK 19,5|TURN 19,5|RESTART|TURN 19,5")
    kinds = [re.sub(f"^{POINT}$", "move", answer).split()[0] for answer in answers]
    assert kinds == ["OK", "move", "ERROR", "OK", "move", "OK", "move"]


def test_the_rule_and_blocked_points_count():
    six = board("0,0 1,0 2,0 4,0 5,0", "0,5 1,5 2,5 3,5 9,9")
    assert talk(f"START 15|{six}")[-1] == "3,0"
    for rule in (1, 4):
        assert talk(f"START 15|INFO rule {rule}|{six}")[-1] == "4,5"
    assert talk("START 15|" + board("0,0 1,0 2,0 3,0", "0,5 1,5 2,5 3,5", "4,0"))[-1] == "4,5"


def test_a_full_board_is_an_error():
    everything = " ".join(f"{x},{y}" for x in range(5) for y in range(5))
    assert talk("START 5|" + board("", "", everything))[-1].startswith("ERROR no point")


def test_swap2():
    assert re.fullmatch(f"{POINT} {POINT} {POINT}", talk("START 15|SWAP2BOARD|DONE")[-1])
    assert talk("START 15|SWAP2BOARD|7,7|0,0|8,7|DONE")[-1] == "SWAP"
    answers = talk("START 15|SWAP2BOARD|0,0|7,7|14,0|8,7|0,14|DONE|TURN 7,7")
    assert re.fullmatch(POINT, answers[1])
    assert answers[2] == "ERROR 7,7 is occupied"


def test_uncompiled_it_searches_the_same_nodes_and_says_that_it_is_weak(uncompiled):
    script = f"START 15|INFO timeout_turn 999999|{board('7,7 8,8 6,9', '7,8 9,9 8,7')}|"
    command = [sys.executable, "-c", WITHOUT_QT, "--level", "hard", "--seed", "1"]
    fast, slow = (
        subprocess.check_output(command, input=script.replace("|", "\n"), text=True, cwd=folder)
        for folder in (ROOT, uncompiled)
    )
    excuse, rest = slow.split("\n", 1)
    assert "no C compiler" in excuse
    assert "nodes 400" in fast
    assert re.sub(r"ms \d+", "", fast) == re.sub(r"ms \d+", "", rest)
