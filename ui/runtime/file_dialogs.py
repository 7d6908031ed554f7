"""The dialogs of opening, saving and importing."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from boardgames.formats.kinds import FORMATS
from ui.widgets.file_dialog import FileDialog


def usual_folder(recent_files: Sequence[Path]) -> Path:
    """Where a dialog begins: beside the last file, or else among the user's documents."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = [*(path.parent for path in recent_files), Path(documents)]
    return next((folder for folder in folders if folder.is_dir()), Path.home())


def open_dialog(parent: QWidget, title: str, folder: Path) -> QFileDialog:
    """A dialog that asks for a file in any format that we read."""
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in FORMATS)
    kinds = QCoreApplication.translate("files", "Games and replays ({0});;All files (*)")
    dialog = FileDialog(parent, title, folder, kinds.format(patterns))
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
        ".lib": QCoreApplication.translate("files", "RenLib library"),
        ".txt": QCoreApplication.translate("files", "Move list"),
        ".png": QCoreApplication.translate("files", "Picture of the board"),
    }
    kinds = {f"{names[suffix]} (*{suffix})": suffix for suffix in suffixes}
    title = QCoreApplication.translate("files", "Save As")
    dialog = FileDialog(parent, title, suggestion.parent, ";;".join(kinds))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffixes[0])
    dialog.selectFile(suggestion.name)
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds.get(kind, "")))
    return dialog


def folder_dialog(parent: QWidget, folder: Path) -> QFileDialog:
    """A dialog that asks for a folder to import."""
    title = QCoreApplication.translate("files", "Import a Folder")
    dialog = FileDialog(parent, title, folder)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return dialog
