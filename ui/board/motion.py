"""Short animations of a board's cells. They change only the painting, so input never waits."""

from collections.abc import Callable, Iterable
from math import dist
from time import monotonic

from PySide6.QtCore import QObject, QTimer

from boardgames.core.grid import Point

FRAME_MS = 16
SECONDS = 0.14
MOST_CELLS = 1500  # More would cost frames.


class Motion(QObject):
    """Keeps how far each moving cell has come. Its timer runs only while one does."""

    def __init__(self, parent: QObject, repaint: Callable[[Iterable[Point]], None]) -> None:
        super().__init__(parent)
        self.is_on = False
        self.phases: dict[Point, float] = {}  # From 0, as the cell was, to 1, as it is.
        self._starts: dict[Point, float] = {}
        self._repaint = repaint
        self._timer = QTimer(self, interval=FRAME_MS)
        self._timer.timeout.connect(self._advance)

    def ripple(self, origin: Point, cells: list[Point], seconds: float = 0) -> None:
        """The cells move one after another, from the nearest, within so many seconds."""
        if self.is_on and 0 < len(cells) <= MOST_CELLS:
            now, farthest = monotonic(), max(dist(origin, it) for it in cells) or 1
            self._starts |= {it: now + seconds * dist(origin, it) / farthest for it in cells}
            self._timer.start()
            self._advance()

    def stop(self) -> None:
        self._starts = {}
        self._advance()

    def _advance(self) -> None:
        now, before = monotonic(), self.phases
        self._starts = {it: start for it, start in self._starts.items() if now < start + SECONDS}
        self.phases = {it: max(0, (now - start) / SECONDS) for it, start in self._starts.items()}
        self._repaint(point for point, _ in before.items() ^ self.phases.items())
        if not self._starts:
            self._timer.stop()
