"""The Gomoku engine under each rule, against Rapfi and against our release 0.1.0."""

from _brains import ours, peer
from _games import check_match
from _positions import USUAL_TERMS
from _report import finish

# Under freestyle, Standard and Renju.
LEAST_SCORES = {"rapfi": (0.9, 0.8, 0.88), "released": (0.78, 0.78, 0.78)}

if __name__ == "__main__":
    for name, least_scores in LEAST_SCORES.items():
        for terms, least_score in zip(USUAL_TERMS, least_scores, strict=True):
            if opponent := peer(name):
                check_match(ours(), opponent, terms, least_score)
    finish()
