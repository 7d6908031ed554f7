"""A dialog that lists some lines of plain text."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QWidget

from ui import widgets
from ui.widgets import speech


class ListDialog(QDialog):
    """A sentence above a list of plain lines. With `choosing`, one line is to be picked."""

    def __init__(self, parent: QWidget, title: str, *, choosing: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.sentence = widgets.paragraph()
        self.lines = QListWidget()
        self.lines.setAccessibleName(title)
        self.lines.setWordWrap(True)
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lines.hide()
        button = QDialogButtonBox.StandardButton
        kinds = button.Open | button.Cancel if choosing else button.Close
        self.buttons = QDialogButtonBox(kinds, self)
        self.buttons.rejected.connect(self.reject)
        if choosing:
            self.buttons.accepted.connect(self.accept)
            self.lines.itemDoubleClicked.connect(self.accept)
        self.body = widgets.column(self, margin=16, spacing=10)
        for part in (self.sentence, self.lines, self.buttons):
            self.body.addWidget(part)
        self.setMinimumWidth(480)

    def fill(self, sentence: str, lines: Sequence[str]) -> None:
        """Show the sentence and the lines, and read the sentence to a screen reader."""
        self.sentence.setText(sentence)
        self.lines.addItems(lines)
        self.lines.setCurrentRow(0)
        self.lines.setVisible(bool(lines))
        self.lines.setFocus()
        speech.say(self, sentence)
        self.adjustSize()
