"""The clicks that we find for Expert boards, beside ms_toollib's ZiNi and its best of 100."""

from itertools import product
from random import Random
from statistics import mean
from time import perf_counter

from ms_toollib import cal_rzini, cal_zini

from _report import check, finish
from boardgames import Record
from boardgames.minesweeper import Minesweeper, Outcome, Setup
from boardgames.minesweeper.zini.plan import fewest_clicks

BOARDS = 100
WIDTH, HEIGHT, MINES = 30, 16, 99
PEER_TRIES = 100
MARGIN = 1.2
LONGEST_SECONDS = 0.2


def random_board(chance: Random) -> Setup:
    """An Expert board with its mines anywhere."""
    cells = list(product(range(WIDTH), range(HEIGHT)))
    return Setup(WIDTH, HEIGHT, MINES, layout=frozenset(chance.sample(cells, MINES)))


def for_peer(setup: Setup) -> list[list[int]]:
    """The rows of a board, with -1 for a mine and else the number."""
    game = Minesweeper.from_record(Record(setup))
    rows = ([game.cell(x, y) for x in range(WIDTH)] for y in range(HEIGHT))
    return [[-1 if cell.is_bomb else cell.adjacent for cell in row] for row in rows]


if __name__ == "__main__":
    chance = Random()  # New boards on each run, so that none can have been tuned for.
    ours, greedy, best_of_many, seconds, peer_seconds = [], [], [], [], []
    for _ in range(BOARDS):
        setup = random_board(chance)
        start = perf_counter()
        moves = fewest_clicks(setup)
        seconds.append(perf_counter() - start)
        assert Minesweeper.from_record(Record(setup, tuple(moves))).outcome is Outcome.WON
        ours.append(len(moves))
        board = for_peer(setup)
        greedy.append(cal_zini(board))
        start = perf_counter()
        best_of_many.append(cal_rzini(board, PEER_TRIES))
        peer_seconds.append(perf_counter() - start)
    lead = mean(best_of_many) - mean(ours)
    figures = f"{mean(ours):.2f} against {mean(best_of_many):.2f}, {lead:.2f} fewer"
    check("Mean clicks, against cal_rzini", f"{figures} (at least {MARGIN})", lead >= MARGIN)
    above = sum(one > other for one, other in zip(ours, greedy, strict=True))
    check("Boards above cal_zini", f"{above} (none); its mean is {mean(greedy):.2f}", not above)
    figures = (
        f"{mean(seconds):.3f} s against {mean(peer_seconds):.3f} s, "
        f"ratio {mean(seconds) / mean(peer_seconds):.1f}; the slowest {max(seconds):.3f} s"
    )
    check("A board", f"{figures} (at most {LONGEST_SECONDS})", max(seconds) <= LONGEST_SECONDS)
    finish()
