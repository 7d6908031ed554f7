"""The review of a game: a verdict on each of its moments, with the proof marked on the board."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QKeyEvent, QResizeEvent

from boardgames.core.events import Hold
from boardgames.core.game import SomeGame, SomeRecord, up_to
from boardgames.formats.saved import SavedGame
from ui import widgets
from ui.board import routes
from ui.board.card import ExplanationCard
from ui.board.explanation import Tone
from ui.board.page import Page
from ui.board.parts import GameContext, Tool
from ui.runtime.archive import Archive
from ui.runtime.progress_card import ProgressCard
from ui.runtime.worker import Worker
from ui.study.area import StudyArea
from ui.study.mistake import second_try
from ui.study.offer import LearningOffer
from ui.study.parts import Moment, ReviewParts
from ui.study.review_run import ReviewRun
from ui.study.timeline_card import TimelineCard
from ui.widgets import keys
from ui.widgets.overriding import override


class ReviewPage(Page):
    """Goes through a game's moments, and shows the board as it stood before the chosen one."""

    def __init__(
        self, context: GameContext, review: ReviewParts, saved: SavedGame, archive: Archive
    ) -> None:
        super().__init__()
        record = saved.record
        self._context = context
        self._review = review
        self._record = record
        self._run = ReviewRun(self, context.kind, review, archive)
        self._run.grew.connect(self._show_part)
        self._run.completed.connect(self._show_all)
        self._current = 0  # The index of the moment on show.
        self._is_shown = False
        self._chosen: Moment | None = None  # By the player.
        self._replay_worker = Worker(self)
        self.game_to_save = lambda: saved
        self.area = area = StudyArea(self, context.board, context.title, self.tr("Review"))
        area.model.session.hold(Hold.WATCHING, True)

        make = partial(widgets.action, self)
        self._back = make(self.tr("&Previous"), lambda: self._step(-1), [], "step-back")
        self._on = make(self.tr("&Next"), lambda: self._step(1), [], "step-on")
        self._retry = make(self.tr("&Try Again"), self._try_again, ["T"], "retry")
        self._play_on = routes.play_on_action(self, context, self._record_so_far)
        analyse = routes.analysis_action(self, context, self._record_so_far)
        self._offer = LearningOffer(self, context, review.trainer, archive)
        watch = make(
            self.tr("&Watch"),
            lambda: context.watch(saved, self._moves_so_far, Tool.NONE),
            ["W"],
            "resume",
        )
        watch.setToolTip(self.tr("Go to this moment of the replay (W)"))
        efficiency = routes.efficiency_action(self, context, lambda: saved)
        close = area.make_close_action()
        self.play_actions += [self._back, self._on, self._retry, analyse, watch, efficiency]
        self.play_actions += [self._play_on, self._offer, close]

        area.panel.hide()
        self._card = ExplanationCard(area)
        self._card.stage_shown.connect(self._note_stage)
        caption = self.tr("Going through the game…")
        area.side.addWidget(ProgressCard(self._run.worker, caption, can_cancel=True))
        area.add_tools([self._retry, analyse])
        area.add_tools([watch, efficiency])
        area.side.addWidget(widgets.ActionButton(self._offer, "accented"))
        area.add_tools([self._play_on, close])
        self._graph = TimelineCard(self._run, [self._back, self._on])
        self.timeline = self._graph.timeline
        self.timeline.chosen.connect(self._choose)
        area.stage.addWidget(self._graph)
        for action in (self._back, self._on, self._retry, self._play_on):
            action.setEnabled(False)
        self._seek(0)
        self._run.start(record)

    @property
    def _moments(self) -> Sequence[Moment]:
        return self._run.report.moments

    def _show_part(self) -> None:
        if not self._is_shown:
            self._show_moment(0)
        self._follow_moment()

    def _show_all(self) -> None:
        chosen = self._chosen
        if chosen is not None:  # The remarks may have come in before it.
            numbers = [moment.number for moment in self._moments]
            self._current = bisect_right(numbers, chosen.number) - 1
        self._offer.follow(self._run.faults)
        if chosen is not None and chosen == self._moments[self._current]:
            self._follow_moment()
        elif self._moments:
            self._show_moment(self._run.report.opening if chosen is None else self._current)
        else:
            self._graph.plot(0)
            self._seek(len(self._record.moves))

    def _note_stage(self) -> None:
        """The player is looking into this moment, so the end of the run must not leave it."""
        if self._card.stage:
            self._chosen = self._moments[self._current]

    def _step(self, moments: int) -> None:
        self._choose(min(max(self._current + moments, 0), len(self._moments) - 1))

    def _choose(self, index: int) -> None:
        if self._moments and index != self._current:
            self._chosen = self._moments[index]
            self._show_moment(index)

    def _show_moment(self, index: int) -> None:
        self._current, self._is_shown = index, True
        self._follow_moment()
        self._seek(self._moments[index].number - 1)

    def _follow_moment(self) -> None:
        index = self._current
        self._graph.plot(index)
        self._back.setEnabled(index > 0)
        self._on.setEnabled(index < len(self._moments) - 1)
        self._retry.setEnabled(self._moments[index].explanation.tone not in (Tone.GOOD, None))
        self._play_on.setEnabled(True)

    def _seek(self, count: int) -> None:
        replay = self._context.kind.replay
        record = up_to(self._record, count)
        self._replay_worker.start(lambda _: replay(record), self._show_game)

    def _show_game(self, game: SomeGame) -> None:
        self.area.model.study(game, Hold.WATCHING)
        self.area.scene.point_out(None)
        if self._moments:
            moment = self._moments[self._current]
            place = self.tr("Move {0} of {1}")
            self.area.set_subline(place.format(moment.number, len(self._record.moves)))
            self._card.explain(moment.explanation)

    @property
    def _moves_so_far(self) -> int:
        return self._moments[self._current].number - 1 if self._moments else 0

    def _record_so_far(self) -> SomeRecord:
        return up_to(self._record, self._moves_so_far)

    def _try_again(self) -> None:
        self.visit_requested.emit(second_try(self._context, self._review, self._record_so_far()))

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if steps := keys.steps(event, len(self._moments)):
            self._step(steps)
        else:
            super().keyPressEvent(event)

    @override
    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._graph.fit_page(self.height())
