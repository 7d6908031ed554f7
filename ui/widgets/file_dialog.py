"""Qt's file dialog, in the player's language."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget


class FileDialog(QFileDialog):
    """Words the two labels that Qt's own translations lack."""

    def __init__(self, parent: QWidget, title: str, folder: Path, kinds: str = "") -> None:
        super().__init__(parent, title, str(folder), kinds)
        self.setLabelText(QFileDialog.DialogLabel.LookIn, self.tr("&Look in:"))
        self.setLabelText(QFileDialog.DialogLabel.FileType, self.tr("Files of &type:"))
