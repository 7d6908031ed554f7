"""Minesweeper's puzzles and lessons in words and marks."""

from functools import partial

from boardgames import Record
from boardgames.core.grid import Point
from boardgames.core.puzzle import Ruling
from boardgames.minesweeper import Chord, Flag, Minesweeper, Move, Reveal, Setup
from boardgames.minesweeper.puzzles import judging
from boardgames.minesweeper.puzzles.judging import Cause, Judgement
from boardgames.minesweeper.puzzles.notation import read_board
from boardgames.minesweeper.puzzles.themes import Goal
from boardgames.support.language import sentences
from boardgames.support.progress import Progress
from ui.board.explanation import Explanation, Tone
from ui.learn.parts import Illustration, LearnParts
from ui.minesweeper.marks import Mark, Part
from ui.minesweeper.review import REVIEW_PARTS, with_marks
from ui.minesweeper.wording import ProofWording, guess_mark, percent
from ui.study.exercise import TONES, Exercise, Response
from ui.study.task_card import TaskWords
from ui.widgets.wording import Wording


class PuzzleWording(Wording):
    """Sets a task, and answers each try with a proof, or with mines that show it to be unproven."""

    def exercise(self, goal: str, record: Record[Setup, Move]) -> Exercise:
        """The exercise with this goal."""
        goal = Goal(goal)
        text = self.tr("Open a cell that is certainly safe.")
        if goal is Goal.GUESS:
            text = self.tr("No cell is certainly safe. Open the best guess.")
        return Exercise(
            record,
            TaskWords(self.tr("Your move"), text),
            partial(judging.is_try, goal),
            partial(self._judge, goal),
            partial(self._solve, goal),
        )

    def illustrations(self) -> list[Illustration]:
        """The pictures of How to Play."""
        clue, mine, safe = Mark(Part.CLUE), Mark(Part.PROVEN_MINE), Mark(Part.PROVEN_SAFE)
        return [
            Illustration(
                read_board("..... .*... ..2.. ...*. ....."),
                {(2, 2): clue, (1, 1): Mark(Part.MINE), (3, 3): Mark(Part.MINE)},
                self.tr("A number counts the mines around it."),
            ),
            Illustration(
                read_board("001*. 012.. 01*.. 012.. 001*."),
                {(1, 2): clue, (2, 2): mine},
                self.tr("This 1 touches one hidden cell: a mine."),
            ),
            Illustration(
                read_board("001*. 012.. 12F.. *21.. ....*"),
                {(2, 3): clue} | dict.fromkeys([(3, 2), (3, 3), (1, 4), (2, 4), (3, 4)], safe),
                self.tr("This 1 has its mine, so the rest are safe."),
            ),
        ]

    def _judge(
        self, goal: Goal, record: Record[Setup, Move], move: Move, _progress: Progress
    ) -> Response | None:
        judgement = judging.judge(goal, Minesweeper.from_record(record), move)
        if judgement is None:
            return None
        explanation = self._explain(judgement, record.setup.mines)
        outlines = dict.fromkeys(judgement.cells, Mark(played=True))
        is_made = goal in (Goal.FLAG, Goal.CLEAR) and TONES.get(judgement.ruling) is Tone.GOOD
        if not is_made:
            explanation = with_marks(explanation, outlines)
        explanation = explanation._replace(tone=TONES.get(judgement.ruling))
        return Response(judgement.ruling, explanation, [move] if is_made else [])

    def _solve(self, goal: Goal, record: Record[Setup, Move], _progress: Progress) -> Explanation:
        judgement = judging.solve(goal, Minesweeper.from_record(record))
        title = self.tr("The answer")
        if judgement.hint is not None:
            return ProofWording(judgement.hint, record.setup.mines).explain(title)
        if judgement.finish:
            text = self.tr("Make the numbered clicks in order.")
            return Explanation(title, text, _clicks(judgement))
        (cell,) = judgement.cells
        text = self.tr("The blue cell is the best guess, at a risk of {0}.")
        return Explanation(title, text.format(percent(judgement.risks[cell])), _risks(judgement))

    def _explain(self, judgement: Judgement, total: int) -> Explanation:
        cause, is_flag = judgement.cause, isinstance(judgement.move, Flag)
        if judgement.hint is not None:
            lead = self.tr("There is another mine to flag.")
            lead = lead if judgement.ruling is Ruling.RIGHT else ""
            if cause is Cause.PROVEN:
                title = self.tr("Certainly a mine") if is_flag else self.tr("Certainly safe")
            else:
                title = self.tr("That cell is safe") if is_flag else self.tr("That is a mine")
            return ProofWording(judgement.hint, total).explain(title, lead)
        if cause is Cause.IN_DOUBT:
            return self._doubt(judgement)
        if cause in (Cause.BEST_GUESS, Cause.WORSE_GUESS):
            return self._guess(judgement)
        if cause is Cause.NO_FLAG:
            text = self.tr("This task asks for a flag. Right-click a cell, or press F.")
            return Explanation(self.tr("Flag it"), text, {})
        if cause is Cause.IDLE_CHORD:
            text = self.tr(
                "A chord works only on a number that touches as many flags as it counts."
            )
            return Explanation(self.tr("Nothing opens"), text, {})
        return self._count_clicks(judgement)

    def _doubt(self, judgement: Judgement) -> Explanation:
        (cell,) = judgement.cells
        marks = dict.fromkeys(judgement.witness, Mark(Part.SUPPOSED_MINE))
        if isinstance(judgement.move, Flag):
            marks[cell] = Mark(Part.SUPPOSED_SAFE)
            title = self.tr("It could be safe")
            text = self.tr("Mines on the dotted rings would fit every number without this cell.")
        else:
            title = self.tr("It could be a mine")
            text = self.tr("Mines on the dotted rings would fit every number, and one lies here.")
        risk = self.tr("The chance of a mine is {0}. Try another cell.")
        text = sentences(text, risk.format(percent(judgement.risks[cell])))
        return Explanation(title, text, marks)

    def _guess(self, judgement: Judgement) -> Explanation:
        risk = percent(max(judgement.risks[cell] for cell in judgement.cells))
        if judgement.cause is Cause.BEST_GUESS:
            text = self.tr("No guess is better than this one, at a risk of {0}.")
            return Explanation(self.tr("The best guess"), text.format(risk), _risks(judgement))
        text = self.tr("It hides a mine in {0} of the layouts that fit. There is a better guess.")
        return Explanation(self.tr("Too risky"), text.format(risk), _risks(judgement))

    def _count_clicks(self, judgement: Judgement) -> Explanation:
        if judgement.cause is Cause.SLOWER:
            #: {0} is the player's count of clicks, and {1} the fewest.
            text = self.tr(
                "That is sound, but there is a quicker way. Clicks from here: {0}, against {1}."
            )
            text = text.format(judgement.clicks, len(judgement.finish))
            return Explanation(self.tr("A click too many"), text, {})
        if judgement.ruling is Ruling.SOLVED:
            return Explanation(self.tr("Cleared"), self.tr("No way is quicker."), {})
        text = self.tr("Clicks to go: {0}.").format(judgement.clicks - 1)
        return Explanation(self.tr("Good"), text, {})


def _risks(judgement: Judgement) -> dict[Point, Mark]:
    """Each risk on its cell, and a best guess in blue."""
    best = judgement.cells if judgement.cause is Cause.BEST_GUESS else ()
    return {
        cell: guess_mark(risk) if cell in best else Mark(chance=risk)
        for cell, risk in judgement.risks.items()
    }


def _clicks(judgement: Judgement) -> dict[Point, Mark]:
    parts = {Flag: Part.MINE, Chord: Part.CLUE, Reveal: Part.SAFE}
    numbered = enumerate(judgement.finish, start=1)
    return {(move.x, move.y): Mark(parts[type(move)], str(number)) for number, move in numbered}


_WORDING = PuzzleWording()
LEARN_PARTS = LearnParts(REVIEW_PARTS, _WORDING.exercise, _WORDING.illustrations)
