"""The Gomoku engine's kernels against the portable ones, and its program's start and memory."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from _brains import ours
from _report import check, finish
from boardgames.gomoku.engine import bench, kernels
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.engine.samples import evaluate_repeatedly

ROUNDS = 15
REPEATS = 20_000
LEAST_SPEED_UP = 2.5
MOST_START_SECONDS = 0.3
MOST_MEGABYTES = 100
SMALL_MEGABYTES = 48
LONG_THOUGHT = "INFO timeout_turn 3000\nBOARD\n9,9,2\n12,12,1\n5,11,2\nDONE\n"


def evaluations_a_second(name: str) -> float:
    """Each evaluation follows one move through the whole network, in the bench's positions."""
    kernels.use(name)
    spent = []
    for position in bench.positions():
        deepening = IterativeDeepening(position.rule, Random(0), 1024)
        position.put_on(deepening.board)
        start = perf_counter()
        evaluate_repeatedly(deepening.board, deepening.search.network, REPEATS)
        spent.append(perf_counter() - start)
    return REPEATS * len(spent) / sum(spent)


def converse(command: list[str], script: str, last_answer: str) -> tuple[float, float]:
    """The seconds from a program's start to an answer, and its most resident megabytes by then."""
    start = perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        assert run.stdout is not None
        print(script, file=run.stdin, flush=True)
        next(line for line in run.stdout if re.match(last_answer, line))
        seconds = perf_counter() - start
        (kilobytes,) = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{run.pid}/status").read_text())
    return seconds, int(kilobytes) / 1024


if __name__ == "__main__":
    speeds = [
        {name: evaluations_a_second(name) for name in kernels.available()} for _ in range(ROUNDS)
    ]
    for name in kernels.available()[:-1]:
        ratio = median(one[name] / one[kernels.PORTABLE] for one in speeds)
        millions = [median(one[each] for one in speeds) / 1e6 for each in (name, kernels.PORTABLE)]
        figures = f"{millions[0]:.2f} against {millions[1]:.2f} million a second, ratio {ratio:.2f}"
        check(f"Evaluations, {name} (at least {LEAST_SPEED_UP})", figures, ratio >= LEAST_SPEED_UP)

    program = ours().command
    bare = [sys.executable, "-c", "print('OK', flush=True); input(); import sys; sys.stdin.read()"]
    starts = [
        [converse(one, "START 20", "OK")[0] for one in (program, bare)] for _ in range(ROUNDS)
    ]
    seconds, bare_seconds = map(median, zip(*starts, strict=True))
    figures = f"{seconds:.3f} s against {bare_seconds:.3f} s for Python alone"
    check(f"Start to OK (at most {MOST_START_SECONDS} s)", figures, seconds <= MOST_START_SECONDS)
    for what, info, most in (
        ("Memory with the usual table", "", MOST_MEGABYTES),
        ("Memory under max_memory", f"INFO max_memory {SMALL_MEGABYTES << 20}", SMALL_MEGABYTES),
    ):
        _, megabytes = converse(program, f"START 20\n{info}\n{LONG_THOUGHT}", r"\d")
        check(what, f"{megabytes:.0f} MB (at most {most})", megabytes <= most)
    finish()
