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


def time_ms(work: Callable[[], object]) -> float:
    """How many milliseconds one call takes."""
    start = perf_counter()
    work()
    return 1000 * (perf_counter() - start)


def time_round(positions: list[Position]) -> tuple[list[float], list[float]]:
    """Our time for each position, and ms_toollib's. The two take turns."""
    ours = []
    peer = []
    for position in positions:
        board = [
            [int(face) if face.isdigit() else HIDDEN_FOR_PEER for face in row]
            for row in position.rows
        ]
        ours.append(time_ms(partial(mine_probabilities, position)))
        peer.append(time_ms(partial(cal_probability_onboard, board, position.mines)))
    return ours, peer


def slowest_percent(times: list[float]) -> float:
    """The 99th percentile of the times."""
    return sorted(times)[len(times) * 99 // 100]


if __name__ == "__main__":
    lines = (ROOT / "benchmarks" / "data" / "expert.mine").read_text().splitlines()
    positions = list(Position.parse_all(lines))
    rounds = [time_round(positions) for _ in range(ROUNDS)]
    for name, figure, limit in (("median", median, 0.5), ("slowest 1%", slowest_percent, 1)):
        ours = [figure(our_times) for our_times, _ in rounds]
        peer = [figure(peer_times) for _, peer_times in rounds]
        compare(f"Probabilities, {name}, against ms_toollib", ours, peer, "ms", limit)
    finish()
