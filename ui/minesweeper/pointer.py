"""The recorded pointer and its path, over the board of a replay."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsScene

from boardgames.core.trace import Trace

ARROW = ((0, 0), (0, 17), (4.2, 13.2), (7, 19.6), (9.8, 18.4), (7, 12.2), (12.4, 12))
ARROW_COLOUR, ARROW_EDGE = "#ffd23f", "#1c2330"  # Unlike any real pointer.
PATH_COLOUR = "#a0e8590c"
EVENTS_PER_PIECE = 64  # The path is made of pieces, so that a frame repaints only the last.


class PointerOverlay:
    """Keeps the items for one trace in a scene whose unit is a cell."""

    def __init__(self, scene: QGraphicsScene, trace: Trace) -> None:
        self._scene = scene
        self._trace = trace
        self._pieces: list[QGraphicsPathItem] = []
        self._path_events = 0
        outline = QPainterPath()
        outline.addPolygon(QPolygonF([QPointF(*corner) for corner in ARROW]))
        outline.closeSubpath()
        self._arrow = scene.addPath(outline, QPen(QColor(ARROW_EDGE), 1.2), QColor(ARROW_COLOUR))
        self._arrow.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        self._arrow.setZValue(1)

    def show(self, events: int, *, with_path: bool) -> None:
        """Put the pointer where it was after so many events, with or without its way there."""
        spot = self._spot(max(events - 1, 0))
        self._erase_arrow()
        self._arrow.setVisible(spot is not None)
        if spot is not None:
            self._arrow.setPos(spot)
        self._draw_path(events if with_path else 0)

    def _erase_arrow(self) -> None:
        """Qt forgets where a moved item was, if the board below is repainted before it looks."""
        for view in self._scene.views():
            to_view = self._arrow.deviceTransform(view.viewportTransform())
            area = to_view.mapRect(self._arrow.boundingRect()).toAlignedRect()
            view.viewport().update(area.adjusted(-1, -1, 1, 1))

    def _spot(self, index: int) -> QPointF | None:
        trace, board = self._trace, self._scene.sceneRect()
        if index >= len(trace.times):
            return None
        x, y = trace.xs[index] / trace.cell_pixels, trace.ys[index] / trace.cell_pixels
        return QPointF(x, y) if 0 <= x < board.width() and 0 <= y < board.height() else None

    def _draw_path(self, events: int) -> None:
        if events == self._path_events:
            return
        fewer, more = sorted((events, self._path_events))
        self._path_events = events
        for number in range(fewer // EVENTS_PER_PIECE, more // EVENTS_PER_PIECE + 1):
            if number == len(self._pieces):
                self._pieces.append(self._scene.addPath(QPainterPath(), _path_pen()))
            start = number * EVENTS_PER_PIECE
            # Each piece begins at the end of the last.
            indices = range(max(start - 1, 0), min(start + EVENTS_PER_PIECE, events))
            spots = [spot for index in indices if (spot := self._spot(index)) is not None]
            piece = QPainterPath()
            piece.addPolygon(QPolygonF(spots))
            self._pieces[number].setPath(piece)


def _path_pen() -> QPen:
    pen = QPen(QColor(PATH_COLOUR), 1.5, j=Qt.PenJoinStyle.RoundJoin)
    pen.setCosmetic(True)
    return pen
