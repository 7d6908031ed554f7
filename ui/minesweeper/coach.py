"""Minesweeper's post-mortem and exercises."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import mul
from typing import Any

from boardgames import Record
from boardgames.core.grid import Point
from boardgames.minesweeper import Chord, Minesweeper, Reveal
from boardgames.minesweeper.coach.hints import Hint
from boardgames.minesweeper.coach.review import GradedMove, Verdict, best_move, judge, review
from boardgames.minesweeper.solver.guessing import Guess
from boardgames.support.progress import Progress
from ui.minesweeper.marks import Mark
from ui.minesweeper.wording import ProofWording, guess_mark, guess_reason, percent
from ui.review.coach import Coach, Explanation, Moment, Report, Tone

TONES = {
    Verdict.SAFE: Tone.GOOD,
    Verdict.BEST_GUESS: Tone.GOOD,
    Verdict.WORSE_GUESS: Tone.DOUBTFUL,
    Verdict.NEEDLESS_GUESS: Tone.BAD,
    Verdict.KNOWN_MINE: Tone.TERRIBLE,
}


class MinesweeperCoach(Coach[GradedMove]):
    """Its moments are the guesses, and its timeline the chance of having survived them."""

    def study(self, record: Record[Any, Any], progress: Progress) -> Iterator[GradedMove]:
        for graded in review(record):
            progress(graded.number / len(record.moves))
            if graded.grade.verdict is not Verdict.SAFE:
                yield graded

    def mistakes(self, record: Record[Any, Any], findings: Sequence[GradedMove]) -> dict[int, str]:
        wrong = (it for it in findings if it.grade.verdict.is_mistake and it.grade.exact)
        return {it.number: str(it.position).replace("F", "H") for it in wrong}

    def judge(self, record: Record[Any, Any], move: Any, progress: Progress) -> GradedMove | None:
        return judge(Minesweeper.from_record(record), move)

    def solve(self, record: Record[Any, Any], progress: Progress) -> GradedMove:
        return best_move(Minesweeper.from_record(record))

    def is_answer(self, move: Any) -> bool:
        return isinstance(move, Reveal | Chord)

    def task(self) -> str:
        return self.tr(
            "You went wrong here once. Open a cell that is certainly safe, or if there is none, "
            "the best guess. The flags are your own, and may be wrong."
        )

    def report(self, record: Record[Any, Any], findings: Sequence[GradedMove]) -> Report:
        levels = list(accumulate((1 - it.grade.risk for it in findings), mul))
        moments = [
            Moment(it.number, level, self._caption(it), self._explain(it, played=True))
            for it, level in zip(findings, levels, strict=True)
        ]
        return Report(moments, len(moments) - 1, self._summary(findings, levels))

    def explain(self, record: Record[Any, Any], finding: GradedMove) -> Explanation:
        return self._explain(finding, played=False)

    def _caption(self, graded: GradedMove) -> str:
        return self.tr("{0} risk").format(percent(graded.grade.risk))

    def _summary(self, findings: Sequence[GradedMove], levels: list[float]) -> str:
        if not findings:
            return self.tr("You never guessed: every cell that you opened was certainly safe.")
        verdicts = Counter(it.grade.verdict for it in findings)
        guesses = len(findings) - verdicts[Verdict.KNOWN_MINE]
        if not guesses:
            return self.tr("You never guessed. Until the last move, all was certainly safe.")
        text = self.tr("Guesses: {0}, of which best: {1}. Chance of surviving them all: {2}.")
        return text.format(guesses, verdicts[Verdict.BEST_GUESS], percent(levels[guesses - 1]))

    def _explain(self, graded: GradedMove, *, played: bool) -> Explanation:
        """`played` is for a move of a real game, whose outcome is known."""
        grade, reason = graded.grade, graded.grade.reason
        title, text = self._verdict(graded)
        lines, marks = [text.format(percent(grade.risk))], dict[Point, Mark]()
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
