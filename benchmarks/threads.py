"""The Gomoku engine on two threads against itself on one."""

from statistics import median

from _brains import ours
from _games import check_match
from _positions import Terms
from _report import check, finish

LEAST_SCORE = 0.58
LEAST_SPEED_UP = 1.8

if __name__ == "__main__":
    two, one = ours(threads=2), ours()
    check_match(two, one, Terms(), LEAST_SCORE)
    ratio = median(two.speeds) / median(one.speeds)
    figures = f"ratio {ratio:.2f} (at least {LEAST_SPEED_UP})"
    check("Nodes a second, two threads against one", figures, ratio >= LEAST_SPEED_UP)
    finish()
