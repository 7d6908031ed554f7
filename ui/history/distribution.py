"""A chart of how a figure is spread, for each value of a whole number."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.history.chart import draw_scale, scale_marks
from ui.widgets.overriding import override

WIDEST_BAR = 10


class Spread(NamedTuple):
    """The lowest, the mean and the highest figure of the games that have one `key`."""

    key: int
    lowest: float
    mean: float
    highest: float


class Distribution(QWidget):
    """A bar for each key, with a dot at its mean."""

    def __init__(self, when_empty: str) -> None:
        super().__init__()
        self.setMinimumSize(200, 110)
        self._when_empty = when_empty
        self._spreads: Sequence[Spread] = ()
        self._write: Callable[[float], str] = str

    def plot(self, spreads: Sequence[Spread], write: Callable[[float], str]) -> None:
        """Show some spreads, in the order of their keys. `write` words a figure for the scale."""
        self._spreads, self._write = spreads, write
        words = self.tr("{0}: from {1} to {2}")
        lines = (words.format(one.key, write(one.lowest), write(one.highest)) for one in spreads)
        self.setAccessibleDescription("; ".join(lines))
        self.update()

    @override
    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.current().muted))
            if self._spreads:
                self._paint_spreads(painter)
            else:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._when_empty)

    def _paint_spreads(self, painter: QPainter) -> None:
        spreads, colours, line = self._spreads, theme.current(), self.fontMetrics().height()
        highest = max(spread.highest for spread in spreads)
        area, level = draw_scale(painter, self.rect(), highest, self._write)
        keys = range(spreads[0].key, spreads[-1].key + 1)
        step = area.width() / (len(keys) + 1)

        def middle(key: int) -> float:
            return area.left() + step * (key - keys.start + 1)

        label_step = max(1, round(scale_marks(len(keys))[1]))
        for key in keys:
            if key % label_step == 0:
                box = QRectF(middle(key) - 2 * line, area.bottom() + line / 2, 4 * line, line)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(key))
        width = min(max(0.7 * step, 2), WIDEST_BAR)
        bar = QColor(colours.highlight)
        bar.setAlphaF(0.35)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(colours.highlight))
        for key, lowest, mean, worst in spreads:
            x = middle(key)
            painter.setPen(QPen(bar, width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QPointF(x, level(lowest)), QPointF(x, level(worst)))
            painter.setPen(Qt.PenStyle.NoPen)
            radius = min(max(width / 2, 2), 3.5)
            painter.drawEllipse(QPointF(x, level(mean)), radius, radius)
