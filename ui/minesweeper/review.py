"""Minesweeper's post-mortem and exercises."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from operator import mul

from boardgames.core.game import SomeRecord
from boardgames.core.grid import Point
from boardgames.minesweeper import Chord
from boardgames.minesweeper.coach.hints import Hint
from boardgames.minesweeper.coach.review import GradedMove, Verdict
from boardgames.minesweeper.coach.reviewer import REVIEWER
from boardgames.minesweeper.solver.guessing import Guess
from ui.board.explanation import Explanation, Tone
from ui.minesweeper.marks import Mark
from ui.minesweeper.wording import ProofWording, guess_mark, guess_reason, percent
from ui.study.parts import Moment, Report, ReviewParts
from ui.widgets.wording import Wording

TONES = {
    Verdict.SAFE: Tone.GOOD,
    Verdict.BEST_GUESS: Tone.GOOD,
    Verdict.WORSE_GUESS: Tone.DOUBTFUL,
    Verdict.NEEDLESS_GUESS: Tone.BAD,
    Verdict.KNOWN_MINE: Tone.TERRIBLE,
}


class PostMortemWording(Wording):
    """Its moments are the guesses, and its timeline the chance of having survived them."""

    def task(self) -> str:
        """What an exercise asks of the player."""
        return self.tr(
            "You went wrong here once. Open a cell that is certainly safe, or if there is none, "
            "the best guess. The flags are your own, and may be wrong."
        )

    def report(self, record: SomeRecord, findings: Sequence[GradedMove]) -> Report:
        """Each guess with its risk, opening at the last."""
        levels = list(accumulate((1 - graded.grade.risk for graded in findings), mul))
        moments = [
            Moment(graded.number, level, self._caption(graded), self._explain(graded, played=True))
            for graded, level in zip(findings, levels, strict=True)
        ]
        return Report(moments, len(moments) - 1, self._summary(findings, levels))

    def explain(self, record: SomeRecord, finding: GradedMove) -> Explanation:
        """An exercise's answer, with its proof or its risk."""
        return self._explain(finding, played=False)

    def _caption(self, graded: GradedMove) -> str:
        return self.tr("{0} risk").format(percent(graded.grade.risk))

    def _summary(self, findings: Sequence[GradedMove], levels: list[float]) -> str:
        if not findings:
            return self.tr("You never guessed: every cell that you opened was certainly safe.")
        verdicts = Counter(graded.grade.verdict for graded in findings)
        guesses = len(findings) - verdicts[Verdict.KNOWN_MINE]
        if not guesses:
            return self.tr("You never guessed. Until the last move, all was certainly safe.")
        text = self.tr("Guesses: {0}, of which best: {1}. Chance of surviving them all: {2}.")
        return text.format(guesses, verdicts[Verdict.BEST_GUESS], percent(levels[guesses - 1]))

    def _explain(self, graded: GradedMove, *, played: bool) -> Explanation:
        """`played` is for a move of a real game, whose outcome is known."""
        grade = graded.grade
        reason = grade.reason
        title, text = self._verdict(graded)
        lines = [text.format(percent(grade.risk))]
        marks: dict[Point, Mark] = {}
        if played and grade.verdict is not Verdict.KNOWN_MINE:
            lines[0] += " " + self._luck(graded)
        if isinstance(reason, Hint) and graded.position is not None:
            words = ProofWording(reason)
            lines.append(words.reasoning(graded.position.mines))
            marks = words.marks()
        elif isinstance(reason, Guess):
            better = self.tr("The blue cell was better, at a risk of {0}.")
            lines.append(f"{better.format(percent(reason.risk))} {guess_reason(reason)}")
            marks = {reason.cell: guess_mark(reason.risk)}
        if not grade.exact:
            lines.append(
                self.tr("This position is too hard to count in full: risks are estimates.")
            )
        label = guess_mark(grade.risk).label if len(grade.cells) == 1 else ""
        for cell in grade.cells:
            marks[cell] = marks.get(cell, Mark(label=label))._replace(played=True)
        focus = reason.proof.cell if isinstance(reason, Hint) else grade.cells[0]
        return Explanation(title, "\n\n".join(lines), marks, focus, TONES[grade.verdict])

    def _verdict(self, graded: GradedMove) -> tuple[str, str]:
        match graded.grade.verdict:
            case Verdict.SAFE:
                return self.tr("Safe"), self.tr("The outlined cell is certainly safe.")
            case Verdict.BEST_GUESS:
                text = self.tr(
                    "No cell was certainly safe, and none was a better guess. Risk: {0}."
                )
                return self.tr("Best guess"), text
            case Verdict.WORSE_GUESS:
                text = self.tr("A guess was needed, but not the outlined one, at a risk of {0}.")
                return self.tr("Worse guess"), text
            case Verdict.NEEDLESS_GUESS:
                text = self.tr(
                    "The outlined move risked {0}, while the green cell was certainly safe."
                )
                return self.tr("Needless guess"), text
            case Verdict.KNOWN_MINE if isinstance(graded.move, Chord):
                text = self.tr("The chord trusted a wrong flag, and was sure to open a mine.")
                return self.tr("Known mine"), text
            case Verdict.KNOWN_MINE:
                return self.tr("Known mine"), self.tr("The outlined cell was certainly a mine.")

    def _luck(self, graded: GradedMove) -> str:
        if not graded.fatal:
            return self.tr("You survived.")
        if graded.grade.verdict is Verdict.BEST_GUESS:
            return self.tr("It hit a mine: that was bad luck, and no mistake.")
        return self.tr("It hit a mine.")


REVIEW_PARTS = ReviewParts(REVIEWER, PostMortemWording())
