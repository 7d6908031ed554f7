"""The dialogs of opening, saving and importing."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QListWidget, QWidget

from boardgames.formats.kinds import FORMATS
from ui import widgets
from ui.widgets import speech


def open_dialog(parent: QWidget, folder: Path) -> QFileDialog:
    """A dialog that asks for a file in any format that we read."""
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in FORMATS)
    kinds = QCoreApplication.translate("files", "Games and replays ({0});;All files (*)")
    title = QCoreApplication.translate("files", "Open a Game")
    dialog = QFileDialog(parent, title, str(folder), kinds.format(patterns))
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return dialog


def save_dialog(parent: QWidget, suggestion: Path, suffixes: Sequence[str]) -> QFileDialog:
    """A dialog that asks where to save. A name without a suffix gets that of the chosen kind."""
    names = {
        ".json": QCoreApplication.translate("files", "Saved game"),
        ".evf": QCoreApplication.translate("files", "Replay"),
        ".mbf": QCoreApplication.translate("files", "Layout of the mines"),
        ".mine": QCoreApplication.translate("files", "Position"),
        ".psq": QCoreApplication.translate("files", "Piskvork record"),
        ".sgf": QCoreApplication.translate("files", "SGF record"),
        ".txt": QCoreApplication.translate("files", "Move list"),
        ".png": QCoreApplication.translate("files", "Picture of the board"),
    }
    kinds = {f"{names[suffix]} (*{suffix})": suffix for suffix in suffixes}
    title = QCoreApplication.translate("files", "Save As")
    dialog = QFileDialog(parent, title, str(suggestion.parent), ";;".join(kinds))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffixes[0])
    dialog.selectFile(suggestion.name)
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds.get(kind, "")))
    return dialog


def folder_dialog(parent: QWidget, folder: Path) -> QFileDialog:
    """A dialog that asks for a folder to import."""
    title = QCoreApplication.translate("files", "Import a Folder")
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return dialog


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
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        if choosing:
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
