"""Keeps each hidden cell's chance of a mine on the board."""

from PySide6.QtCore import QObject, Signal

from boardgames.minesweeper import Chord, Move, Reveal
from boardgames.minesweeper.solver.survey import Survey
from ui.minesweeper.model import MinesweeperModel
from ui.page import BoardPage
from ui.progress_card import ProgressCard
from ui.worker import Worker


class Overlay(QObject):
    """Counts anew after each move. The old chances stay meanwhile, unless that turns out slow."""

    shown = Signal()

    def __init__(self, page: BoardPage, model: MinesweeperModel) -> None:
        super().__init__(page)
        self._page, self._model, self._worker = page, model, Worker(self)
        self._on = False
        page.side.addWidget(ProgressCard(self._worker, self.tr("Counting the layouts…")))
        self._worker.slow.connect(self._drop_stale)
        model.moved.connect(self._follow_move)

    def switch(self, on: bool) -> None:
        self._on = on
        self._refresh()
        if on and self._model.setup.layout is None:
            self._page.notice.tell(self.tr("The odds will show after your first click."))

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
        self.shown.emit()
        self._model.show_chances(survey.chances)
        if not survey.exact:
            text = self.tr("This position is too hard to count in full, so the odds are estimates.")
            self._page.notice.tell(text)
