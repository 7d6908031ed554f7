"""Games that come from and go to files and the clipboard."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QObject, QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from boardgames.errors import FormatError, cause_of
from boardgames.formats import files
from boardgames.formats.files import Content
from boardgames.formats.saved import SavedGame
from boardgames.games import GAMES
from boardgames.support.text import printable
from ui import widgets
from ui.runtime.worker import Failures, Worker
from ui.settings.general import MOST_RECENT, RECENT_FILES
from ui.settings.store import Settings
from ui.shell import file_dialogs, picture
from ui.shell.import_dialog import ImportDialog
from ui.shell.pages import Pages

TEXT_SUFFIXES = (".txt", ".mine", ".json")  # What is copied: the first that holds the game.


class Opened(NamedTuple):
    """What a file or a pasted text holds."""

    contents: list[Content]
    to_resume: bool = False  # It is a game of our own that has not ended.


def _is_unfinished(content: Content) -> bool:
    return isinstance(content, SavedGame) and not GAMES[content.game].replay(content.record).is_over


class GameFiles(QObject):
    """Opens, saves, copies, pastes and imports games. A failure leaves the board as it is."""

    def __init__(self, window: QWidget, pages: Pages, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._pages = pages
        self._settings = settings
        self._reader = Worker(self)
        self._writer = Worker(self)

    def open(self) -> None:
        """Ask for a file, and open it."""
        self._ask(file_dialogs.open_dialog(self._window, self._folder()), self.read)

    def read(self, path: Path) -> None:
        """Open a file: play on in it, replay it, or ask which of its games is meant."""

        def read() -> Opened:
            found = files.read_games(path)
            return Opened(found, path.suffix.lower() == ".json" and _is_unfinished(found[0]))

        def show(opened: Opened) -> None:
            self._remember(path)
            self._offer(opened)

        self._load(printable(path.name), read, show)

    def take(self, data: QMimeData | None) -> None:
        """Open what was pasted or dropped: a file, or a game as text."""
        paths = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if paths and Path(paths[0]).is_dir():
            self._import(Path(paths[0]))
        elif paths:
            self.read(Path(paths[0]))
        else:
            text = (data.text() if data else "").encode(errors="replace")
            self._load(self.tr("The text"), lambda: Opened(files.parse(text)), self._offer)

    def save(self) -> None:
        """Ask for a file, and write the page's game in the format that its suffix names."""
        content = self._content()
        name = self._folder() / f"{files.game_name(content)}-{datetime.now():%Y-%m-%d-%H%M%S}"
        dialog = file_dialogs.save_dialog(
            self._window, name, [*files.written_suffixes(content), ".png"]
        )
        self._ask(dialog, partial(self._write, content))

    def copy(self) -> None:
        """Put the page's game on the clipboard as text."""
        content = self._content()
        possible = files.written_suffixes(content)
        suffix = next(suffix for suffix in TEXT_SUFFIXES if suffix in possible)
        written = files.serialise(content, suffix)
        QApplication.clipboard().setText(written.content.decode())
        self._tell_written(self.tr("Copied as text."), written.unheld)

    def import_folder(self) -> None:
        """Ask for a folder, and add its games to the history."""
        self._ask(file_dialogs.folder_dialog(self._window, self._folder()), self._import)

    def _content(self) -> Content:
        game_to_save = self._pages.page.game_to_save
        assert game_to_save is not None, "saving is offered only on a page that shows a game"
        return game_to_save()

    def _ask(self, dialog: QFileDialog, then: Callable[[Path], None]) -> None:
        dialog.fileSelected.connect(lambda name: then(Path(name)) if name else None)
        widgets.open_dialog(dialog, self._window)

    def _folder(self) -> Path:
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        folders = [*(path.parent for path in self._settings[RECENT_FILES]), Path(documents)]
        return next((folder for folder in folders if folder.is_dir()), Path.home())

    def _remember(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self._settings[RECENT_FILES]])
        self._settings.store({RECENT_FILES: tuple(paths)[:MOST_RECENT]}, quietly=True)

    def _load(self, name: str, read: Callable[[], Opened], then: Callable[[Opened], None]) -> None:
        refusal = self.tr("{0} could not be opened: {1}.")
        self._reader.start(lambda _: read(), then, self._failures(refusal, name))

    def _offer(self, opened: Opened) -> None:
        if len(found := opened.contents) == 1:
            self._show(found[0], to_resume=opened.to_resume)
            return
        dialog = file_dialogs.ListDialog(self._window, self.tr("Choose a Game"), choosing=True)
        lines = [f"{number}.  {self._describe(game)}" for number, game in enumerate(found, start=1)]
        dialog.fill(self.tr("There are {0} games. Which one?").format(len(found)), lines)
        dialog.accepted.connect(lambda: self._show(found[dialog.lines.currentRow()]))
        widgets.open_dialog(dialog, self._window)

    def _describe(self, content: Content) -> str:
        if not isinstance(content, SavedGame):
            return self.tr("{0}×{1} with {2} mines").format(*content.size, content.mines)
        size = content.record.setup.size
        moves = len(content.record.moves)
        return self.tr("{0}×{1}, moves: {2}  {3}").format(
            *size, moves, " – ".join(filter(None, content.players))
        )

    def _show(self, content: Content, *, to_resume: bool = False) -> None:
        """A layout is to play, as is a game to resume. The rest is to watch."""
        entry = self._pages.entries[files.game_name(content)]
        page = self._pages.show_game(entry)
        if not isinstance(content, SavedGame):
            assert entry.position_page is not None, "the game's files hold positions"
            self._pages.visit(entry.position_page(self._pages.context(entry), content))
            return
        record = content.record
        if not record.moves or to_resume:
            page.host.play_on(record, content.ms)
        else:
            self._pages.show_replay(entry, record, content.players)
        if content.notes:
            self._pages.page.notice.tell(self.tr("Note: {0}.").format("; ".join(content.notes)))

    def _write(self, content: Content, path: Path) -> None:
        def write(image: bytes | None) -> list[str]:
            if image is None:
                return files.write_game(path, content)
            files.replace_file(path, image)
            return []

        def tell(unheld: list[str]) -> None:
            if image is None:
                self._remember(path)
            self._tell_written(self.tr("Saved as {0}").format(path.name), unheld)

        is_picture = path.suffix.lower() == ".png"
        image = picture.png(self, self._pages.entries, content) if is_picture else None
        failures = self._failures(self.tr("{0} could not be saved: {1}."), path.name)
        self._writer.start(lambda _: write(image), tell, failures)

    def _tell_written(self, news: str, unheld: list[str]) -> None:
        loss = self.tr("This format cannot hold {0}.").format(", ".join(unheld))
        self._pages.page.notice.tell(f"{news}\n{loss}" if unheld else news)

    def _failures(self, text: str, name: str) -> Failures:
        def warn(error: Exception) -> None:
            self._pages.page.notice.tell(text.format(name, cause_of(error)), warning=True)

        return {FormatError: warn, OSError: warn}

    def _import(self, folder: Path) -> None:
        dialog = ImportDialog(self._window, self._pages.archive, folder)
        dialog.finished.connect(self._pages.show_history)
        widgets.open_dialog(dialog, self._window)
