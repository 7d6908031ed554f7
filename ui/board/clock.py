"""A stopwatch that can tell each second as it passes."""

from time import monotonic_ns

from PySide6.QtCore import QObject, Qt, QTimer, Signal

NS_PER_MS = 1_000_000


class Clock(QObject):
    """Measures the time for which it has been running.

    The time comes from the monotonic clock. The QTimer only wakes us to look at it, once a
    second and only while running, so a timer that fires early or late does no harm.
    """

    ticked = Signal(int)  # The whole seconds that have passed.
    advanced = Signal()  # Each second, and when it stops: its time is worth storing.

    def __init__(self, parent: QObject, *, ticking: bool) -> None:
        super().__init__(parent)
        self._ticking = ticking
        self._banked_ns = 0
        self._since_ns: int | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._pass_second)

    @property
    def ms(self) -> int:
        running = 0 if self._since_ns is None else monotonic_ns() - self._since_ns
        return (self._banked_ns + running) // NS_PER_MS

    def reset(self, ms: int = 0) -> None:
        """Go to a time, and keep running if it was."""
        self._banked_ns = ms * NS_PER_MS
        if self._since_ns is not None:
            self._since_ns = monotonic_ns()
        self._tick()

    def set_running(self, running: bool) -> None:
        if running == (self._since_ns is not None):
            return
        if self._since_ns is None:
            self._since_ns = monotonic_ns()
        else:
            self._banked_ns += monotonic_ns() - self._since_ns
            self._since_ns = None
        self._wake_at_next_second(self.ms)
        if not running:
            self.advanced.emit()

    def _pass_second(self) -> None:
        self._tick()
        self.advanced.emit()

    def _tick(self) -> None:
        ms = self.ms
        self._wake_at_next_second(ms)
        self.ticked.emit(ms // 1000)

    def _wake_at_next_second(self, ms: int) -> None:
        if self._ticking and self._since_ns is not None:
            self._timer.start(1000 - ms % 1000)
        else:
            self._timer.stop()
