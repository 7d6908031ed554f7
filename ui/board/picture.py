"""A board as a picture, drawn by its game's own scene."""

from PySide6.QtCore import QBuffer, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from ui.board.parts import SomeBoardParts

PNG_PITCH = 48
LONGEST_PNG_SIDE = 4096


class UnseenBoard:
    """A model and a scene with no view. Put a game on the `model`, and then draw it."""

    def __init__(self, parent: QObject, parts: SomeBoardParts) -> None:
        self.model = parts.model(parent)
        self._scene = parts.scene(self.model)

    @property
    def longer_side(self) -> float:
        """The scene's width or height, in cells."""
        return max(self._scene.width(), self._scene.height())

    def draw(self, pitch: int) -> QPixmap:
        """The whole board, with so many pixels to a cell."""
        self._scene.point_out(None)
        bounds = self._scene.sceneRect()
        target = QRectF(0, 0, bounds.width() * pitch, bounds.height() * pitch)
        picture = QPixmap(target.size().toSize())
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            self._scene.render(painter, target, bounds)
        return picture

    def png(self) -> bytes:
        """The whole board as a PNG file's bytes."""
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self.draw(min(PNG_PITCH, int(LONGEST_PNG_SIDE / self.longer_side))).save(buffer, "PNG")
        return bytes(buffer.data().data())
