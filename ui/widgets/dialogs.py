"""Opening a dialog so that it fits the screen, and leaves nothing behind."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget


def open_dialog(dialog: QDialog, parent: QWidget) -> None:
    """Show a dialog that blocks the window, and is deleted once closed."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Without a window manager, nothing else hands the keyboard there and back.
    dialog.finished.connect(parent.activateWindow)
    dialog.open()
    dialog.resize(dialog.size().boundedTo(room_on_screen(dialog)))
    dialog.activateWindow()


def room_on_screen(window: QWidget) -> QSize:
    """The most that a window may ask for. The rest is for its frame."""
    return window.screen().availableSize() - QSize(16, 48)
