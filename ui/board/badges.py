"""The badges that say how good a move was, by their shape as well as their colour."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.board.explanation import Tone
from ui.widgets.overriding import override

# On a square from -1 to 1. A circle has no corners.
OUTLINES = {
    Tone.DOUBTFUL: ((0, -1), (1.1, 0.9), (-1.1, 0.9)),
    Tone.BAD: ((0, -1.15), (1.15, 0), (0, 1.15), (-1.15, 0)),
    Tone.TERRIBLE: ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)),
}
STROKES = {
    Tone.GOOD: (((-0.45, 0.03), (-0.12, 0.36), (0.45, -0.32)),),
    Tone.DOUBTFUL: (((0, -0.28), (0, 0.16)), ((0, 0.56), (0, 0.57))),
    Tone.BAD: (((0, -0.48), (0, 0.06)), ((0, 0.46), (0, 0.47))),
    Tone.TERRIBLE: (((-0.4, -0.4), (0.4, 0.4)), ((-0.4, 0.4), (0.4, -0.4))),
    Tone.SLOW: (((0, -0.52), (0, 0.05), (0.38, 0.28)),),
}


def draw_badge(painter: QPainter, tone: Tone, centre: QPointF, radius: float) -> None:
    """Draw a tone's sign: a tick or a clock, or a warning in a triangle, diamond or square."""
    colours = theme.current()
    fills = {Tone.GOOD: colours.good, Tone.DOUBTFUL: colours.caution, Tone.SLOW: colours.highlight}
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fills.get(tone, colours.danger)))
    if tone in OUTLINES:
        painter.drawPolygon([centre + QPointF(*corner) * radius for corner in OUTLINES[tone]])
    else:
        painter.drawEllipse(centre, radius, radius)
    pen = QPen(QColor(colours.card), radius * 0.24, c=Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    for stroke in STROKES[tone]:
        painter.drawPolyline([centre + QPointF(*point) * radius for point in stroke])


class Badge(QWidget):
    """A tone's sign beside a title. It is hidden while it has none."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(22, 22)
        self._tone: Tone | None = None

    def show_tone(self, tone: Tone | None) -> None:
        """Show a tone's sign, or with `None` hide the badge."""
        self._tone = tone
        self.setVisible(tone is not None)
        self.update()

    @override
    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._tone is not None:
            with QPainter(self) as painter:
                draw_badge(painter, self._tone, QPointF(11, 11), 9)
