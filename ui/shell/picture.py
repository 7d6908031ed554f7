"""A saved game, or a position, as a picture of its board."""

from collections.abc import Mapping

from PySide6.QtCore import QObject

from boardgames.core.events import Hold
from boardgames.formats.files import game_name
from boardgames.formats.recognition import Content
from boardgames.formats.saved import SavedGame
from ui.board.picture import UnseenBoard
from ui.entry import GameEntry


def png(parent: QObject, entries: Mapping[str, GameEntry], content: Content) -> bytes:
    """The board as the content leaves it, as a PNG file's bytes."""
    entry = entries[game_name(content)]
    board = UnseenBoard(parent, entry.play().board)
    if isinstance(content, SavedGame):
        board.model.study(entry.kind.replay(content.record), Hold.WATCHING)
    else:
        board.model.show_position(content)
    board.model.deleteLater()
    return board.png()
