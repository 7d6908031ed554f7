"""The time to make no-guess boards, beside Simon Tatham's Mines, and how much they ask."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import mean
from time import perf_counter

from ms_toollib import cal_bbbv

from _report import check, compare, finish
from tools.environment import system_packages

PEER = "/usr/games/sgt-mines"
ROUNDS = 5
DENSE_MINES = 170
LEAST_BBBV = 210  # Of the dense boards, which must not be made easy to make them solvable.
MINE_FOR_TOOLLIB = -1
# Enough boards that starting a process, which both times include, does not decide.
BOARDS = {("30x16", 99): 200, ("30x16", DENSE_MINES): 50, ("100x100", 2000): 20}


def time_boards(*command: object) -> tuple[float, list[str]]:
    """Run a command that prints a board to a line. Returns the ms for each, and the lines."""
    start = perf_counter()
    lines = subprocess.check_output(list(map(str, command)), text=True).splitlines()
    return 1000 * (perf_counter() - start) / len(lines), lines


def bbbv(rows: list[str]) -> int:
    """A layout's 3BV, the fewest clicks that clear it, as ms_toollib counts it."""

    def number(x: int, y: int) -> int:
        near = "".join(row[max(x - 1, 0) : x + 2] for row in rows[max(y - 1, 0) : y + 2])
        return MINE_FOR_TOOLLIB if rows[y][x] == "*" else near.count("*")

    return int(cal_bbbv([[number(x, y) for x in range(len(rows[0]))] for y in range(len(rows))]))


if __name__ == "__main__":
    system_packages.ensure({PEER: "sgt-puzzles"})
    cli = Path(sys.executable).with_name("boardgames-cli")
    for (size, mines), count in BOARDS.items():
        ours = []
        peer = []
        boards = []
        for seed in range(ROUNDS):
            call = f"generate --json --no-guess --size {size} --mines {mines} --count {count}"
            ms, lines = time_boards(cli, *call.split(), "--seed", seed)
            ours.append(ms)
            boards += [json.loads(line)["rows"] for line in lines]
            peer_ms, _ = time_boards(PEER, "--generate", count, f"{size}n{mines}")
            peer.append(peer_ms)
        compare(f"A board of {size}/{mines}, against sgt-mines", ours, peer, "ms", 1)
        check("  found", f"{len(boards)} of {ROUNDS * count}", len(boards) == ROUNDS * count)
        if mines == DENSE_MINES:
            figure = mean(map(bbbv, boards))
            check("  mean 3BV", f"{figure:.0f} (at least {LEAST_BBBV})", figure >= LEAST_BBBV)
    finish()
