"""Small pictures of how stored games ended, drawn by the games' own scenes."""

import math
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QPainter, QPixmap

from boardgames.core.game import Game
from boardgames.history.summary import Summary
from ui import theme
from ui.entry import GameEntry
from ui.page import Board
from ui.picture import draw, set_out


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
        board, pixels = self._boards[entry], round(side * ratio)
        # A scene draws whole pixels to a cell, so draw it too large and then scale it down.
        drawn = draw(board, math.ceil(2 * pixels / set_out(board, game)))
        longest = max(drawn.width(), drawn.height())
        large = QPixmap(longest, longest)
        large.fill(Qt.GlobalColor.transparent)
        with QPainter(large) as painter:
            painter.drawPixmap(
                (longest - drawn.width()) // 2, (longest - drawn.height()) // 2, drawn
            )
        picture = large.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture
