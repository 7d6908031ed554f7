"""A Minesweeper position from a file, with its odds and the move to make."""

from boardgames.minesweeper import Position, PositionError
from boardgames.minesweeper.solver.survey import Survey
from boardgames.support.progress import Progress
from ui.board.card import ExplanationCard
from ui.board.page import Page
from ui.board.parts import GameContext
from ui.minesweeper.hinter import Advice, AdviceWording, think
from ui.minesweeper.model import Chances
from ui.minesweeper.play import PLAY_PARTS
from ui.runtime.progress_card import ProgressCard
from ui.runtime.worker import Worker
from ui.study.area import StudyArea


class PositionPage(Page):
    """Shows a position's odds and its best move. It has no mines, so nothing can be played."""

    def __init__(self, context: GameContext, position: Position) -> None:
        super().__init__()
        self._position = position
        self._worker = Worker(self)
        self.game_to_save = lambda: position
        self.area = area = StudyArea(self, PLAY_PARTS.board, context.title, self.tr("Position"))
        area.model.show_position(position)
        area.scene.point_out(None)
        area.panel.hide()
        area.set_subline(self.tr("{0}×{1} with {2} mines").format(*position.size, position.mines))
        self._card = ExplanationCard(area)
        close = area.make_close_action()
        self.play_actions.append(close)
        area.side.addWidget(ProgressCard(self._worker, self.tr("Counting the layouts…")))
        area.add_buttons([close])

        def study(_progress: Progress) -> tuple[Chances, Advice]:
            survey = Survey(position)
            return survey.chances, think(survey, (0, 0))

        self._worker.start(study, self._show, {PositionError: self._refuse})

    def _show(self, answer: tuple[Chances, Advice]) -> None:
        chances, advice = answer
        self.area.model.show_chances(chances)
        if steps := AdviceWording(self._position.mines).steps(advice):
            self._card.explain(steps[-1])

    def _refuse(self, error: PositionError) -> None:
        self.notice.tell(self.tr("This position is impossible: {0}.").format(error), warning=True)
