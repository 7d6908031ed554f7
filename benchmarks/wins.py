"""The share of Expert games that the solver wins, beside always taking the safest cell."""

from math import sqrt
from multiprocessing import Pool
from statistics import mean, stdev

from _report import Z_95, check, finish
from _sweeping import guesser, safest_cell, wins_expert

GAMES = 20_000
LEAST_WON = 0.4


def play_both(seed: int) -> tuple[int, int]:
    """Play one board with the guesser, and then with the safest cell. A win is 1 and a loss 0."""
    return int(wins_expert(seed, guesser)), int(wins_expert(seed, safest_cell))


def with_margin(results: list[int]) -> str:
    """The mean of the results as a percentage, with its 95% confidence interval."""
    margin = Z_95 * stdev(results) / sqrt(len(results))
    return f"{100 * mean(results):.1f} ± {100 * margin:.1f}%"


if __name__ == "__main__":
    with Pool() as pool:
        games = pool.map(play_both, range(GAMES), chunksize=100)
    ours = [guesser_won for guesser_won, _ in games]
    simple = [simple_won for _, simple_won in games]
    figures = f"{with_margin(ours)} (at least {LEAST_WON:.0%})"
    check("Expert games won", figures, mean(ours) >= LEAST_WON)
    lead = [guesser_won - simple_won for guesser_won, simple_won in games]
    figures = f"{with_margin(lead)} ahead of its {with_margin(simple)}"
    check("Against the safest cell, on the same boards", figures, mean(lead) > 0)
    finish()
