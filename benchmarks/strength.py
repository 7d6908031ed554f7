"""The Gomoku engine against three other engines."""

from _brains import ours, peer
from _games import check_match
from _report import finish

LEAST_SCORES = {"pela": 0.9, "wine": 0.8, "rapfi": 0.3}

if __name__ == "__main__":
    for name, least_score in LEAST_SCORES.items():
        if opponent := peer(name):
            check_match(ours(), opponent, least_score)
    finish()
