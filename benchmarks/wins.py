"""The share of Expert games that the solver wins, beside always taking the safest cell."""

from math import sqrt
from multiprocessing import Pool
from statistics import mean, stdev

from _report import check, finish
from _sweeping import guesser, safest_cell, wins_expert

GAMES = 20_000


def both(seed: int) -> tuple[int, int]:
    return int(wins_expert(seed, guesser)), int(wins_expert(seed, safest_cell))


def with_margin(results: list[int]) -> str:
    return f"{100 * mean(results):.1f} ± {196 * stdev(results) / sqrt(len(results)):.1f}%"


if __name__ == "__main__":
    with Pool() as pool:
        games = pool.map(both, range(GAMES), chunksize=100)
    ours, simple = ([game[side] for game in games] for side in (0, 1))
    check("Expert games won", f"{with_margin(ours)} (at least 40%)", mean(ours) >= 0.4)
    lead = [one - other for one, other in games]
    figures = f"{with_margin(lead)} ahead of its {with_margin(simple)}"
    check("Against the safest cell, on the same boards", figures, mean(lead) > 0)
    finish()
