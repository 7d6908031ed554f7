"""The review of a game: a verdict on each of its moments, with the proof marked on the board."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from boardgames import Record
from boardgames.codec import codec_for
from boardgames.formats.native import SavedGame
from boardgames.game import Game
from ui import widgets
from ui.entry import GameEntry
from ui.page import BoardPage
from ui.progress_card import ProgressCard
from ui.review.card import ExplanationCard
from ui.review.coach import Moment, Report, Tone
from ui.review.timeline import Timeline
from ui.worker import Worker


class ReviewPage(BoardPage):
    """Shows the board as it stood before the chosen moment's move."""

    has_game = True
    back_requested = Signal()
    practice_requested = Signal()
    play_on_requested = Signal(object, object)  # The game's entry, and the record so far.

    def __init__(self, entry: GameEntry, record: Record[Any, Any]) -> None:
        super().__init__(entry.create_board())
        self._entry, self._record, self._coach = entry, record, entry.create_coach()
        self._name = entry.review_name().replace("&", "")
        self._moments: list[Moment] = []
        self._current = 0
        self._student, self._seeker = Worker(self), Worker(self)
        self.model.watch()

        make = partial(widgets.action, self)
        self._back = make(self.tr("&Previous"), lambda: self._step(-1), [], "step-back")
        self._on = make(self.tr("&Next"), lambda: self._step(1), [], "step-on")
        self._retry = make(
            self.tr("&Try Again from Here"), self._try_again, ["Ctrl+Return"], "retry"
        )
        self._practise = make(
            self.tr("P&ractise Mistakes"), self.practice_requested.emit, [], "practice"
        )
        close = make(self.tr("&Close"), self.back_requested.emit, ["Esc"], "close")
        self.play_actions += [self._back, self._on, self._retry, self._practise, close]

        self._place = self.add_heading(self._name)
        self.panel.hide()
        self._card = ExplanationCard(self)
        self.side.addWidget(ProgressCard(self._student, self.tr("Going through the game…")))
        for action in (self._retry, self._practise, close):
            self.side.addWidget(widgets.ActionButton(action))
        self.stage.addWidget(self._make_timeline())
        for action in self.play_actions[:-1]:
            action.setEnabled(False)
        self._seek(0)
        self._student.start(partial(self._coach.study, record), self._take_findings)

    def title(self) -> str:
        return f"{self._entry.title()}: {self._name}"

    def game_to_save(self) -> SavedGame:
        return SavedGame(self._entry.name, self._record)

    def _make_timeline(self) -> QWidget:
        self.timeline = Timeline()
        self.timeline.chosen.connect(self._choose)
        self._summary = widgets.paragraph()
        top = widgets.row(spacing=6)
        top.addWidget(self._summary, stretch=1)
        for action in (self._back, self._on):
            top.addWidget(widgets.ActionButton(action, "square", caption=False))
        card = widgets.card()
        lines = widgets.column(card, margin=10, spacing=4)
        lines.addLayout(top)
        lines.addWidget(self.timeline)
        return card

    def _take_findings(self, findings: list[Any]) -> None:
        report: Report = self._coach.report(findings)
        self._moments = list(report.moments)
        self._summary.setText(report.summary)
        self._practise.setEnabled(any(it.explanation.tone is not Tone.GOOD for it in self._moments))
        if self._moments:
            self._show_moment(report.opening)
        else:
            self._seek(len(self._record.moves))

    def _step(self, moments: int) -> None:
        self._choose(min(max(self._current + moments, 0), len(self._moments) - 1))

    def _choose(self, index: int) -> None:
        if self._moments and index != self._current:
            self._show_moment(index)

    def _show_moment(self, index: int) -> None:
        self._current = index
        self.timeline.plot(self._moments, index)
        self._back.setEnabled(index > 0)
        self._on.setEnabled(index < len(self._moments) - 1)
        self._retry.setEnabled(True)
        self._seek(self._moments[index].number - 1)

    def _seek(self, count: int) -> None:
        replay, record = codec_for(self._entry.name).replay, self._up_to(count)
        self._seeker.start(lambda _: replay(record), self._show_game)

    def _show_game(self, game: Game[Any, Any, Any]) -> None:
        self.model.start(game)
        self.view.board.point_out(None)
        if self._moments:
            moment = self._moments[self._current]
            place = self.tr("Move {0} of {1}").format(moment.number, len(self._record.moves))
            self._place.setText(place)
            self._card.explain(moment.explanation)

    def _up_to(self, count: int) -> Record[Any, Any]:
        return Record(self._record.setup, self._record.moves[:count])

    def _try_again(self) -> None:
        self.play_on_requested.emit(
            self._entry, self._up_to(self._moments[self._current].number - 1)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, whole = Qt.Key, len(self._moments)
        steps = {key.Key_Left: -1, key.Key_Right: 1, key.Key_Home: -whole, key.Key_End: whole}
        if event.key() in steps:
            self._step(steps[key(event.key())])
        else:
            super().keyPressEvent(event)
