"""The limit on each Gomoku turn."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from ui.board.clock import Clock
from ui.gomoku.settings import NO_LIMIT


class Countdown(NamedTuple):
    """The whole seconds left of a turn, rounded up, and the limit that they started from."""

    left: int
    limit: int

    @property
    def is_urgent(self) -> bool:
        """True in the last third of the turn, but for ten seconds at most."""
        return self.limit != NO_LIMIT and self.left <= min(10, max(1, self.limit // 3))


class TurnClock(Clock):
    """Counts a turn down with a QTimer, and expires once the whole limit has really passed."""

    counted = Signal(object)  # A `Countdown`.
    expired = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, ticking=True)
        self.limit = NO_LIMIT
        self.ticked.connect(self._count)

    def set_running(self, running: bool) -> None:
        super().set_running(running and self.limit != NO_LIMIT)

    def _count(self, seconds: int) -> None:
        if self.limit != NO_LIMIT and seconds >= self.limit:
            self.expired.emit()
        else:
            self.counted.emit(Countdown(self.limit - seconds, self.limit))
