"""The time to count an Expert position, beside ms_toollib."""

from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter

from ms_toollib import cal_probability_onboard

from _report import compare, finish
from boardgames.minesweeper import Position, mine_probabilities
from tools.environment.bootstrap import ROOT

ROUNDS = 7
HIDDEN_FOR_PEER = 10


def ms(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return 1000 * (perf_counter() - start)


def times(position: Position) -> tuple[float, float]:
    board = [[int(it) if it.isdigit() else HIDDEN_FOR_PEER for it in row] for row in position.rows]
    peer = partial(cal_probability_onboard, board, position.mines)
    return ms(partial(mine_probabilities, position)), ms(peer)


def slowest_percent(costs: tuple[float, ...]) -> float:
    return sorted(costs)[len(costs) * 99 // 100]


if __name__ == "__main__":
    lines = (ROOT / "benchmarks" / "data" / "expert.mine").read_text().splitlines()
    positions = list(Position.parse_all(lines))
    rounds = [list(zip(*map(times, positions), strict=True)) for _ in range(ROUNDS)]
    for name, figure, limit in (("median", median, 0.5), ("slowest 1%", slowest_percent, 1)):
        ours, peer = ([figure(costs[side]) for costs in rounds] for side in (0, 1))
        compare(f"Probabilities, {name}, against ms_toollib", ours, peer, "ms", limit)
    finish()
