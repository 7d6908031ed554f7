"""A view that fits, zooms and pans a scene whose unit is a cell."""

import math

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPalette, QResizeEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from ui import widgets
from ui.widgets.overriding import override

# Sides of a cell, in logical pixels.
TOO_SMALL = 12  # A board that fits only below this opens zoomed in, at PLAYABLE.
PLAYABLE = 26
LARGEST_FIT = 96
LARGEST_ZOOM = 128
ZOOM_STEP = 1.25
SPARE = 2  # Pixels beside a board, or Qt's rounding brings up a scroll bar.


class ZoomView(QGraphicsView):
    """Gives each cell a whole number of the screen's pixels, so that tiles stay sharp."""

    large_changed = Signal(bool)  # Whether the board is too large to play without zooming.
    shown = Signal()

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._zoom: float | None = None  # The side that the player chose for a cell.
        self.fixed_side: int | None = None  # That of a cell without zoom, if it is not fitted.
        self.setFrameShape(QFrame.Shape.NoFrame)
        # To wrap the viewport that Qt made, PySide would load every widget class: 15 ms.
        self.setViewport(QWidget())
        self.viewport().setBackgroundRole(QPalette.ColorRole.Window)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setResizeAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)
        self.zoom_actions = (
            widgets.action(self, self.tr("Zoom &Out"), self._zoom_out, ["Ctrl+-"], "zoom-out"),
            widgets.action(self, self.tr("&Fit Board"), self.fit, ["Ctrl+0"], "fit"),
            widgets.action(
                self, self.tr("Zoom &In"), self._zoom_in, ["Ctrl++", "Ctrl+="], "zoom-in"
            ),
        )

    def fix_side(self, side: int | None) -> None:
        """Give the cells a side that the window's size does not change, or with `None` fit them."""
        self.fixed_side = side
        self._zoom = None
        self._rescale()

    def _fitted_side(self) -> float:
        room, board = self.maximumViewportSize(), self.sceneRect()
        fit = min((room.width() - SPARE) / board.width(), (room.height() - SPARE) / board.height())
        return min(max(fit, 1), LARGEST_FIT)

    def _side(self) -> float:
        fitted = self._fitted_side()
        if self._zoom is None:
            return self.fixed_side or (fitted if fitted >= TOO_SMALL else PLAYABLE)
        return max(self._smallest_side(), self._zoom)

    def _smallest_side(self) -> float:
        return min(self._fitted_side(), self.fixed_side or LARGEST_FIT)

    def _rescale(self) -> None:
        ratio = self.devicePixelRatioF()
        scale = math.floor(self._side() * ratio) / ratio
        if scale != self.transform().m11():
            self.setTransform(QTransform.fromScale(scale, scale))
        self.large_changed.emit(self._fitted_side() < TOO_SMALL)

    def _zoom_by(self, factor: float, anchor: QPointF | None = None) -> None:
        if anchor is None:
            anchor = QRectF(self.viewport().rect()).center()
        held = self._to_scene(anchor)
        side = min(self._side() * factor, LARGEST_ZOOM)
        self._zoom = side if side > self._smallest_side() * 1.001 else 0
        self._rescale()
        self._drag(held, anchor)

    def _zoom_in(self) -> None:
        self._zoom_by(ZOOM_STEP)

    def _zoom_out(self) -> None:
        self._zoom_by(1 / ZOOM_STEP)

    def fit(self) -> None:
        """Show the whole board, however small its cells become."""
        self._zoom_by(0)

    def _drag(self, scene_point: QPointF, to: QPointF) -> None:
        """Scroll so that a point of the scene comes to lie at a point of the viewport."""
        shift = (self.viewportTransform().map(scene_point) - to).toPoint()
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() + shift.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + shift.y())

    def _keep_in_sight(self, cell: QRectF) -> None:
        margin = round(self._side())
        self.ensureVisible(cell, margin, margin)

    def _to_scene(self, position: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(position)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()
        super().resizeEvent(event)

    @override
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.shown.emit()
