"""The moments of a review in a row, on a curve of how the chances stood."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.review.badges import draw_badge
from ui.review.coach import Moment

WIDEST_STEP = 110


class Timeline(QWidget):
    """The curve starts at the top, and steps to each moment's level. A click chooses a moment."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(5 * self.fontMetrics().height() + 8)
        self.setAccessibleName(self.tr("Timeline"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._moments: Sequence[Moment] = ()
        self._current = 0

    def plot(self, moments: Sequence[Moment], current: int) -> None:
        self._moments, self._current = moments, current
        self.setAccessibleDescription("; ".join(it.explanation.title for it in moments))
        self.update()

    def centre_of(self, index: int) -> QPointF:
        area = self._area()
        x = area.left() + self._step() * (index + 0.5)
        return QPointF(x, area.bottom() - area.height() * self._moments[index].level)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._moments:
            index = int((event.position().x() - self._area().left()) // self._step())
            self.chosen.emit(min(max(index, 0), len(self._moments) - 1))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours, area, line = theme.current(), self._area(), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._moments:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours.info_tint))
                left = area.left() + self._step() * self._current
                painter.drawRoundedRect(QRectF(left, 0, self._step(), self.height()), 6, 6)
            painter.setPen(QColor(colours.muted))
            for y, text in ((area.top(), "100%"), (area.bottom(), "0%")):
                label = QRectF(0, y - line / 2, area.left() - 6, line)
                painter.drawText(label, Qt.AlignmentFlag.AlignRight, text)
                painter.fillRect(QRectF(area.left(), y, area.width(), 1), QColor(colours.border))
            self._paint_curve(painter)
            self._paint_moments(painter)

    def _paint_curve(self, painter: QPainter) -> None:
        area = self._area()
        curve = [area.topLeft()]
        for centre in map(self.centre_of, range(len(self._moments))):
            curve += [QPointF(centre.x(), curve[-1].y()), centre]
        painter.setPen(QPen(QColor(theme.current().highlight), 2))
        painter.drawPolyline([*curve, QPointF(area.right(), curve[-1].y())])

    def _paint_moments(self, painter: QPainter) -> None:
        metrics, step, colours = self.fontMetrics(), self._step(), theme.current()
        roomy = all(metrics.horizontalAdvance(it.caption) + 4 < step for it in self._moments)
        for index, moment in enumerate(self._moments):
            centre, is_current = self.centre_of(index), index == self._current
            radius = 9 if is_current else min(max(step / 2.4, 3), 8)
            if moment.explanation.tone is not None:
                draw_badge(painter, moment.explanation.tone, centre, radius)
            if roomy or is_current:
                width = metrics.horizontalAdvance(moment.caption)
                left = min(centre.x() - width / 2, self.width() - width)
                painter.setPen(QColor(colours.text if is_current else colours.muted))
                painter.drawText(
                    QPointF(left, self.height() - metrics.descent() - 2), moment.caption
                )

    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        left = metrics.horizontalAdvance("100%") + 8
        return QRectF(self.rect()).adjusted(left, 13, -2, -metrics.height() - 14)

    def _step(self) -> float:
        return min(self._area().width() / max(len(self._moments), 1), WIDEST_STEP)
