"""Open and Save."""

from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from boardgames.codec import codec_for
from boardgames.errors import FormatError
from boardgames.formats.files import read_game, write_game
from boardgames.formats.saved import SavedGame
from ui import widgets
from ui.pages import Pages
from ui.worker import Worker


class GameFiles(QObject):
    """Asks for a file, and reads or writes it on a worker. A failure leaves the game as it is."""

    def __init__(self, window: QWidget, pages: Pages) -> None:
        super().__init__(window)
        self._window, self._pages = window, pages
        self._reader, self._writer = Worker(self), Worker(self)
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = Path(QStandardPaths.writableLocation(documents))
        if not self._folder.is_dir():
            self._folder = Path.home()

    def open(self) -> None:
        dialog = self._dialog(self.tr("Open a Game"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self._read)
        widgets.open_dialog(dialog, self._window)

    def save(self) -> None:
        saved = self._pages.page.game_to_save()
        dialog = self._dialog(self.tr("Save the Game"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        dialog.selectFile(f"{saved.game}-{datetime.now():%Y-%m-%d-%H%M%S}.json")
        dialog.fileSelected.connect(lambda name: self._write(Path(name), saved))
        widgets.open_dialog(dialog, self._window)

    def _dialog(self, title: str) -> QFileDialog:
        kinds = self.tr("Saved games (*.json);;All files (*)")
        return QFileDialog(self._window, title, str(self._folder), kinds)

    def _read(self, name: str) -> None:
        path = Path(name)
        self._folder = path.parent

        def refuse(cause: object) -> None:
            self._warn(self.tr("{0} could not be opened: {1}.").format(path.name, cause))

        self._reader.start(
            lambda _: _load(path),
            lambda loaded: self._pages.show_saved(loaded[0], is_over=loaded[1]),
            {FormatError: refuse, OSError: lambda error: refuse(error.strerror)},
        )

    def _write(self, path: Path, saved: SavedGame) -> None:
        self._folder = path.parent
        refusal = self.tr("{0} could not be saved: {1}.")
        self._writer.start(
            lambda _: write_game(path, saved),
            lambda _: self._pages.page.notice.tell(self.tr("Saved as {0}").format(path.name)),
            {OSError: lambda error: self._warn(refusal.format(path.name, error.strerror))},
        )

    def _warn(self, text: str) -> None:
        self._pages.page.notice.tell(text, warning=True)


def _load(path: Path) -> tuple[SavedGame, bool]:
    saved = read_game(path)
    return saved, codec_for(saved.game).replay(saved.record).is_over
