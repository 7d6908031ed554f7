"""The replay of a game, on the same board as it was played."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QSlider

from boardgames.core.events import Hold
from boardgames.core.game import SomeRecord, last_ms, up_to
from boardgames.formats.saved import SavedGame
from ui import widgets
from ui.board import routes, wording
from ui.board.page import Page
from ui.board.parts import GameContext, RuleChoice
from ui.study.area import StudyArea
from ui.study.facts import FactsCard
from ui.widgets import keys
from ui.widgets.fields import Choice
from ui.widgets.overriding import override

SPEEDS = (0.5, 1, 2, 4, 8)
# In the game's own time. Nobody wants to watch a long think, and a move needs time to be seen.
LONGEST_WAIT_MS = 2000
SHORTEST_WAIT_MS = 40
UNTIMED_WAIT_MS = 500


class ReplayPage(Page):
    """Shows a game at any move. The slider holds the move, and all else follows it."""

    rule_changed = Signal(object)  # The `SavedGame` under the rule that the player chose.

    def __init__(
        self,
        context: GameContext,
        saved: SavedGame,
        outcomes: Mapping[str, str],
        rules: RuleChoice | None,
    ) -> None:
        super().__init__()
        self._kind = context.kind
        self._saved = saved
        self._shown = 0  # How many moves the board shows.
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._play_next)
        self.game_to_save = lambda: self._saved
        self.area = area = StudyArea(self, context.board, context.title, self.tr("Replay"))

        make = partial(widgets.action, self)
        self._play = make(self.tr("&Play"), self._toggle, ["P"], "resume")
        self._back = make(self.tr("Step &Back"), lambda: self._step(-1), [], "step-back")
        self._on = make(self.tr("Step &Forward"), lambda: self._step(1), [], "step-on")
        self._play_on = routes.play_on_action(self, context, self._record_so_far)
        ways = [
            routes.review_action(self, context, lambda: self._saved),
            routes.analysis_action(self, context, self._record_so_far),
            self._play_on,
            routes.route_action(
                self,
                self.tr("Re&try This Board"),
                context.retry,
                lambda: self._record,
                "Ctrl+R",
                "retry",
            ),
            area.make_close_action(),
        ]
        self.play_actions += [self._play, self._back, self._on, *ways]

        self._facts = FactsCard(saved, outcomes, rules)
        area.side.insertWidget(1, self._facts)
        area.add_above_notice(self._facts.comment)
        self._facts.show_game(saved)
        if rules is not None:
            self._facts.rule_chosen.connect(lambda rule: self._reread(rules.apply(saved, rule)))
        area.add_buttons(ways)
        area.stage.addLayout(self._make_controls())
        self._seek(0)
        self._set_playing(True)

    def set_away(self, away: bool) -> None:
        """Stop playing when the player looks elsewhere."""
        if away:
            self._set_playing(False)

    @property
    def _record(self) -> SomeRecord:
        return self._saved.record

    def _reread(self, saved: SavedGame) -> None:
        """Show the game under another rule, which may end it sooner or let it go on."""
        self._set_playing(False)
        self._saved = saved
        self._facts.show_game(saved)
        self._shown = min(self._shown, len(saved.record.moves))
        self._slider.setMaximum(len(saved.record.moves))
        self._seek(self._shown)
        self.notice.hide()
        if saved.notes:
            self.notice.tell(wording.notes_text(saved.notes))
        self.rule_changed.emit(saved)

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
        model = self.area.model
        if count == self._shown + 1:
            model.session.play(moves[count - 1])
            model.session.set_time(moves[count - 1].ms)
        else:
            model.study(self._kind.replay(up_to(self._record, count)), Hold.WATCHING)
        self._shown = count
        self._facts.show_move(count)
        self.area.scene.point_out(model.last_place)
        self.area.set_subline(self.tr("Move {0} of {1}").format(count, len(moves)))
        self._back.setEnabled(count > 0)
        self._on.setEnabled(count < len(moves))
        self._play.setEnabled(bool(moves))
        self._play_on.setEnabled(not model.is_over)

    def _record_so_far(self) -> SomeRecord:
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

    def _wait_ms(self) -> int:
        """How long the next move is in coming, at normal speed."""
        moves = self._record.moves
        if self._shown == 0 or last_ms(moves) == 0:
            return UNTIMED_WAIT_MS
        wait = moves[self._shown].ms - moves[self._shown - 1].ms
        return min(max(wait, SHORTEST_WAIT_MS), LONGEST_WAIT_MS)

    def _set_playing(self, wanted: bool) -> None:
        playing = wanted and self._shown < len(self._record.moves)
        if playing:
            self._timer.start(round(self._wait_ms() / self._speed.value()))
        else:
            self._timer.stop()
        self._play.setText(self.tr("&Pause") if playing else self.tr("&Play"))
        self._play.setIcon(widgets.icon("pause" if playing else "resume"))

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if steps := keys.steps(event, len(self._record.moves)):
            self._step(steps)
        elif event.key() == Qt.Key.Key_Space:
            self._toggle()
        else:
            super().keyPressEvent(event)
