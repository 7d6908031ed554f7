"""The view of a board: it fits, zooms and pans, and hands the input to its scene."""

import math
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPalette,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from ui import theme, widgets
from ui.board.model import Hold
from ui.board.scene import PLAY_KEYS, BoardScene

# Sides of a cell, in logical pixels.
TOO_SMALL = 12  # A board that fits only below this opens zoomed in, at PLAYABLE.
PLAYABLE = 26
LARGEST_FIT = 96
LARGEST_ZOOM = 128
ZOOM_STEP = 1.25
LONG_STEP = 5
ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class BoardView(QGraphicsView):
    """Shows a scene with cells of a whole number of pixels."""

    touched = Signal()
    large_changed = Signal(bool)  # Whether the board is too large to play without zooming.

    def __init__(self, scene: BoardScene[Any]) -> None:
        super().__init__(scene)
        scene.setParent(self)
        self.board = scene
        self._size = scene.model.size
        self._zoom: float | None = None  # The side that the player chose for a cell.
        self._grip: QPointF | None = None  # The point of the scene that a drag holds.
        self._cover: QFrame | None = None
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(self.tr("Board"))
        # To wrap the viewport that Qt made, PySide would load every widget class: 15 ms.
        self.setViewport(QWidget())
        self.viewport().setMouseTracking(True)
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
        scene.cursor_moved.connect(self._keep_in_sight)
        scene.model.modelReset.connect(self._show_new_board)
        scene.model.paused_changed.connect(self._show_cover)

    # Size and position

    def _fitted_side(self) -> float:
        room, board = self.maximumViewportSize(), self.sceneRect()
        # Two pixels to spare, or Qt's rounding brings up a scroll bar.
        fit = min((room.width() - 2) / board.width(), (room.height() - 2) / board.height())
        return min(max(fit, 1), LARGEST_FIT)

    def _side(self) -> float:
        fitted = self._fitted_side()
        if self._zoom is None:
            return fitted if fitted >= TOO_SMALL else PLAYABLE
        return max(fitted, self._zoom)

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
        self._zoom = side if side > self._fitted_side() * 1.001 else 0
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

    def _show_new_board(self) -> None:
        model = self.board.model
        resized = self._size != model.size
        if resized:
            self._size, self._zoom = model.size, None
        self._rescale()
        if resized or not model.is_held(Hold.WATCHING):  # A replay starts anew at each seek.
            self.centerOn(self.sceneRect().center())

    def _to_scene(self, position: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(position)

    def _on_board(self, position: QPointF) -> QPointF | None:
        inside = QRectF(self.viewport().rect()).contains(position)
        return self._to_scene(position) if inside else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()
        super().resizeEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        kind = event.type()
        if kind is QEvent.Type.Leave:
            self.board.point_at(None)
        elif kind is QEvent.Type.DevicePixelRatioChange:
            self._rescale()
        return super().viewportEvent(event)

    # The pause

    def _show_cover(self, paused: bool) -> None:
        if self._cover is None:
            self._cover = QFrame()
            self._cover.setObjectName("cover")
            self._cover.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            centre = Qt.AlignmentFlag.AlignCenter
            lines = widgets.column(self._cover, margin=22, spacing=4)
            lines.addWidget(widgets.label(self.tr("Paused"), scale=1.6, bold=True), 0, centre)
            lines.addWidget(widgets.label(self.tr("Click or press P to go on"), muted=True))
            widgets.column(self).addWidget(self._cover, 0, centre)
        self._cover.setVisible(paused)
        self.viewport().update()

    def drawForeground(self, painter: QPainter, area: QRectF | QRect) -> None:
        if self.board.model.is_held(Hold.PAUSED):
            veil = QColor(theme.current().window)
            veil.setAlphaF(0.55)
            painter.fillRect(area, veil)

    # Input

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.touched.emit()
        if self.board.model.is_held(Hold.PAUSED):
            self.board.model.toggle_pause()
        elif (
            event.button() is Qt.MouseButton.LeftButton
            and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            self._grip = self._to_scene(event.position())
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        elif not self.board.model.is_held(Hold.WATCHING):
            self.board.press(self._on_board(event.position()), event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Qt sends this in place of the second press, and quick players click quickly.
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            self.board.point_at(self._on_board(event.position()))
        else:
            self._drag(self._grip, event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self._grip = None
            self.viewport().unsetCursor()
        self.board.release(self._on_board(event.position()), event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
        else:
            super().wheelEvent(event)
        self.board.point_at(self._on_board(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.touched.emit()
        key, model = event.key(), self.board.model
        chord = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        if model.is_held(Hold.WATCHING):
            event.ignore()
        elif key in ARROWS:
            step = LONG_STEP if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            dx, dy = ARROWS[Qt.Key(key)]
            self.board.move_cursor(dx * step, dy * step)
        elif event.isAutoRepeat() or event.modifiers() & chord or model.is_over:
            event.ignore()
        elif model.is_held(Hold.PAUSED) and key in PLAY_KEYS:
            model.toggle_pause()
        elif not self.board.press_key(key):
            event.ignore()
