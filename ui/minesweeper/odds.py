"""Each hidden cell's chance of a mine, on the board and beside it."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from boardgames.core.grid import Point
from boardgames.minesweeper import Chord, Move, Reveal
from boardgames.minesweeper.solver.survey import Survey
from boardgames.support.language import fill, sentences
from ui import widgets
from ui.board.area import BoardArea
from ui.minesweeper.model import MinesweeperModel
from ui.minesweeper.wording import percent
from ui.runtime.progress_card import ProgressCard
from ui.runtime.worker import Worker

FEW_FAR_CELLS = 12


class Chances(NamedTuple):
    """The chances to put on the board, and the one that all other hidden cells share."""

    cells: dict[Point, float]
    far_cells: int
    far_chance: float
    exact: bool

    @classmethod
    def of(cls, survey: Survey) -> "Chances":
        """Those beside a number and those that are proven. Far cells only if they are few."""
        far = survey.interior
        shown = [*survey.frontier, *survey.safe, *survey.mines]
        if len(far) <= FEW_FAR_CELLS:
            shown, far = shown + far, []
        cells = {cell: survey.chance(cell) for cell in shown}
        return cls(cells, len(far), survey.chance(far[0]) if far else 0, survey.exact)


class ChanceDisplay(QObject):
    """Puts chances on a board, and says in the column what the cells without one have."""

    def __init__(self, area: BoardArea[MinesweeperModel]) -> None:
        super().__init__(area)
        self._model = area.model
        self._label = widgets.paragraph(muted=True)
        self._label.hide()
        area.add_above_notice(self._label)

    def show(self, chances: Chances | None) -> None:
        """Show these chances in place of the last, or with `None` take them off."""
        self._model.show_chances(chances.cells if chances else {})
        lines = []
        if chances and chances.far_cells:
            far = self.tr("Each of the other {0:,} hidden cells has a risk of {1}.")
            if not chances.cells:
                far = self.tr("Each of the {0:,} hidden cells has a risk of {1}.")
            lines.append(fill(far, chances.far_cells, percent(chances.far_chance)))
        if chances and not chances.exact:
            lines.append(
                self.tr("This position is too hard to count in full, so the odds are estimates.")
            )
        self._label.setText(sentences(*lines))
        self._label.setVisible(bool(lines))


class Odds(QObject):
    """Counts the chances after each move. The old ones stay meanwhile, unless that is slow."""

    def __init__(self, area: BoardArea[MinesweeperModel]) -> None:
        super().__init__(area)
        self._notice = area.notice
        self._model = area.model
        self._display = ChanceDisplay(area)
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
            self._worker.start(lambda _: Chances.of(Survey(position)), self._show)
        else:
            self._worker.cancel()
            self._display.show(None)

    def _drop_stale(self, slow: bool) -> None:
        if slow:
            self._display.show(None)

    def _show(self, chances: Chances) -> None:
        self._model.session.note_help()
        self._display.show(chances)
