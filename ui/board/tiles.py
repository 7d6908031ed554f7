"""Pictures of cells, drawn once for each size and look and then copied."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from ui import theme

KeyT = TypeVar("KeyT", bound=Hashable)


class TileCache(dict[KeyT, QPixmap], Generic[KeyT]):
    """The tiles of the current size and look. A missing one is drawn when it is asked for."""

    def __init__(self, draw: Callable[[QPainter, KeyT, int, theme.Colours], None]) -> None:
        super().__init__()
        self._draw = draw
        self._pitch = 0
        self._colours = theme.LIGHT

    def prepare(self, pitch: int) -> None:
        """Forget the tiles if the size of a cell in pixels, or the look, has changed."""
        colours = theme.current()
        if pitch != self._pitch or colours is not self._colours:
            self._pitch, self._colours = pitch, colours
            self.clear()

    def __missing__(self, key: KeyT) -> QPixmap:
        tile = QPixmap(self._pitch, self._pitch)
        tile.fill(Qt.GlobalColor.transparent)
        with QPainter(tile) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw(painter, key, self._pitch, self._colours)
        self[key] = tile
        return tile


def draw_artwork(painter: QPainter, name: str, box: QRectF) -> None:
    """Draw a picture from `ui/assets` so that it fills a box."""
    _renderer(name).render(painter, box)


def draw_centred(painter: QPainter, text: str, box: QRectF, height: float, *, bold: bool) -> None:
    """Draw digits or capitals in the very middle of a box, whatever room the font leaves."""
    font = QFont()
    font.setPixelSize(max(1, round(height)))
    font.setBold(bold)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    painter.setFont(font)
    metrics = painter.fontMetrics()
    centre = box.center()
    left = centre.x() - metrics.horizontalAdvance(text) / 2
    painter.drawText(round(left), round(centre.y() + metrics.capHeight() / 2), text)


@cache
def _renderer(name: str) -> QSvgRenderer:
    return QSvgRenderer(f":/{name}.svg")
