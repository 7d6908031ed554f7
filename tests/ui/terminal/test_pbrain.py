import re
import subprocess
import sys
from contextlib import ExitStack
from itertools import permutations
from math import inf
from subprocess import PIPE

import pytest

from boardgames import __version__
from boardgames.gomoku import Level, Stone
from boardgames.gomoku.engine.deepening import SearchResult
from boardgames.gomoku.engine.kernels import available
from boardgames.gomoku.engine.levels import LevelledSearch
from boardgames.support.memory import COMPILED
from tools.environment.bootstrap import ROOT
from ui.terminal.protocol.brain import Brain
from ui.terminal.protocol.inbox import Inbox
from ui.terminal.protocol.terms import BASE_BYTES, THREAD_BYTES, Terms

WITHOUT_QT = """
import sys
sys.modules["PySide6"] = None
from ui.terminal.pbrain import main
sys.exit(main())
"""
POINT = r"\d+,\d+"


def hear_all(script, step=Level.MEDIUM.step):
    """All that is said to commands that are parted by `|`."""
    answers = []
    brain = Brain(step, 1, Terms(1), Inbox(), answers.append)
    for line in script.split("|"):
        brain.hear(line)
    return answers


def talk(script):
    return [answer for answer in hear_all(script) if not answer.startswith("MESSAGE")]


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
    assert answers[3] == f'name="boardgames", version="{__version__}", kernels="{available()[0]}"'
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
        ("YXNBEST 0", "at least 1"),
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


@pytest.mark.parametrize(
    ("line", "cause"),
    [("timeout_turn soon", "timeout_turn"), ("colour 3", "1 or 2"), ("rule " + "9" * 5000, "rule")],
)
def test_a_bad_info_gets_no_answer_until_the_next_command(line, cause):
    assert hear_all(f"INFO {line}|INFO rule 0") == []
    complaint = hear_all(f"INFO {line}|START 15")[0]
    assert (complaint.split()[0], cause in complaint) == ("MESSAGE", True)
    assert talk(f"START 15|INFO {line}|TURN 1,1") == talk("START 15|TURN 1,1")


@pytest.mark.parametrize("megabytes", [1, 40, 45, 60, 100, 4000])
@pytest.mark.parametrize("threads", [1, 4, 1000])
def test_the_table_and_the_threads_keep_within_the_memory(megabytes, threads):
    terms = Terms(1)
    for key, value in {"max_memory": megabytes << 20, "thread_num": threads}.items():
        terms.take(key, str(value))
    assert terms.table_bytes.bit_count() == 1
    assert 1 <= terms.threads <= threads
    used = BASE_BYTES + terms.threads * THREAD_BYTES + terms.table_bytes
    assert used <= max(megabytes, 41) << 20


def test_a_match_clock_has_a_usual_time_and_a_turn_limit_alone_has_none():
    terms = Terms(1)
    terms.take("timeout_turn", "30000")
    assert (terms.limits(0).usual_seconds, 29 < terms.limits(0).seconds < 30) == (inf, True)
    terms.take("time_left", "18000")
    assert (terms.limits(0).usual_seconds, 2.9 < terms.limits(0).seconds < 3) == (1, True)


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

    def move(_search, position, _allowed, on_depth=None):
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
    stones = board("7,7 8,8 6,9", "7,8 9,9 8,7")
    script = f"START 15|INFO timeout_turn 999999|INFO max_node 1500|{stones}|"
    command = [sys.executable, "-c", WITHOUT_QT, "--seed", "1"]
    fast, slow = (
        subprocess.check_output(command, input=script.replace("|", "\n"), text=True, cwd=folder)
        for folder in (ROOT, uncompiled)
    )
    excuse, rest = slow.split("\n", 1)
    assert "no C compiler" in excuse
    assert "nodes 150" in fast
    assert re.sub(r"ms \d+", "", fast) == re.sub(r"ms \d+", "", rest)


@pytest.fixture
def engine():
    """Starts the program. Returns a function that sends a script and reads up to some answer."""
    with ExitStack() as running:

        def start(*options):
            command = [sys.executable, "-c", WITHOUT_QT, *options]
            process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True)
            running.enter_context(process)
            running.callback(process.kill)

            def ask(script, until=f"{POINT}$"):
                print(script.replace("|", "\n"), file=process.stdin, flush=True)
                heard = [process.stdout.readline().strip()]
                while not re.match(until, heard[-1]):
                    assert heard[-1], heard
                    heard.append(process.stdout.readline().strip())
                return heard

            return ask

        yield start


