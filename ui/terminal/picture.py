"""Draws a board with no window. Of the terminal's modules, only this one loads Qt."""

from PySide6.QtWidgets import QApplication

from boardgames.formats.recognition import Content
from ui.app import ENTRIES
from ui.shell.picture import png


def png_without_window(content: Content) -> bytes:
    """The board as the content leaves it, as a PNG file's bytes."""
    return png(QApplication(["boardgames", "-platform", "offscreen"]), ENTRIES, content)
