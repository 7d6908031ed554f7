"""Keeps each hidden cell's chance of a mine on the board."""

from PySide6.QtCore import QObject

from boardgames.minesweeper import Chord, Move, Reveal
from boardgames.minesweeper.solver.survey import Survey
from ui.board.area import BoardArea
from ui.minesweeper.model import MinesweeperModel
from ui.runtime.progress_card import ProgressCard
from ui.runtime.worker import Worker


class Odds(QObject):
    """Counts the chances after each move. The old ones stay meanwhile, unless that is slow."""

    def __init__(self, area: BoardArea[MinesweeperModel]) -> None:
        super().__init__(area)
        self._notice = area.notice
        self._model = area.model
        self._worker = Worker(self)
        self._on = False
        area.side.addWidget(ProgressCard(self._worker, self.tr("Counting the layouts…")))
        self._worker.slow.connect(self._drop_stale)
        self._model.moved.connect(self._follow_move)

    def switch(self, on: bool) -> None:
        """Show the chances from now on, or take them off the board."""
        self._on = on
        self._refresh()
        if on and self._model.setup.layout is None:
            self._notice.tell(self.tr("The odds will show after your first click."))

    def _follow_move(self, move: Move) -> None:
        if isinstance(move, Reveal | Chord):  # The solver pays no heed to flags.
            self._refresh()

    def _refresh(self) -> None:
        model = self._model
        if self._on and model.setup.layout is not None and not model.is_over:
            position = model.position
            self._worker.start(lambda _: Survey(position), self._show)
        else:
            self._worker.cancel()
            model.show_chances(None)

    def _drop_stale(self, slow: bool) -> None:
        if slow:
            self._model.show_chances(None)

    def _show(self, survey: Survey) -> None:
        self._model.session.note_help()
        self._model.show_chances(survey.chances)
        if not survey.exact:
            text = self.tr("This position is too hard to count in full, so the odds are estimates.")
            self._notice.tell(text)
