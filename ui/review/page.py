"""The review of a game: a verdict on each of its moments, with the proof marked on the board."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from boardgames import Record
from boardgames.core.codec import codec_for
from boardgames.core.game import Game, up_to
from boardgames.formats.saved import SavedGame
from boardgames.support.progress import Progress
from ui import keys, widgets
from ui.archive import Archive
from ui.entry import GameEntry
from ui.progress_card import ProgressCard
from ui.review.card import ExplanationCard
from ui.review.coach import Moment, Report, Tone
from ui.review.exercise import SecondTryPage
from ui.review.stored import recall, remember
from ui.review.timeline import Timeline
from ui.study_page import StudyPage
from ui.worker import Worker

LOW = 360  # In a lower page, the board needs the room of the summary.


class ReviewPage(StudyPage):
    """Shows the board as it stood before the chosen moment's move."""

    has_game = True
    practice_requested = Signal()

    def __init__(self, entry: GameEntry, record: Record[Any, Any], archive: Archive) -> None:
        super().__init__(entry)
        self._record, self._coach = record, entry.create_coach()
        self._archive = archive
        self._findings: list[Any] = []  # The worker adds to it as it goes.
        self._report = Report([], 0, "")
        self._current = self._places = 0
        self._has_chosen = False
        self._student, self._seeker = Worker(self), Worker(self)
        self.model.watch()

        make = partial(widgets.action, self)
        self._back = make(self.tr("&Previous"), lambda: self._step(-1), [], "step-back")
        self._on = make(self.tr("&Next"), lambda: self._step(1), [], "step-on")
        self._retry = make(self.tr("&Try Again"), self._try_again, ["T"], "retry")
        self._play_on = self.make_play_on_action(self._record_so_far)
        analyse = self.make_analysis_action(self._record_so_far)
        self._practise = make(
            self.tr("P&ractise Mistakes"), self.practice_requested.emit, [], "practice"
        )
        close = self.make_close_action()
        self.play_actions += [self._back, self._on, self._retry, analyse, self._play_on]
        self.play_actions += [self._practise, close]

        self.heading.headline.setText(entry.review_name().replace("&", ""))
        self.panel.hide()
        self._card = ExplanationCard(self)
        caption = self.tr("Going through the game…")
        self.side.addWidget(ProgressCard(self._student, caption, can_cancel=True))
        self.side.addWidget(
            widgets.tool_row([it for it in (self._retry, analyse) if it.isVisible()])
        )
        self.add_buttons([self._play_on, self._practise, close])
        self.stage.addWidget(self._make_timeline())
        for action in (self._back, self._on, self._retry, self._play_on, self._practise):
            action.setEnabled(False)
        self._seek(0)
        self._study()

    def game_to_save(self) -> SavedGame:
        return SavedGame(self.entry.name, self._record)

    def _make_timeline(self) -> QWidget:
        self.timeline = Timeline()
        self.timeline.chosen.connect(self._choose)
        self._summary = widgets.paragraph()
        self._top = QWidget()
        top = widgets.row(self._top, spacing=6)
        top.addWidget(self._summary, stretch=1)
        for action in (self._back, self._on):
            top.addWidget(widgets.ActionButton(action, "square", caption=False))
        card = widgets.card()
        lines = widgets.column(card, margin=10, spacing=4)
        lines.addWidget(self._top)
        lines.addWidget(self.timeline)
        return card

    @property
    def _moments(self) -> Sequence[Moment]:
        return self._report.moments

    def _study(self) -> None:
        coach, record, findings = self._coach, self._record, self._findings
        if kept := self._archive.attempt(lambda: recall(self._archive.database, coach, record)):
            findings += kept
            self._show_all()
            return

        def gather(progress: Progress) -> None:
            for finding in coach.study(record, progress):
                findings.append(finding)

        self._student.progressed.connect(self._show_part)
        self._student.start(gather, self._finish)

    def _show_part(self) -> None:
        if (count := len(self._findings)) > len(self._moments):
            is_first = not self._moments
            self._report = self._coach.report(self._record, self._findings[:count])
            self._places = len(self._record.moves) if self._report.sides else 0
            so_far = self.tr("Reviewed up to move {0} of {1}.")
            self._summary.setText(so_far.format(self._moments[-1].number, len(self._record.moves)))
            if is_first:
                self._show_moment(0)
            self._follow_moment()

    def _finish(self, _answer: None) -> None:
        database, findings = self._archive.database, self._findings
        self._archive.attempt(lambda: remember(database, self._coach, self._record, findings))
        self._show_all()

    def _show_all(self) -> None:
        self._report, self._places = self._coach.report(self._record, self._findings), 0
        self._summary.setText(self._report.summary)
        self._practise.setEnabled(bool(self._coach.mistakes(self._record, self._findings)))
        if self._moments:
            self._show_moment(self._current if self._has_chosen else self._report.opening)
        else:
            self._seek(len(self._record.moves))

    def _step(self, moments: int) -> None:
        self._choose(min(max(self._current + moments, 0), len(self._moments) - 1))

    def _choose(self, index: int) -> None:
        if self._moments and index != self._current:
            self._has_chosen = True
            self._show_moment(index)

    def _show_moment(self, index: int) -> None:
        self._current = index
        self._follow_moment()
        self._seek(self._moments[index].number - 1)

    def _follow_moment(self) -> None:
        index = self._current
        self.timeline.plot(self._report, index, self._places)
        self._back.setEnabled(index > 0)
        self._on.setEnabled(index < len(self._moments) - 1)
        self._retry.setEnabled(self._moments[index].explanation.tone is not Tone.GOOD)
        self._play_on.setEnabled(True)

    def _seek(self, count: int) -> None:
        replay, record = codec_for(self.entry.name).replay, up_to(self._record, count)
        self._seeker.start(lambda _: replay(record), self._show_game)

    def _show_game(self, game: Game[Any, Any, Any]) -> None:
        self.model.start(game)
        self.view.board.point_out(None)
        if self._moments:
            moment = self._moments[self._current]
            place = self.tr("Move {0} of {1}").format(moment.number, len(self._record.moves))
            self.heading.subline.setText(place)
            self._card.explain(moment.explanation)

    def _record_so_far(self) -> Record[Any, Any]:
        return up_to(self._record, self._moments[self._current].number - 1 if self._moments else 0)

    def _try_again(self) -> None:
        game = codec_for(self.entry.name).replay(self._record_so_far())
        self.visit_requested.emit(SecondTryPage(self.entry, game))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if steps := keys.steps(event, len(self._moments)):
            self._step(steps)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.timeline.fit_page(self.height())
        self._top.setVisible(self.height() >= LOW)
