"""How each Minesweeper cell looks."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames.minesweeper import Face
from ui.board.tiles import draw_artwork, draw_centred
from ui.minesweeper.annotations import draw_annotated
from ui.minesweeper.marks import Look
from ui.theme import Colours, mix


class Touch(Enum):
    """What the pointer is doing to a cell."""

    NONE = auto()
    HOVER = auto()
    PRESSED = auto()


class TileColours(NamedTuple):
    """The colours of the tiles in one look."""

    hidden: str
    hover: str
    opened: str
    exploded: str
    tint: float  # How much of a digit's colour its tile takes.
    digits: tuple[str, ...]  # From 1 to 8.


LIGHT_TILES = TileColours(
    hidden="#b3c3de",
    hover="#c7d5ec",
    opened="#fdfdfe",
    exploded="#d8323a",
    tint=0.13,
    digits=("#1c58c4", "#1a7038", "#bf2630", "#6236b8", "#96480b", "#096b77", "#263042", "#565f70"),
)
DARK_TILES = TileColours(
    hidden="#4a5978",
    hover="#5a6b8f",
    opened="#23272f",
    exploded="#d8323a",
    tint=0.13,
    digits=("#85b4ff", "#6fd68f", "#ff8f8f", "#c3a6ff", "#ffb866", "#5fd6e0", "#f1f3f8", "#b0b8c7"),
)
# Below this many pixels a digit is a smudge, and only the colour of its tile can be read.
SMALLEST_DIGIT = 8


def draw_tile(painter: QPainter, key: tuple[Look, Touch], pitch: int, colours: Colours) -> None:
    """Draw one cell into a square of `pitch` pixels, with the gap around it."""
    look, touch = key
    face = look.face
    tiles = DARK_TILES if colours.dark else LIGHT_TILES
    gap = 0 if pitch < 5 else max(1, round(pitch * 0.065))
    box = QRectF(gap // 2, gap // 2, pitch - gap, pitch - gap)
    radius = 0 if pitch < SMALLEST_DIGIT else pitch * 0.14
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_background(face, touch, tiles, strong=pitch < SMALLEST_DIGIT))
    painter.drawRoundedRect(box, radius, radius)

    if (look.mark or look.percent is not None) and touch is not Touch.PRESSED:
        draw_annotated(
            painter, look, box, colours, lambda: _draw_face(painter, face, box, pitch, colours)
        )
    else:
        _draw_face(painter, face, box, pitch, colours)


def _draw_face(painter: QPainter, face: Face, box: QRectF, pitch: int, colours: Colours) -> None:
    tiles = DARK_TILES if colours.dark else LIGHT_TILES
    shade = "-dark" if colours.dark else ""
    if face in (Face.FLAG, Face.WRONG_FLAG):
        painter.setOpacity(1 if face is Face.FLAG else 0.4)
        draw_artwork(painter, "flag" + shade, box)
        painter.setOpacity(1)
        if face is Face.WRONG_FLAG:
            draw_artwork(painter, "cross", box)
    elif face in (Face.MINE, Face.EXPLODED):
        draw_artwork(painter, "mine" + shade if face is Face.MINE else "mine-dark", box)
    elif face not in (Face.HIDDEN, Face.ZERO) and pitch >= SMALLEST_DIGIT:
        painter.setPen(QColor(tiles.digits[int(face) - 1] if face.isdigit() else colours.text))
        draw_centred(painter, face, box, pitch * (0.54 if pitch > 24 else 0.66), bold=True)


def _background(face: Face, touch: Touch, tiles: TileColours, *, strong: bool) -> QColor:
    if face is Face.EXPLODED:
        return QColor(tiles.exploded)
    if touch is Touch.PRESSED or face in (Face.ZERO, Face.WRONG_FLAG):
        return QColor(tiles.opened)
    if face.isdigit():
        return mix(tiles.opened, tiles.digits[int(face) - 1], 0.7 if strong else tiles.tint)
    return QColor(tiles.hover if touch is Touch.HOVER else tiles.hidden)
