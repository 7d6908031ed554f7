"""Minesweeper's hint."""

from collections.abc import Callable
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.minesweeper.coach.hints import Hint, advise
from boardgames.minesweeper.solver.guessing import Guess
from boardgames.minesweeper.solver.survey import Survey
from boardgames.support.language import sentences
from boardgames.support.progress import Progress
from ui.board.area import BoardArea
from ui.board.explanation import Explanation
from ui.minesweeper.model import MinesweeperModel
from ui.minesweeper.wording import ProofWording, guess_mark, guess_reason, percent
from ui.play.hinter import Hinter
from ui.widgets.wording import Wording


class Advice(NamedTuple):
    """What the solver would play, and whether it counted the position in full."""

    move: Hint | Guess | None
    exact: bool


class MinesweeperHinter(Hinter[Advice]):
    """First the numbers to look at, then the proof, then the move.

    Where there is no proof it names the best guess, and leaves that to the player.
    """

    def __init__(self, area: BoardArea[MinesweeperModel]) -> None:
        super().__init__(area)
        self._model = area.model
        self._is_guess = False

    def _question(self) -> Callable[[Progress], Advice] | None:
        if self._model.setup.layout is None:
            self._area.notice.tell(self.tr("Open any cell: your first click is always safe."))
            return None
        position = self._model.position
        near = self._area.scene.cursor
        return lambda _: think(Survey(position), near)

    def _word(self, advice: Advice) -> list[Explanation]:
        self._is_guess = isinstance(advice.move, Guess)
        return AdviceWording(self._model.setup.mines).steps(advice)

    def _move_caption(self) -> str:
        return self.tr("Go to the Cell (H)") if self._is_guess else self.tr("Open the Cell (H)")

    def _make_move(self, x: int, y: int) -> None:
        if self._is_guess:
            self._area.scene.point_out((x, y))
            self._area.notice.tell(self.tr("A hint takes no risk for you. Open the cell yourself."))
        else:
            self._model.open_despite_flag(x, y)


class AdviceWording(Wording):
    """Puts the solver's advice into the steps of a hint."""

    def __init__(self, mines: int) -> None:
        self._mines = mines

    def steps(self, advice: Advice) -> list[Explanation]:
        """Two steps for a proof, one for a guess, and none if every hidden cell is a mine."""
        found, exact = advice
        if isinstance(found, Hint):
            return self._proof_steps(found)
        return [] if found is None else [self._guess_step(found, exact=exact)]

    def _proof_steps(self, hint: Hint) -> list[Explanation]:
        words = ProofWording(hint, self._mines)
        title = self.tr("A wrong flag") if hint.wrong_flag else self.tr("No need to guess")
        return [words.nudge(title), words.explain(title)]

    def _guess_step(self, guess: Guess, *, exact: bool) -> Explanation:
        if exact:
            title = self.tr("You must guess")
            text = self.tr(
                "No cell is certainly safe. The blue one is the best guess, at a risk of {0}."
            )
            text = sentences(text, guess_reason(guess))
        else:
            title = self.tr("No proof found")
            text = self.tr(
                "This position is too hard to count in full, so a safe cell may have been missed. "
                "The blue one has an estimated risk of {0}."
            )
        marks = {guess.cell: guess_mark(guess.risk)}
        return Explanation(title, text.format(percent(guess.risk)), marks, guess.cell)


def think(survey: Survey, near: Point) -> Advice:
    """The solver's advice, with a proven cell as close to `near` as it can be."""
    return Advice(advise(survey, near), survey.exact)
