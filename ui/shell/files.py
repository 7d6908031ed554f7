"""Games that come from and go to files and the clipboard."""

from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from boardgames.errors import FormatError
from boardgames.formats import files
from boardgames.formats.recognition import Content, read_source
from boardgames.formats.saved import SavedGame
from boardgames.formats.source import Source
from boardgames.games import GAMES
from boardgames.support.causes import cause_of
from boardgames.support.language import enumeration
from boardgames.support.progress import Progress
from boardgames.support.text import printable
from ui import widgets
from ui.board import wording
from ui.runtime import file_dialogs
from ui.runtime.worker import Failures, Worker
from ui.settings.general import MOST_RECENT, RECENT_FILES
from ui.settings.store import Settings
from ui.shell import picture
from ui.shell.import_dialog import ImportDialog
from ui.shell.pages import Pages
from ui.shell.reading import Chooser, Opened, ReadingDialog

TEXT_SUFFIXES = (".txt", ".mine", ".json")  # What is copied: the first that holds the game.


def _is_to_resume(content: Content) -> bool:
    """Whether it is an unfinished game with nothing to it that playing on would drop."""
    if not isinstance(content, SavedGame):
        return False
    record = content.record
    is_played_here = record.header.assisted is not None  # Then the names are those of its seats.
    has_more = (content.players and not is_played_here) or record.tree or record.header.result
    return not (has_more or GAMES[content.game].replay(record).is_over)


def _read_text(text: bytes, progress: Progress) -> Opened:
    return Opened.of(read_source(Source.of(text, progress), ""))


class GameFiles(QObject):
    """Opens, saves, copies, pastes and imports games. A failure leaves the board as it is."""

    def __init__(self, window: QWidget, pages: Pages, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._pages = pages
        self._settings = settings
        self._reading = ReadingDialog(window)
        self._writer = Worker(self)
        self._writer.slow.connect(self._tell_saving)

    def open(self) -> None:
        """Ask for a file, and open it."""
        title = self.tr("Open a Game")
        self._ask(file_dialogs.open_dialog(self._window, title, self._folder()), self.read)

    def read(self, path: Path) -> None:
        """Open a file: play on in it, replay it, or ask which of its games is meant."""

        def read(progress: Progress) -> Opened:
            with closing(files.stream(path, progress)) as found:
                return Opened.of(found)

        def show(opened: Opened) -> None:
            self._remember(path)
            self._offer(opened, path)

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
            self._load(self.tr("The text"), partial(_read_text, text), self._offer)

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
        content = self._shown()
        possible = files.written_suffixes(content)
        suffix = next(suffix for suffix in TEXT_SUFFIXES if suffix in possible)
        written = files.serialise(content, suffix)
        QApplication.clipboard().setText(written.content.decode())
        self._tell_written(self.tr("Copied as text."), written.unheld)

    def import_file(self) -> None:
        """Ask for a file, and add its games to the history."""
        title = self.tr("Import a File")
        self._ask(file_dialogs.open_dialog(self._window, title, self._folder()), self._import)

    def import_folder(self) -> None:
        """Ask for a folder, and add its games to the history."""
        self._ask(file_dialogs.folder_dialog(self._window, self._folder()), self._import)

    def _content(self) -> Content:
        game_to_save = self._pages.page.game_to_save
        assert game_to_save is not None, "saving is offered only on a page that shows a game"
        return game_to_save()

    def _shown(self) -> Content:
        game_on_show = self._pages.page.game_on_show
        return self._content() if game_on_show is None else game_on_show()

    def _ask(self, dialog: QFileDialog, then: Callable[[Path], None]) -> None:
        dialog.fileSelected.connect(lambda name: then(Path(name)) if name else None)
        widgets.open_dialog(dialog, self._window)

    def _folder(self) -> Path:
        return file_dialogs.usual_folder(self._settings[RECENT_FILES])

    def _remember(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self._settings[RECENT_FILES]])
        self._settings.store({RECENT_FILES: tuple(paths)[:MOST_RECENT]}, quietly=True)

    def _load(
        self, name: str, read: Callable[[Progress], Opened], then: Callable[[Opened], None]
    ) -> None:
        refusal = self.tr("{0} could not be opened: {1}.")
        self._reading.worker.start(read, then, self._failures(refusal, name))

    def _offer(self, opened: Opened, path: Path | None = None) -> None:
        found, title = opened.contents, "" if path is None else path.stem
        if len(found) == 1:
            is_ours = path is not None and path.suffix.lower() == ".json"
            self._show(
                found[0], opened.left_out, title, to_resume=is_ours and _is_to_resume(found[0])
            )
            return
        dialog = Chooser(self._window, opened, can_import=path is not None)
        dialog.accepted.connect(
            lambda: self._show(found[dialog.lines.currentRow()], opened.left_out, title)
        )
        if path is not None:
            dialog.import_requested.connect(partial(self._import, path))
        widgets.open_dialog(dialog, self._window)

    def _show(
        self, content: Content, notes: list[str], title: str, *, to_resume: bool = False
    ) -> None:
        """A layout is to play, as is a game to resume. The rest is to watch."""
        entry = self._pages.entries[files.game_name(content)]
        page = self._pages.show_game(entry)
        page.area.model.note_opened(content)
        if not isinstance(content, SavedGame):
            assert entry.position_page is not None, "the game's files hold positions"
            self._pages.visit(entry.position_page(self._pages.context(entry), content))
        elif to_resume or not files.has_play(content):
            page.host.play_on(content.record, content.ms, content.players)
        else:
            self._pages.show_saved(entry, content, title=title)
        if isinstance(content, SavedGame):
            notes = [*content.notes, *notes]
        if notes:
            self._pages.page.notice.tell(wording.notes_text(notes))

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
        image = picture.png(self, self._pages.entries, self._shown()) if is_picture else None
        failures = self._failures(self.tr("{0} could not be saved: {1}."), path.name)
        self._writer.start(lambda _: write(image), tell, failures)

    def _tell_saving(self, slow: bool) -> None:
        if slow:
            self._pages.page.notice.tell(self.tr("Saving…"))

    def _tell_written(self, news: str, unheld: list[str]) -> None:
        loss = self.tr("This format cannot hold {0}.").format(enumeration(unheld))
        self._pages.page.notice.tell(f"{news}\n{loss}" if unheld else news)

    def _failures(self, text: str, name: str) -> Failures:
        def warn(error: Exception) -> None:
            self._pages.page.notice.tell(text.format(name, cause_of(error)), warning=True)

        return {FormatError: warn, OSError: warn}

    def _import(self, source: Path) -> None:
        dialog = ImportDialog(self._window, self._pages.archive, source)
        dialog.finished.connect(lambda: self._pages.show_history() if dialog.has_begun else None)
        widgets.open_dialog(dialog, self._window)
