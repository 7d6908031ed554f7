"""A hint that goes in steps: where to look, why, and the move."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject

from boardgames.core.grid import Point
from boardgames.support.progress import Progress
from ui import widgets
from ui.game_page import GamePage
from ui.progress_card import ProgressCard
from ui.review.card import ExplanationCard
from ui.review.coach import Explanation
from ui.worker import Worker

AdviceT = TypeVar("AdviceT")


class Hinter(QObject, Generic[AdviceT]):
    """Each call of `advance` goes one step further. Any move ends the hint."""

    def __init__(self, page: GamePage) -> None:
        super().__init__(page)
        self._page, self._worker = page, Worker(self)
        self._steps: list[Explanation] = []
        self._place: Point | None = None
        self._more = widgets.action(self, "", self.advance)
        self._card = ExplanationCard(page, self._end)
        self._card.add_button(self._more)
        page.side.addWidget(ProgressCard(self._worker, self.tr("Thinking…"), can_cancel=True))
        for news in (page.model.recorded, page.model.started, page.model.paused_changed):
            news.connect(self._end)

    def advance(self) -> None:
        self._page.model.wake()
        if self._steps:
            self._show_step()
        elif self._place is not None:
            self._make_move(*self._place)
        elif not self._worker.is_busy and (work := self._question()):
            self._worker.start(work, self._begin)

    @abstractmethod
    def _question(self) -> Callable[[Progress], AdviceT] | None:
        """The work that finds the advice, unless none is needed."""

    @abstractmethod
    def _word(self, advice: AdviceT) -> list[Explanation]:
        """The steps. The focus of the last is where the move goes."""

    @abstractmethod
    def _move_caption(self) -> str: ...

    @abstractmethod
    def _make_move(self, x: int, y: int) -> None: ...

    def _begin(self, advice: AdviceT) -> None:
        if steps := self._word(advice):
            self._page.notice.hide()
            self._page.autosave.note_help()
            self._page.view.board.point_out(None)
            self._steps, self._place = steps, steps[-1].focus
            self._show_step()

    def _show_step(self) -> None:
        self._card.explain(self._steps.pop(0))
        self._more.setText(self.tr("Explain (H)") if self._steps else self._move_caption())

    def _end(self) -> None:
        self._worker.cancel()
        self._steps, self._place = [], None
        self._card.dismiss()
