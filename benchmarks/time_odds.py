"""The Gomoku engine against Rapfi with several times its time. It takes most of an hour."""

from _brains import ours, peer
from _games import check_match
from _positions import Terms
from _report import finish

LEAST_SCORES = {4: 0.75, 16: 0.55}

if __name__ == "__main__":
    for time_factor, least_score in LEAST_SCORES.items():
        if opponent := peer("rapfi", time_factor):
            check_match(ours(), opponent, Terms(), least_score)
    finish()
