"""Keys that mean the same on several pages."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
PLAY = (Qt.Key.Key_Space, *ENTER)


def steps(event: QKeyEvent, whole: int) -> int:
    """How far a key goes along a row of `whole` moves, or 0."""
    key = Qt.Key
    ways: dict[int, int] = {key.Key_Left: -1, key.Key_Right: 1, key.Key_Home: -whole}
    return (ways | {key.Key_End: whole}).get(event.key(), 0)
