"""A board as a picture, drawn by its game's own scene."""

from typing import Any

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from boardgames.core.game import Game
from boardgames.formats.files import Content, final_game, game_name
from ui.games import GAMES
from ui.page import Board

PITCH = 48
LONGEST_SIDE = 4096


def set_out(board: Board, game: Game[Any, Any, Any]) -> float:
    """Put a game on an unseen board, and return the longer side of its scene."""
    board.model.watch()
    board.model.start(game)
    board.scene.point_out(None)
    return max(board.scene.width(), board.scene.height())


def draw(board: Board, pitch: int) -> QPixmap:
    bounds = board.scene.sceneRect()
    target = QRectF(0, 0, bounds.width() * pitch, bounds.height() * pitch)
    picture = QPixmap(target.size().toSize())
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        board.scene.render(painter, target, bounds)
    return picture


def png(content: Content) -> bytes:
    board, buffer = GAMES[game_name(content)].create_board(), QBuffer()
    pitch = min(PITCH, int(LONGEST_SIDE / set_out(board, final_game(content))))
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    draw(board, pitch).save(buffer, "PNG")
    return bytes(buffer.data().data())


def png_without_window(content: Content) -> bytes:
    QApplication(["boardgames", "-platform", "offscreen"])
    return png(content)
