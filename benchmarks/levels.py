"""Each level of the Gomoku engine against the one below it."""

from itertools import pairwise

from _brains import ours
from _games import check_match
from _report import finish
from boardgames.gomoku import Level

LEAST_SCORE = 0.7

if __name__ == "__main__":
    for lower, higher in pairwise(Level):
        check_match(ours(higher), ours(lower), LEAST_SCORE)
    finish()
