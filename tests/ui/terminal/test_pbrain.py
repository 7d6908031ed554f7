import re
import subprocess
import sys
from itertools import permutations

import pytest

from boardgames import __version__
from boardgames.gomoku import Level, Stone
from boardgames.gomoku.engine.deepening import SearchResult
from boardgames.gomoku.engine.levels import LevelledSearch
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
    lines = [f"{point},{field}" for field, points in fields for point in points.split()]
    return "|".join(["BOARD", *lines, "DONE"])


@pytest.mark.parametrize("ending", [b"END\r\nABOUT\r\n", b""])
def test_the_program_needs_no_qt_survives_any_line_and_exits(ending):
    script = b"\xef\xbb\xbfSTART 15\r\n\r\n\xff\xfe\x00\nTURN " + b"9" * 100_000 + b"\n"
    script += b"info timeout_turn 0\nINFO folder C:\\\xb0\xa1\nABOUT\nturn 7, 7\n" + ending
    done = subprocess.run([sys.executable, "-c", WITHOUT_QT], input=script, capture_output=True)
    answers = [line for line in done.stdout.decode().splitlines() if not line.startswith("MESSAGE")]
    assert (done.returncode, done.stderr) == (0, b"")
    assert [answer.split()[0] for answer in answers[:3]] == ["OK", "UNKNOWN", "ERROR"]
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
        ("INFO colour 3", "1 or 2"),
        ("INFO colour black", "colour"),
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


def test_under_renju_white_wins_with_six_after_black_has_lost_a_turn():
    six = board("0,0 1,0 2,0 4,0 5,0", "0,5 1,5 2,5 3,5 9,9")
    assert talk(f"START 15|INFO rule 4|INFO colour 2|{six}")[-1] == "3,0"
    assert talk(f"START 15|INFO rule 4|INFO colour 1|{six}")[-1] == "4,5"


@pytest.fixture
def last_colour(monkeypatch):
    """The colour of the engine's last move in a script. Its moves are 0,0 then 1,0 and so on."""
    colours = []

    def move(_search, position, _seconds):
        colours.append(position.turn)
        return SearchResult((len(colours) - 1, 0), 0)

    def run(script):
        colours.clear()
        assert not [answer for answer in talk(f"START 15|{script}") if answer.startswith("ERROR")]
        return colours[-1]

    monkeypatch.setattr(LevelledSearch, "move", move)
    return run


@pytest.mark.parametrize(
    ("script", "colour"),
    [
        ("BEGIN", "black"),
        ("TURN 7,7", "white"),
        ("BOARD|7,7,3|DONE", "black"),
        # It holds when either player loses a turn, or an answer is dropped.
        ("TURN 7,7|BEGIN", "white"),
        ("TURN 7,7|BEGIN|TURN 8,8", "white"),
        ("TURN 7,7|BOARD|0,0,1|7,7,2|DONE", "white"),
        ("BEGIN|TURN 7,7|TAKEBACK 1,0|TURN 8,8", "black"),
        ("BEGIN|TURN 7,7|BOARD|8,8,2|7,7,2|0,0,1|DONE", "black"),
        ("SWAP2BOARD|7,7|8,8|9,9|DONE|BEGIN", "white"),
        # It holds when the game goes back.
        ("TURN 7,7|BEGIN|TURN 8,8|TURN 9,9|BOARD|7,7,2|0,0,1|1,0,1|6,6,2|DONE", "white"),
        # Another game has its own.
        ("TURN 7,7|RESTART|BEGIN", "black"),
        ("TURN 7,7|BOARD|DONE", "black"),
        ("BEGIN|TAKEBACK 0,0|TURN 7,7", "white"),
        ("TURN 7,7|BOARD|7,7,1|0,0,2|DONE", "black"),
        ("TURN 7,7|TURN 8,8|BOARD|5,5,1|7,7,2|6,6,1|8,8,2|DONE", "black"),
        ("SWAP2BOARD|DONE|BOARD|7,7,2|8,8,1|9,9,2|DONE", "white"),
        # Counts that need a lost turn leave it to the first stone.
        ("BOARD|5,5,3|7,7,2|8,8,1|9,9,1|DONE", "white"),
        ("BOARD|7,7,1|8,8,2|9,9,2|6,6,2|DONE", "black"),
        # A stated colour overrules all that, until the next game.
        ("INFO colour 2|BEGIN", "white"),
        ("INFO colour 1|TURN 7,7|BOARD|8,8,2|DONE", "black"),
        ("TURN 7,7|INFO COLOUR 1|TURN 8,8", "black"),
        ("INFO colour 2|RESTART|BEGIN", "black"),
        ("INFO colour 2|START 15|BEGIN", "black"),
        ("INFO colour 2|RECTSTART 15,9|BEGIN", "black"),
    ],
)
def test_the_engine_knows_its_colour(last_colour, script, colour):
    assert last_colour(script) is Stone(colour)


@pytest.mark.parametrize(
    ("stones", "colour"), [("7,7,1 8,8,2 9,9,1 6,6,2", "black"), ("7,7,2 8,8,1 9,9,2", "white")]
)
def test_a_game_without_lost_turns_may_be_listed_in_any_order(last_colour, stones, colour):
    for order in permutations(stones.split()):
        assert last_colour("|".join(["BOARD", *order, "DONE"])) is Stone(colour)


def test_a_full_board_is_an_error():
    everything = " ".join(f"{x},{y}" for x in range(5) for y in range(5))
    assert talk("START 5|" + board("", "", everything))[-1].startswith("ERROR no point")


def test_swap2():
    assert re.fullmatch(f"{POINT} {POINT} {POINT}", talk("START 15|SWAP2BOARD|DONE")[-1])
    assert talk("START 15|SWAP2BOARD|7,7|0,0|8,7|DONE")[-1] == "SWAP"
    answers = talk("START 15|SWAP2BOARD|0,0|7,7|14,0|8,7|0,14|DONE|TURN 7,7")
    assert re.fullmatch(POINT, answers[1])
    assert answers[2] == "ERROR 7,7 is occupied"


@pytest.mark.slow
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
