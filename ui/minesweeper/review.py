"""Minesweeper's post-mortem and exercises."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import prod
from typing import cast

from boardgames import Record
from boardgames.core.clocks import MS_PER_SECOND
from boardgames.core.game import SomeRecord
from boardgames.core.grid import Point
from boardgames.minesweeper import Chord, Face, Move, Position, Setup
from boardgames.minesweeper.coach.hesitations import Hesitation
from boardgames.minesweeper.coach.hints import Hint
from boardgames.minesweeper.coach.review import GradedMove, Verdict
from boardgames.minesweeper.coach.reviewer import REVIEWER, Finding
from boardgames.minesweeper.editing import cells_showing
from boardgames.minesweeper.puzzles.trainer import TRAINER
from boardgames.minesweeper.solver.guessing import Guess
from boardgames.support.language import fill, sentences
from ui.board.explanation import Explanation, Tone
from ui.minesweeper.marks import Mark, Part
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
    """Its moments are the guesses and the hesitations. Its timeline is the chance of survival."""

    def task(self) -> str:
        """What an exercise asks of the player."""
        return self.tr(
            "You went wrong here once. Open a cell that is certainly safe, or if there is none, "
            "the best guess. Any flags are your own, and may be wrong."
        )

    def report(self, record: Record[Setup, Move], findings: Sequence[Finding]) -> Report:
        """Each guess with its risk, and each hesitation. It opens at the last guess."""
        layout = record.setup.layout or frozenset()
        moments: list[Moment] = []
        level = 1.0
        opening = 0
        # A hesitation comes before the move that ended it.
        for finding in sorted(findings, key=lambda one: (one.number, isinstance(one, GradedMove))):
            if isinstance(finding, Hesitation):
                caption = fill(self.tr("{0:.1f} s"), finding.ms / MS_PER_SECOND)
                went_on = {finding.cell: Mark(played=True)}
                explanation = with_marks(self._hesitation(finding), went_on)
                is_fatal = False
            else:
                level *= 1 - finding.grade.risk
                caption, explanation = self._caption(finding), self._explain(finding, played=True)
                opening, is_fatal = len(moments), finding.fatal
            if finding.position is not None:
                truths = _truths(finding.position, layout, with_mines=is_fatal)
                explanation = with_marks(explanation, truths)
            moments.append(Moment(finding.number, level, caption, explanation))
        guesses = [finding for finding in findings if isinstance(finding, GradedMove)]
        return Report(moments, opening, self._summary(guesses))

    def explain(self, record: SomeRecord, finding: Finding) -> Explanation:
        """An exercise's answer, with its proof or its risk."""
        assert isinstance(finding, GradedMove)
        return self._explain(finding, played=False)

    def _hesitation(self, wait: Hesitation) -> Explanation:
        title = self.tr("A hesitation")
        lead = fill(
            self.tr("You waited {0:.2f} s here, against your usual {1:.2f} s."),
            wait.ms / MS_PER_SECOND,
            wait.usual_ms / MS_PER_SECOND,
        )
        lead = sentences(lead, self.tr("Then you played the outlined cell."))
        if wait.hint is not None:
            lead = sentences(lead, self.tr("The simplest way on was the green cell."))
            words = ProofWording(wait.hint, wait.position.mines)
            return words.explain(title, lead)._replace(tone=Tone.SLOW)
        if wait.exact:
            why = self.tr("No cell was certainly safe, so no thought could find one.")
        else:
            why = self.tr("No safe cell was found, in a position too hard to count in full.")
        return Explanation(title, sentences(lead, why), {}, tone=Tone.SLOW)

    def _caption(self, graded: GradedMove) -> str:
        return self.tr("{0} risk").format(percent(graded.grade.risk))

    def _summary(self, findings: Sequence[GradedMove]) -> str:
        if not findings:
            return self.tr("You never guessed: every cell that you opened was certainly safe.")
        verdicts = Counter(graded.grade.verdict for graded in findings)
        guesses = len(findings) - verdicts[Verdict.KNOWN_MINE]
        if not guesses:
            return self.tr("You never guessed. Until the last move, all was certainly safe.")
        text = self.tr("Guesses: {0}, of which best: {1}. Chance of surviving them all: {2}.")
        survival = prod(1 - graded.grade.risk for graded in findings[:guesses])
        return text.format(guesses, verdicts[Verdict.BEST_GUESS], percent(survival))

    def _explain(self, graded: GradedMove, *, played: bool) -> Explanation:
        """`played` is for a move of a real game, whose outcome is known."""
        grade = graded.grade
        reason = grade.reason
        title, text = self._verdict(graded)
        lead = text.format(percent(grade.risk))
        if played and grade.verdict is not Verdict.KNOWN_MINE:
            lead = sentences(lead, self._luck(graded))
        if not grade.exact:
            caveat = self.tr("This position is too hard to count in full: risks are estimates.")
            lead = sentences(lead, caveat)
        if isinstance(reason, Hint) and graded.position is not None:
            explanation = ProofWording(reason, graded.position.mines).explain(title, lead)
        elif isinstance(reason, Guess):
            better = self.tr("The blue cell was better, at a risk of {0}.")
            lead += "\n\n" + sentences(better.format(percent(reason.risk)), guess_reason(reason))
            marks = {reason.cell: guess_mark(reason.risk)}
            explanation = Explanation(title, lead, marks, grade.cells[0])
        else:
            marks = dict.fromkeys(grade.coin_toss.difference(grade.cells), Mark(Part.GUESS, "?"))
            explanation = Explanation(title, lead, marks, grade.cells[0])
        is_lone_guess = len(grade.cells) == 1 and 0 < grade.risk < 1
        label = guess_mark(grade.risk).label if is_lone_guess else ""
        outlines = dict.fromkeys(grade.cells, Mark(label=label, played=True))
        return with_marks(explanation, outlines)._replace(tone=TONES[grade.verdict])

    def _verdict(self, graded: GradedMove) -> tuple[str, str]:
        match graded.grade.verdict:
            case Verdict.SAFE:
                return self.tr("Safe"), self.tr("The outlined cell is certainly safe.")
            case Verdict.BEST_GUESS if graded.grade.coin_toss:
                text = self.tr(
                    "No later clue could ever tell the blue cells from the outlined one, so this "
                    "guess had to be made, and making it early is sound play. Risk: {0}."
                )
                if percent(graded.grade.risk) == percent(0.5):
                    return self.tr("Unavoidable 50/50"), text
                return self.tr("Unavoidable guess"), text
            case Verdict.BEST_GUESS:
                text = self.tr(
                    "No cell was certainly safe, and no guess was clearly better. Risk: {0}."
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


def _truths(position: Position, layout: frozenset[Point], *, with_mines: bool) -> dict[Point, Mark]:
    """What the end of the game showed: which flags were wrong, and perhaps where the mines lay."""
    flags = set(cells_showing(position, "F"))
    truths = dict.fromkeys(flags - layout, Mark(truth=Face.WRONG_FLAG))
    return truths | dict.fromkeys(layout - flags if with_mines else (), Mark(truth=Face.MINE))


def with_marks(explanation: Explanation, more: Mapping[Point, Mark]) -> Explanation:
    """The explanation with more on its cells, in every stage. It hides nothing that was there."""

    def merged(marks: Mapping[Point, object]) -> dict[Point, object]:
        shared = {
            cell: _merge(cast("Mark", marks[cell]), more[cell]) for cell in marks.keys() & more
        }
        return {**more, **marks, **shared}

    stages = [stage._replace(marks=merged(stage.marks)) for stage in explanation.stages]
    return explanation._replace(marks=merged(explanation.marks), stages=stages)


def _merge(mark: Mark, more: Mark) -> Mark:
    played, truth = mark.played or more.played, mark.truth or more.truth
    if played and truth is Face.MINE:
        truth = Face.EXPLODED
    return Mark(mark.part, mark.label or more.label, played, truth, mark.chance)


REVIEW_PARTS = ReviewParts(REVIEWER, PostMortemWording(), TRAINER)
