"""The review within a study: the current node's verdict, and a timeline that leads to any."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from boardgames.core.game import up_to
from boardgames.core.grid import Point
from boardgames.core.symmetry import IDENTITY
from boardgames.gomoku.study.editor import Variation
from ui import widgets
from ui.board.card import ExplanationCard
from ui.board.explanation import Tone
from ui.gomoku.review import REVIEW_PARTS
from ui.gomoku.study.desk import Desk
from ui.gomoku.study.guide import LineGuide
from ui.runtime.progress_card import ProgressCard
from ui.study.mistake import second_try
from ui.study.offer import LearningOffer
from ui.study.parts import Moment, StudyKit
from ui.study.review_run import ReviewRun
from ui.study.timeline_card import TimelineCard


class Reviewing(QObject):
    """Reviews the main line, and anew whenever that changes. Off that line, it stands aside."""

    visit_requested = Signal(object)  # A page.

    def __init__(self, desk: Desk, kit: StudyKit, steps: list[QAction]) -> None:
        super().__init__(desk)
        self.is_on = False
        self._desk = desk
        self._kit = kit
        self._record = desk.game.record
        self._nodes: list[int] = []  # By the number of the record's moves.
        self._shown: Moment | None = None
        self._opened_at: int | None = None  # The node, until the player has chosen a place.
        self._run = ReviewRun(self, kit.context.kind, REVIEW_PARTS, kit.archive)
        self._run.grew.connect(self._follow_part)
        self._run.completed.connect(self._follow_whole)
        self._card = ExplanationCard(desk.area)
        self._guide = LineGuide(desk.area, self._card)
        self.graph = TimelineCard(self._run, steps)
        self.graph.timeline.chosen.connect(self._choose)
        self.graph.hide()

        make = partial(widgets.action, self)
        self._keep = make(self.tr("&Add This Line"), self._add_line, ["A"])
        self._retry = make(self.tr("&Try Again"), self._try_again, ["T"], "retry")
        self._offer = LearningOffer(self, kit.context, REVIEW_PARTS.trainer, kit.archive)
        self._keep.setIconText(self.tr("Add Line"))
        self._keep.setToolTip(self.tr("Add the line on show to the moves (A)"))
        self.actions = [*self._guide.choices, self._keep, self._retry, self._offer]
        self._card.add_below_stages(widgets.tool_row([self._keep, self._retry]))
        caption = self.tr("Going through the game…")
        desk.area.add_above_notice(ProgressCard(self._run.worker, caption, can_cancel=True))
        desk.area.add_above_notice(widgets.ActionButton(self._offer, "accented"))
        for action in self._guide.choices:
            action.triggered.connect(self._stay)
        self._card.stage_shown.connect(self._note_stage)
        desk.show_instead = self._present
        desk.changed.connect(self._follow_main_line)

    def switch(self, on: bool, *, seeks_decision: bool = False) -> None:
        """Start or end the review. It may go to the deciding move, if the player lets it."""
        study = self._desk.study
        self.is_on, self._shown = on, None
        self.graph.setVisible(on)
        self._run.worker.cancel()
        if on:
            study.symmetry = IDENTITY  # The review's words name the points as they are stored.
            self._record = study.main_record()
            self._nodes = study.nodes_of(self._record)
            self._opened_at = study.node if seeks_decision or study.node == self._nodes[0] else None
            self._run.start(self._record)
        self._desk.refresh()

    def takes_click(self, point: Point) -> bool:
        """Try a defence, if that is what a click means now. Else make the board's node current."""
        if self._shown is not None and self._guide.is_defending:
            self._guide.try_defence(point)
            return True
        if self._shown is not None:
            self._desk.study.go(self._nodes[self._guide.line.after_moves])
        return False

    def _index(self) -> int:
        """That of the current node's moment, or -1."""
        study, moments = self._desk.study, self._run.report.moments
        if not self.is_on or study.symmetry != IDENTITY:
            return -1
        nodes = [self._nodes[moment.number] for moment in moments]
        return nodes.index(study.node) if study.node in nodes else -1

    def _present(self) -> bool:
        index = self._index()
        self.graph.plot(index)
        moment = (
            None
            if index < 0 or self._desk.area.model.picks_points
            else self._run.report.moments[index]
        )
        if moment is None:
            self._guide.withdraw()
            self._card.hide()
        elif moment != self._shown:
            self._guide.present(self._record, moment)
        self._shown = moment
        for action in self.actions:
            action.setVisible(moment is not None)
        self._offer.follow(self._run.faults if self.is_on else [])
        self._retry.setEnabled(
            moment is not None and moment.explanation.tone not in (Tone.GOOD, None)
        )
        return moment is not None

    def _follow_main_line(self) -> None:
        study = self._desk.study
        if self.is_on and study.is_edited and (record := study.main_record()) != self._record:
            self._record, self._nodes = record, study.nodes_of(record)
            self._stay()
            self._run.start(record)
            self._desk.refresh()

    def _follow_part(self) -> None:
        if self._opened_at == self._desk.study.node == self._nodes[0]:
            self._opened_at = self._nodes[self._run.report.moments[0].number]
            self._desk.study.go(self._opened_at)
        self._desk.refresh()

    def _follow_whole(self) -> None:
        report = self._run.report
        if report.moments and self._opened_at == self._desk.study.node:
            self._choose(report.opening)
        else:
            self._desk.refresh()

    def _choose(self, index: int) -> None:
        self._stay()
        self._desk.study.symmetry = IDENTITY
        self._desk.go(self._nodes[self._run.report.moments[index].number])

    def _stay(self) -> None:
        self._opened_at = None

    def _note_stage(self) -> None:
        line = self._guide.line
        self._keep.setEnabled(bool(line.points))
        if self._card.stage:
            self._stay()

    def _add_line(self) -> None:
        line = self._guide.line
        self._stay()
        self._desk.study.go(self._nodes[line.after_moves])
        self._desk.add([Variation.of(line.points)], enter=True)

    def _try_again(self) -> None:
        if self._shown is not None:
            self._stay()
            record = up_to(self._record, self._shown.number - 1)
            self.visit_requested.emit(second_try(self._kit.context, REVIEW_PARTS, record))
