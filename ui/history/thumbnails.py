"""Small pictures of how stored games ended, drawn by the games' own scenes."""

import math
from typing import Any

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from boardgames.game import Game
from boardgames.history.summary import Summary
from ui import theme
from ui.entry import GameEntry
from ui.page import Board


def picture_key(game: Summary | None) -> object:
    """All that a picture depends on. A large board is too slow to draw at each refresh."""
    return game and (game.id, game.started, game.revision, theme.current().dark)


class Thumbnails(QObject):
    """Keeps one unseen board for each game, on which to draw."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._boards: dict[GameEntry, Board] = {}

    def draw(self, entry: GameEntry, game: Game[Any, Any, Any], side: int, ratio: float) -> QPixmap:
        """The game's position, centred in a square of `side` logical pixels."""
        if entry not in self._boards:
            self._boards[entry] = entry.create_board()
            self._boards[entry].model.watch()
        model, scene, _ = self._boards[entry]
        model.start(game)
        scene.point_out(None)

        # A scene draws whole pixels to a cell, so draw it too large and then scale it down.
        bounds, pixels = scene.sceneRect(), round(side * ratio)
        span = max(bounds.width(), bounds.height())
        pitch = math.ceil(2 * pixels / span)
        large = QPixmap(round(span * pitch), round(span * pitch))
        large.fill(Qt.GlobalColor.transparent)
        target = QRectF(0, 0, bounds.width() * pitch, bounds.height() * pitch)
        target.moveCenter(QRectF(large.rect()).center())
        with QPainter(large) as painter:
            scene.render(painter, target, bounds)
        picture = large.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture
