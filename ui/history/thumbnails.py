"""Small pictures of how stored games ended, drawn by the games' own scenes."""

import math

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QPainter, QPixmap

from boardgames.core.events import Hold
from boardgames.core.game import SomeGame
from boardgames.history.summary import Summary
from ui import theme
from ui.board.parts import GameContext
from ui.board.picture import UnseenBoard


def picture_key(game: Summary | None) -> object:
    """All that a picture depends on. A large board is too slow to draw at each refresh."""
    if game is None:
        return None
    return (game.id, game.started, game.revision, game.open, theme.current().dark)


class Thumbnails(QObject):
    """Keeps one unseen board for each game, on which to draw."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._boards: dict[str, UnseenBoard] = {}

    def draw(self, context: GameContext, game: SomeGame, side: int, ratio: float) -> QPixmap:
        """The game's position, centred in a square of `side` logical pixels."""
        name = context.kind.name
        if name not in self._boards:
            self._boards[name] = UnseenBoard(self, context.board)
        board = self._boards[name]
        board.model.study(game, Hold.WATCHING)
        pixels = round(side * ratio)
        # A scene draws whole pixels to a cell, so draw it too large and then scale it down.
        drawn = board.draw(math.ceil(2 * pixels / board.longer_side))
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
