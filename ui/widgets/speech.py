"""What a screen reader is told. A QGraphicsView tells it nothing by itself."""

from PySide6 import QtGui
from PySide6.QtCore import QObject


def say(source: QObject, text: str) -> None:
    """Have the screen reader, if one is running, read a text aloud."""
    if QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))
