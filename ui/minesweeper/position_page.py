"""A Minesweeper position from a file, with its odds and the move to make."""

from boardgames.minesweeper import Position, PositionError
from boardgames.minesweeper.solver.survey import Survey
from boardgames.minesweeper.still import Still
from boardgames.support.progress import Progress
from ui.entry import GameEntry
from ui.minesweeper.hinter import Advice, AdviceWording, think
from ui.minesweeper.model import Chances, MinesweeperModel
from ui.progress_card import ProgressCard
from ui.review.card import ExplanationCard
from ui.study_page import StudyPage
from ui.worker import Worker


class PositionPage(StudyPage):
    """Nothing can be played on it, as the file does not say where the mines are."""

    has_game = True
    model: MinesweeperModel

    def __init__(self, entry: GameEntry, position: Position) -> None:
        super().__init__(entry)
        self._position, self._worker = position, Worker(self)
        self.model.watch()
        self.model.start(Still(position))
        self.view.board.point_out(None)
        self.panel.hide()
        board = self.tr("{0}×{1} with {2} mines").format(*position.size, position.mines)
        self.heading.headline.setText(self.tr("Position"))
        self.heading.subline.setText(board)
        self._card = ExplanationCard(self)
        close = self.make_close_action()
        self.play_actions.append(close)
        self.side.addWidget(ProgressCard(self._worker, self.tr("Counting the layouts…")))
        self.add_buttons([close])

        def study(_progress: Progress) -> tuple[Chances, Advice]:
            survey = Survey(position)
            return survey.chances, think(survey, (0, 0))

        self._worker.start(study, self._show, {PositionError: self._refuse})

    def game_to_save(self) -> Position:
        return self._position

    def _show(self, answer: tuple[Chances, Advice]) -> None:
        chances, advice = answer
        self.model.show_chances(chances)
        if steps := AdviceWording(self._position.mines).steps(advice):
            self._card.explain(steps[-1])

    def _refuse(self, error: PositionError) -> None:
        self.notice.tell(self.tr("This position is impossible: {0}.").format(error), warning=True)
