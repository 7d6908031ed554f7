"""The replay of a game, on the same board as it was played."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QSlider

from boardgames import Record
from boardgames.core.codec import codec_for
from boardgames.core.game import up_to
from boardgames.formats.saved import SavedGame
from ui import keys, widgets
from ui.entry import GameEntry
from ui.forms import Choice
from ui.notice import breakable
from ui.study_page import StudyPage

SPEEDS = (0.5, 1, 2, 4, 8)
# In the game's own time. Nobody wants to watch a long think, and a move needs time to be seen.
LONGEST_WAIT_MS = 2000
SHORTEST_WAIT_MS = 40
UNTIMED_WAIT_MS = 500


class ReplayPage(StudyPage):
    """Shows a record at any move. The slider holds the move, and all else follows it."""

    has_game = True
    retry_requested = Signal(object, object)  # The game's entry, and the whole record.

    def __init__(
        self,
        entry: GameEntry,
        record: Record[Any, Any],
        players: Sequence[str],
        *,
        reviewable: bool,
    ) -> None:
        super().__init__(entry)
        self._record, self._players = record, tuple(players)
        self._codec = codec_for(entry.name)
        self._shown = 0  # How many moves the board shows.
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._play_next)
        self.model.watch()

        make = widgets.action
        self._play = make(self, self.tr("&Play"), self._toggle, ["P"], "resume")
        self._back = make(self, self.tr("Step &Back"), lambda: self._step(-1), [], "step-back")
        self._on = make(self, self.tr("Step &Forward"), lambda: self._step(1), [], "step-on")
        self._play_on = self.make_play_on_action(self._record_so_far)
        retry = make(self, self.tr("Re&try This Board"), self._ask_to_retry, ["Ctrl+R"], "retry")
        retry.setVisible(entry.can_retry)
        close = self.make_close_action()
        review = self.make_review_action(lambda: record)
        review.setVisible(reviewable)
        analyse = self.make_analysis_action(self._record_so_far)
        analyse.setVisible(analyse.isVisible() and reviewable)
        ways = [review, analyse, self._play_on, retry, close]
        self.play_actions += [self._play, self._back, self._on, *ways]

        self.heading.headline.setText(self.tr("Replay"))
        if any(players):
            self.side.insertWidget(
                1, widgets.paragraph(breakable(" – ".join(filter(None, players))))
            )
        self.add_buttons(ways)
        self.stage.addLayout(self._make_controls())
        self._seek(0)
        self._set_playing(True)

    def game_to_save(self) -> SavedGame:
        return SavedGame(self.entry.name, self._record, players=self._players)

    def set_away(self, away: bool) -> None:
        if away:
            self._set_playing(False)

    def _make_controls(self) -> QHBoxLayout:
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setMaximum(len(self._record.moves))
        self._slider.setAccessibleName(self.tr("Move"))
        self._slider.valueChanged.connect(self._seek)
        self._slider.actionTriggered.connect(lambda: self._set_playing(False))
        self._speed = Choice({speed: f"{speed}×" for speed in SPEEDS}, 1)
        self._speed.setAccessibleName(self.tr("Speed"))
        self._speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        controls = widgets.row(spacing=6)
        for action in (self._back, self._play, self._on):
            controls.addWidget(widgets.ActionButton(action, "square", caption=False))
        controls.addWidget(self._slider, stretch=1)
        controls.addWidget(self._speed)
        return controls

    def _seek(self, count: int) -> None:
        moves = self._record.moves
        if count == self._shown + 1:
            self.model.play(moves[count - 1])
        else:
            self.model.start(self._codec.replay(up_to(self._record, count)))
        self._shown = count
        self.model.clock.reset(moves[count - 1].ms if count else 0)
        self.view.board.point_out(self.model.last_place)
        self.heading.subline.setText(self.tr("Move {0} of {1}").format(count, len(moves)))
        self._back.setEnabled(count > 0)
        self._on.setEnabled(count < len(moves))
        self._play_on.setEnabled(not self.model.is_over)

    def _record_so_far(self) -> Record[Any, Any]:
        return up_to(self._record, self._shown)

    def _step(self, moves: int) -> None:
        self._set_playing(False)
        self._slider.setValue(self._shown + moves)

    def _toggle(self) -> None:
        if not self._timer.isActive() and self._shown == len(self._record.moves):
            self._slider.setValue(0)
        self._set_playing(not self._timer.isActive())

    def _play_next(self) -> None:
        self._slider.setValue(self._shown + 1)
        self._set_playing(True)

    def _set_playing(self, playing: bool) -> None:
        moves, count = self._record.moves, self._shown
        if playing := playing and count < len(moves):
            wait = (
                moves[count].ms - moves[count - 1].ms if count and moves[-1].ms else UNTIMED_WAIT_MS
            )
            wait = min(max(wait, SHORTEST_WAIT_MS), LONGEST_WAIT_MS)
            self._timer.start(round(wait / self._speed.value()))
        else:
            self._timer.stop()
        self._play.setText(self.tr("&Pause") if playing else self.tr("&Play"))
        self._play.setIcon(widgets.icon("pause" if playing else "resume"))

    def _ask_to_retry(self) -> None:
        self.retry_requested.emit(self.entry, self._record)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if steps := keys.steps(event, len(self._record.moves)):
            self._step(steps)
        elif event.key() == Qt.Key.Key_Space:
            self._toggle()
        else:
            super().keyPressEvent(event)
