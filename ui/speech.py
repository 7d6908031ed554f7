"""What a screen reader is told. A QGraphicsView tells it nothing by itself."""

from PySide6.QtCore import QObject


def say(source: QObject, text: str) -> None:
    from PySide6 import QtGui  # Naming these classes would slow the launch.

    if QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))