# What Yixin-Board sends as it starts, with its highest level.
YIXIN = (
    "info show_detail 1|yxshowinfo|START 15 15|INFO max_node -1|INFO timeout_match 100000000|"
    "INFO time_left 100000000|INFO timeout_turn 2000000|INFO max_depth 225|INFO caution_factor 1|"
    "INFO thread_num 2|INFO hash_size 16384|INFO pondering 1|INFO vcthread 0|INFO rule 2"
)
DOUBLE_THREE = "start 15 15|yxboard|3,7,1|0,0,2|3,8,1|0,14,2|4,9,1|14,0,2|5,9,1|14,14,2|done"


def test_yixin_board_is_shown_the_forbidden_points_and_nothing_that_it_would_misread():
    answers = hear_all(f"{YIXIN}|{DOUBLE_THREE}|yxshowforbid|yxquerydatabaseall|3,7|done|yxstop")
    assert answers[0] == "MESSAGE INFO MAX_THREAD_NUM 64"
    assert [line for line in answers if "MESSAGE" not in line] == ["OK", "OK", "FORBID 0309."]
    # For any other manager, rule 2 is a continuous game.
    elsewhere = DOUBLE_THREE.replace("15 15", "15")
    assert talk(f"INFO rule 2|{elsewhere}|yxshowforbid") == ["OK", "FORBID ."]


def test_yixin_board_names_the_row_first():
    assert talk("start 20 10|TURN 9,19")[1][0].isdigit()
    assert talk("start 20 10|TURN 19,9")[1].startswith("ERROR")


def test_yxstop_gets_the_move_of_an_endless_search_and_pondering_holds_up_nothing(engine):
    ask = engine()
    heard = ask(f"{YIXIN}|start 15 15|board|7,7,2|done", until="MESSAGE depth 3")
    assert re.search(f"MESSAGE REALTIME BEST {POINT}", "|".join(heard))
    ask("yxstop")
    ask("turn 0,0", until="MESSAGE depth 3")
    ask("yxstop")
    assert ask("ABOUT", until="name") == [ask("ABOUT", until="name")[0]]


def test_yxnbest_lists_different_moves_best_first_and_plays_the_best():
    script = "start 15 15|INFO max_node 9000|yxboard|7,7,1|6,8,2|done|yxnbest 3"
    *_, first, second, third, _, move = hear_all(script)
    found = [
        re.match(r"MESSAGE \(\d\) .* score (\S+): (\w+)", one) for one in (first, second, third)
    ]
    scores, names = [int(one[1]) for one in found], [one[2] for one in found]
    row, column = map(int, move.split(","))
    assert (scores, len(set(names))) == (sorted(scores, reverse=True), 3)
    assert names[0] == f"{chr(ord('A') + column)}{15 - row}"


@pytest.mark.parametrize("options", [("--level", "1"), ("--level", "easy"), ("--threads", "3")])
def test_the_options(engine, options):
    engine(*options)("START 15|INFO timeout_turn 30|TURN 7,7")


@pytest.mark.parametrize("options", [("--level", "21"), ("--threads", "0"), ("--kernels", "x")])
def test_a_wrong_option_gets_one_line(options):
    done = subprocess.run([sys.executable, "-c", WITHOUT_QT, *options], capture_output=True)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


# A refactoring leaves this number alone. Only a change that has won its match may bring a new one.
BENCH_NODES = 772398


@pytest.mark.slow
@pytest.mark.parametrize("kernels", available())
def test_the_bench_counts_the_same_nodes_on_all_kernels(kernels):
    if not COMPILED:
        pytest.skip("uncompiled, the bench takes an hour")
    command = [sys.executable, "-c", WITHOUT_QT, "bench", "--kernels", kernels]
    last_line = subprocess.check_output(command, text=True).splitlines()[-1].split()
    assert (last_line[0], last_line[-1]) == (f"kernels={kernels}", f"nodes={BENCH_NODES}")
