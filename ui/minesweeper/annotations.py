"""How a mark or a chance looks on a tile. Each has a shape or digits as well as a colour."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from boardgames.core.grid import Point
from boardgames.minesweeper import Face
from ui.board.tiles import draw_artwork, draw_centred
from ui.minesweeper.marks import SUPPOSED, Look, Mark, Part
from ui.theme import Colours, mix

GREEN, RED, AMBER, BLUE, INK = "#17803d", "#d8323a", "#f5b31b", "#2563d6", "#1c2330"
# From no risk to a sure mine, in the light look and in the dark.
LIGHT_HEAT = ("#a9e2b9", "#f3e3a1", "#f2a7a2")
DARK_HEAT = ("#2c6b45", "#6e6230", "#8c3b3f")
SMALLEST_BADGE = 12  # In pixels. A smaller letter could not be read.
ROOMY = 40  # A tile with room for a per cent sign.
SMALLEST_RISK = 22  # A bare number in bold would pass for a clue, so a smaller tile shows none.
TICK = ((0.28, 0.53), (0.44, 0.69), (0.73, 0.34))


def draw_annotated(
    painter: QPainter, look: Look, box: QRectF, colours: Colours, draw_face: Callable[[], None]
) -> None:
    """Draw over a tile's background. `draw_face` adds its digit or flag."""
    mark = look.mark or Mark()
    if mark.part is Part.CLUE:
        glow = QColor(AMBER)
        glow.setAlphaF(0.22)
        _fill(painter, box, glow)
        _outline(painter, box, AMBER, 0.085)
        draw_face()
    elif mark.part is not None and mark.part not in SUPPOSED:
        _draw_settled(painter, look.face, mark, box, colours)
    elif look.percent is not None and look.face in (Face.HIDDEN, Face.QUESTION):
        _draw_chance(painter, look.percent, box, colours)
    elif look.percent is not None and look.face is Face.FLAG:
        _fill(painter, box, _heat(look.percent, colours))
        draw_face()
    else:
        draw_face()
    if mark.part in SUPPOSED:
        _draw_supposed(painter, box, colours, is_mine=mark.part is Part.SUPPOSED_MINE)
    if mark.played:
        _outline(painter, box, colours.text, 0.1)


def draw_badge(painter: QPainter, text: str, cell: Point, pitch: int) -> None:
    """Draw a letter or a risk across a tile's top left corner, where it hides no digit."""
    height = max(0.3 * pitch + 3, min(SMALLEST_BADGE, 0.62 * pitch))
    width = height * (0.42 + 0.58 * len(text))
    x, y = cell
    box = QRectF(max(x * pitch - 0.4 * height, 0), max(y * pitch - 0.4 * height, 0), width, height)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(AMBER))
    painter.drawRoundedRect(box, 0.3 * height, 0.3 * height)
    painter.setPen(QColor(INK))
    draw_centred(painter, text, box, height * 0.85, bold=True)
    painter.restore()


def _draw_supposed(painter: QPainter, box: QRectF, colours: Colours, *, is_mine: bool) -> None:
    """A dotted ring or square, round whatever the tile really shows."""
    width = max(1.5, box.width() * 0.075)
    colour = colours.danger if is_mine else colours.good
    painter.setPen(QPen(QColor(colour), width, Qt.PenStyle.DotLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    inner = box.adjusted(width, width, -width, -width)
    if is_mine:
        painter.drawEllipse(inner)
    else:
        painter.drawRect(inner)


def _draw_settled(painter: QPainter, face: Face, mark: Mark, box: QRectF, colours: Colours) -> None:
    part = mark.part
    shade = "-dark" if colours.dark else ""
    is_mine = part in (Part.MINE, Part.PROVEN_MINE)
    solid = {Part.PROVEN_MINE: RED, Part.PROVEN_SAFE: GREEN, Part.GUESS: BLUE}
    if part in solid:
        _fill(painter, box, QColor(solid[part]))
        shade = "-dark"
    else:
        _fill(painter, box, _heat(100 if is_mine else 0, colours))
    if part is Part.GUESS and mark.label:
        painter.setPen(QColor("white"))
        text = mark.label if box.width() >= SMALLEST_RISK else "?"
        draw_centred(painter, text, box, box.height() * (0.36 if "%" in text else 0.52), bold=True)
    elif face is Face.WRONG_FLAG or (face is Face.FLAG and part is Part.PROVEN_SAFE):
        draw_artwork(painter, "flag" + shade, box)
        _stroke(painter, box, ((0.2, 0.8), (0.8, 0.2)), "white" if part in solid else colours.text)
    elif is_mine or face is Face.MINE:
        draw_artwork(painter, ("flag" if face is Face.FLAG else "mine") + shade, box)
    else:
        _stroke(painter, box, TICK, "white" if part in solid else colours.good)


def _draw_chance(painter: QPainter, percent: int, box: QRectF, colours: Colours) -> None:
    _fill(painter, box, _heat(percent, colours))
    if percent == 0:
        _stroke(painter, box, TICK, colours.good)
    elif percent == 100:
        inset = box.width() * 0.12
        artwork = "mine-dark" if colours.dark else "mine"
        draw_artwork(painter, artwork, box.adjusted(inset, inset, -inset, -inset))
    elif box.width() >= 11:
        roomy = box.width() >= ROOMY
        painter.setPen(QColor(colours.text))
        text = f"{percent}%" if roomy else str(percent)
        draw_centred(painter, text, box, box.height() * (0.3 if roomy else 0.48), bold=False)


def _heat(percent: int, colours: Colours) -> QColor:
    safe, middling, deadly = DARK_HEAT if colours.dark else LIGHT_HEAT
    if percent < 30:
        return mix(safe, middling, percent / 30)
    return mix(middling, deadly, (percent - 30) / 70)


def _fill(painter: QPainter, box: QRectF, colour: QColor, rounding: float = 0.15) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, box.width() * rounding, box.width() * rounding)


def _outline(painter: QPainter, box: QRectF, colour: str, share: float) -> None:
    width = min(max(1.5, box.width() * share), 1.5 + box.width() * share / 2)
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    radius = box.width() * 0.15 - width / 2
    painter.drawRoundedRect(
        box.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius
    )


def _stroke(
    painter: QPainter, box: QRectF, points: tuple[tuple[float, float], ...], colour: str
) -> None:
    pen = QPen(QColor(colour), box.width() * 0.1, c=Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.drawPolyline([box.topLeft() + QPointF(*point) * box.width() for point in points])
