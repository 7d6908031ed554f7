"""Lays the mines of a no-guess board, once its first click is known."""

from functools import partial

from PySide6.QtCore import QObject

from boardgames.core.grid import Point
from boardgames.minesweeper import NoBoardError, Setup
from boardgames.minesweeper.layouts import make_layout
from boardgames.minesweeper.mouse.hand import middle_of
from boardgames.support.language import sentences
from ui import widgets
from ui.board.card import ExplanationCard
from ui.board.explanation import Explanation
from ui.minesweeper.model import MinesweeperModel
from ui.minesweeper.settings import BOARD
from ui.play.parts import PlayKit
from ui.runtime.progress_card import ProgressCard
from ui.runtime.worker import Worker


class Dealer(QObject):
    """Searches for a no-guess layout on a worker. If there is none, it offers fewer mines."""

    def __init__(self, kit: PlayKit[MinesweeperModel]) -> None:
        super().__init__(kit.area)
        self._kit = kit
        self._model = kit.area.model
        self._worker = Worker(self)
        self._start: Point = (0, 0)
        self._offered = 0
        self._accept = widgets.action(self, "", self._take_offer)
        self._card = ExplanationCard(kit.area, self._stop)
        self._card.add_button(self._accept)
        caption = self.tr("Making a board that needs no guess…")
        kit.area.side.addWidget(ProgressCard(self._worker, caption, can_cancel=True))
        self._model.started.connect(self._stop)

    def deal(self, x: int, y: int) -> None:
        """Find a layout that can be cleared from this cell, and then open the cell."""
        self._card.dismiss()
        self._start = x, y
        work = partial(make_layout, self._model.setup, self._start)
        self._worker.start(
            work, partial(self._model.open_first, x, y), {NoBoardError: self._refuse}
        )

    def _refuse(self, error: NoBoardError) -> None:
        setup = self._model.setup
        text = self.tr(
            "No {0}×{1} board with %n mines was found that reasoning of the chosen kind can clear.",
            "",
            setup.mines,
        ).format(*setup.size)
        if error.mines is None:
            text = sentences(text, self.tr("Try a larger board."))
            self._kit.area.notice.tell(text, warning=True)
            return
        self._offered = error.mines
        self._accept.setText(self.tr("Play with %n Mines", "", error.mines))
        self._card.explain(Explanation(self.tr("No such board"), text, {}))

    def _take_offer(self) -> None:
        board = Setup(*self._model.size, self._offered)
        # First, or with a flag set, the board would wait for the game after this.
        self._kit.host.new_game()
        self._kit.settings.store({BOARD: board})
        self._model.open(middle_of(self._start))

    def _stop(self) -> None:
        self._worker.cancel()
        self._card.dismiss()
