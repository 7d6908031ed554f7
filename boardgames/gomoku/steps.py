"""How well the computer plays: twenty steps, five of which have a name."""

from enum import StrEnum
from typing import NamedTuple

from boardgames.errors import SetupError
from boardgames.support.language import tr

STEPS = range(1, 21)
LONGEST_STRIDE = 3


class Level(StrEnum):
    """The steps that have a name, weakest first."""

    BEGINNER = "beginner"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"

    @property
    def step(self) -> int:
        """The step of this name."""
        return NAMED_STEPS[self]

    @classmethod
    def near(cls, step: int) -> "Level":
        """The name that a step goes by: the nearest, but `MASTER` for the top step alone."""
        if checked_step(step) == STEPS[-1]:
            return cls.MASTER
        lower = (cls.BEGINNER, cls.EASY, cls.MEDIUM, cls.HARD)
        return min(lower, key=lambda level: abs(level.step - step))


NAMED_STEPS = {Level.BEGINNER: 4, Level.EASY: 8, Level.MEDIUM: 11, Level.HARD: 15, Level.MASTER: 20}
# What a command line or a setting may say, and the step that it means.
STEP_WORDS = {
    str(word): step for word, step in [*NAMED_STEPS.items(), *zip(STEPS, STEPS, strict=True)]
}


def checked_step(step: int) -> int:
    """The step, or a `SetupError` if there is no such step."""
    if type(step) is not int or step not in STEPS:
        raise SetupError(tr("a step is from 1 to {0}, not {1!r}").format(STEPS[-1], step))
    return step


class Ladder(NamedTuple):
    """The step that matches a player, and their run of wins, or with a minus sign of losses."""

    step: int = Level.BEGINNER.step
    run: int = 0

    def after(self, *, won: bool) -> "Ladder":
        """One step up after a win and down after a loss, or further after several in a row."""
        run = max(self.run, 0) + 1 if won else min(self.run, 0) - 1
        stride = min((abs(run) + 1) // 2, LONGEST_STRIDE)
        step = self.step + (stride if won else -stride)
        return Ladder(min(max(step, STEPS[0]), STEPS[-1]), run)
