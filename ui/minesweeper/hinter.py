"""The hint, which goes in steps: where to look, why, and the move."""

from functools import partial

from PySide6.QtCore import QObject

from boardgames.grid import Point
from boardgames.minesweeper import Position
from boardgames.minesweeper.solver.guessing import Guess
from boardgames.minesweeper.solver.hints import Hint, advise
from boardgames.minesweeper.solver.survey import Survey
from boardgames.progress import Progress
from ui import widgets
from ui.game_page import GamePage
from ui.minesweeper.model import MinesweeperModel
from ui.minesweeper.wording import ProofWording, guess_mark, guess_reason, percent
from ui.progress_card import ProgressCard
from ui.review.card import ExplanationCard
from ui.review.coach import Explanation
from ui.worker import Worker


class Hinter(QObject):
    """Each call of `advance` goes one step further. Any move of the player's ends the hint."""

    def __init__(self, page: GamePage, model: MinesweeperModel) -> None:
        super().__init__(page)
        self._page, self._model, self._worker = page, model, Worker(self)
        self._steps: list[Explanation] = []
        self._cell: Point | None = None
        self._more = widgets.action(self, "", self.advance)
        self._card = ExplanationCard(page, self._end)
        self._card.add_button(self._more)
        page.side.addWidget(ProgressCard(self._worker, self.tr("Thinking…"), can_cancel=True))
        for news in (model.moved, model.started, model.paused_changed):
            news.connect(self._end)

    def advance(self) -> None:
        model = self._model
        model.wake()
        if self._steps:
            self._show_step()
        elif self._cell is not None:
            model.open_despite_flag(*self._cell)
        elif model.setup.layout is None:
            self._page.notice.tell(self.tr("Open any cell: your first click is always safe."))
        elif not self._worker.is_busy:
            work = partial(_think, model.position, self._page.view.board.cursor)
            self._worker.start(work, self._begin)

    def _begin(self, answer: tuple[Hint | Guess | None, bool]) -> None:
        advice, exact = answer
        if isinstance(advice, Hint):
            self._cell, self._steps = advice.proof.cell, self._proof_steps(advice)
        elif advice is not None:
            self._cell, self._steps = advice.cell, [self._guess_step(advice, exact=exact)]
        else:
            return
        self._page.notice.hide()
        self._page.autosave.note_help()
        self._page.view.board.point_out(None)
        self._show_step()

    def _proof_steps(self, hint: Hint) -> list[Explanation]:
        words, cell = ProofWording(hint), hint.proof.cell
        title = self.tr("A wrong flag") if hint.wrong_flag else self.tr("No need to guess")
        return [
            Explanation(title, words.nudge(), words.clue_marks(), cell),
            Explanation(title, words.reasoning(self._model.setup.mines), words.marks(), cell),
        ]

    def _guess_step(self, guess: Guess, *, exact: bool) -> Explanation:
        if exact:
            title = self.tr("You must guess")
            text = self.tr(
                "No cell is certainly safe. The blue one is the best guess, at a risk of {0}."
            )
            text += " " + guess_reason(guess)
        else:
            title = self.tr("No proof found")
            text = self.tr(
                "This position is too hard to count in full, so a safe cell may have been missed. "
                "The blue one has an estimated risk of {0}."
            )
        marks = {guess.cell: guess_mark(guess.risk)}
        return Explanation(title, text.format(percent(guess.risk)), marks, guess.cell)

    def _show_step(self) -> None:
        self._card.explain(self._steps.pop(0))
        self._more.setText(self.tr("Explain (H)") if self._steps else self.tr("Open the Cell (H)"))

    def _end(self) -> None:
        self._worker.cancel()
        self._steps, self._cell = [], None
        self._card.dismiss()


def _think(
    position: Position, near: Point, _progress: Progress
) -> tuple[Hint | Guess | None, bool]:
    survey = Survey(position)
    return advise(survey, near), survey.exact
