"""A finished game's clicks, beside the fewest that we can find for its board."""

from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QActionGroup, QKeyEvent

from boardgames import Record
from boardgames.formats.saved import SavedGame
from boardgames.minesweeper import Move, Setup
from boardgames.minesweeper.coach.waste import Waste, find_waste
from boardgames.minesweeper.mouse.counters import Counters
from boardgames.minesweeper.mouse.recording import Recording
from boardgames.minesweeper.zini.plan import fewest_clicks
from boardgames.support.progress import Progress
from ui import widgets
from ui.board.card import ExplanationCard
from ui.board.page import Page
from ui.board.parts import GameContext
from ui.minesweeper.efficiency_wording import EfficiencyWording
from ui.minesweeper.play import PLAY_PARTS
from ui.runtime.progress_card import ProgressCard
from ui.runtime.worker import Worker
from ui.study.area import StudyArea
from ui.study.seeker import Seeker
from ui.study.transport import Transport
from ui.widgets.overriding import override

WASTE_MS = 2000  # How long each fault is shown, when they play by themselves.


class Audit(NamedTuple):
    """What a game achieved, its faults, and the best play of its board."""

    counters: Counters
    waste: list[Waste]
    best: Record[Setup, Move]


def _audit(saved: SavedGame, progress: Progress) -> Audit | None:
    record = saved.record
    counters = Recording(record).last_counters(saved.ms)
    if counters is None:
        return None
    waste = find_waste(record, lambda share: progress(share / 2))
    best = fewest_clicks(record.setup, lambda share: progress((1 + share) / 2))
    return Audit(counters, waste, Record(record.setup, tuple(best)))


class EfficiencyPage(Page):
    """Has two views to step through: the player's spare clicks, and the shortest sequence."""

    def __init__(self, context: GameContext, saved: SavedGame) -> None:
        super().__init__()
        self._saved = saved
        self._audit: Audit | None = None
        self._words = EfficiencyWording()
        self._worker = Worker(self)
        self.area = area = StudyArea(self, PLAY_PARTS.board, context.title, self.tr("Efficiency"))
        self._seeker = Seeker(area.model, context.kind)
        self._seeker.seek(saved.record, len(saved.record.moves))
        self.game_to_save = self._shown_game
        self.transport = Transport(area)
        self.transport.sought.connect(self._show_step)
        self.transport.load([])

        make = partial(widgets.action, self)
        self._yours = make(self.tr("&Your Clicks"), self._switch_view, ["1"])
        self._fewest = make(self.tr("Fe&west Clicks"), self._switch_view, ["2"])
        self._views = QActionGroup(self)
        for view in (self._yours, self._fewest):
            self._views.addAction(view).setCheckable(True)
        self._yours.setChecked(True)
        self._views.setEnabled(False)
        close = area.make_close_action()
        self.play_actions += [self._yours, self._fewest, *self.transport.play_actions, close]

        area.panel.hide()
        area.scene.point_out(None)
        figures = widgets.row(spacing=6)
        self._clicks = widgets.add_figure(figures, self.tr("Your clicks"), scale=1.45)
        self._least = widgets.add_figure(figures, self.tr("Fewest found"), scale=1.45)
        area.side.insertLayout(1, figures)
        area.add_above_notice(widgets.tool_row([self._yours, self._fewest]))
        self._card = ExplanationCard(area)
        area.side.addWidget(ProgressCard(self._worker, self.tr("Searching…"), can_cancel=True))
        area.add_tools([close])
        area.stage.addWidget(self.transport)
        self._worker.start(partial(_audit, saved), self._begin)

    def set_away(self, away: bool) -> None:
        """Stop playing when the player looks elsewhere."""
        if away:
            self.transport.set_playing(False)

    def _shown_game(self) -> SavedGame:
        if self._audit is not None and self._fewest.isChecked():
            return SavedGame(self._saved.game, self._audit.best)
        return self._saved

    def _begin(self, audit: Audit | None) -> None:
        if audit is None:
            self.notice.tell(self.tr("No cell was opened, so this game has no mines yet."))
            return
        self._audit = audit
        counters = audit.counters
        self._clicks.setText(str(sum(counters.effort.clicks)))
        self._least.setText(str(len(audit.best.moves)))
        board = self.tr("This board has a 3BV of {0} and a ZiNi of {1}.")
        self.area.set_subline(board.format(counters.bbbv, counters.zini))
        self._views.setEnabled(True)
        self._switch_view()

    def _switch_view(self) -> None:
        if self._audit is None:
            return
        if self._fewest.isChecked():
            self.transport.load([0] * len(self._audit.best.moves))
        else:
            self.transport.load(range(0, WASTE_MS * len(self._audit.waste), WASTE_MS))
        self.transport.stand_at(0)

    def _show_step(self, step: int) -> None:
        audit, record = self._audit, self._saved.record
        if audit is None:
            return
        if self._fewest.isChecked():
            self._seeker.seek(audit.best, step)
            explanation = self._words.best_click(audit.best.moves, step)
        elif step == 0:
            self._seeker.seek(record, len(record.moves))
            explanation = self._words.overview(audit.counters, audit.waste)
        else:
            waste = audit.waste[step - 1]
            self._seeker.seek(record, self._words.moves_to_show(waste))
            explanation = self._words.fault(waste, step, len(audit.waste))
        self.area.scene.point_out(None)
        self._card.explain(explanation)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.transport.press_key(event):
            super().keyPressEvent(event)
