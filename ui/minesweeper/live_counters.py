"""The counters beside a game that is being played."""

from PySide6.QtCore import QObject, QTimer

from boardgames.minesweeper.mouse.counters import Counters
from boardgames.minesweeper.mouse.recording import Recording
from ui.minesweeper.counters import CountersCard
from ui.minesweeper.model import MinesweeperModel
from ui.minesweeper.settings import SHOW_COUNTERS, Counter
from ui.play.parts import PlayKit
from ui.runtime.worker import Worker

REFRESH_MS = 47  # No round number, so that every digit of the time is seen to run.
# With the counters off, what the end dialog showed still stays once it is closed.
BRIEF = (Counter.TIME, Counter.BBBV, Counter.RATE, Counter.IOE)


class LiveCounters(QObject):
    """Keeps the card up to date. Its timer runs only while the card shows a running clock."""

    def __init__(self, kit: PlayKit[MinesweeperModel]) -> None:
        super().__init__(kit.area)
        self._kit = kit
        self._model = kit.area.model
        self._result: Counters | None = None
        self._worker = Worker(self)
        self._timer = QTimer(self, singleShot=True, interval=REFRESH_MS)
        self._timer.timeout.connect(self._show)
        self._card = CountersCard(kit.settings)
        kit.area.side.insertWidget(kit.area.side.indexOf(kit.area.notice) + 1, self._card)
        self._model.started.connect(self._forget)
        self._model.state_changed.connect(self._follow_model)
        kit.end_slot.changed.connect(self._show)
        kit.settings.changed.connect(self._show)
        self._show()

    def _forget(self) -> None:
        self._worker.cancel()
        self._result = None

    def _follow_model(self) -> None:
        if not self._timer.isActive() or self._model.is_over:  # Or a click would wait for it.
            self._show()

    def _show(self) -> None:
        model, is_on = self._model, self._kit.settings[SHOW_COUNTERS]
        is_shown = is_on or (model.is_over and self._kit.end_slot.dialog is None)
        self._card.setVisible(is_shown)
        if not is_shown:
            return
        if model.is_over and self._result is None and not self._worker.is_busy:
            saved = self._kit.host.saved_game()
            self._worker.start(lambda _: Recording(saved.record).last_counters(saved.ms), self._end)
        self._card.show_values(model.effort, self._result, None if is_on else BRIEF)
        if model.session.game_clock.is_running:
            self._timer.start()

    def _end(self, result: Counters | None) -> None:
        self._result = result
        self._show()
        self._kit.end_slot.fit()
