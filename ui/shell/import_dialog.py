"""Imports a folder, and tells what became of its files."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from boardgames.history.errors import HistoryError
from boardgames.history.importing import Imported, import_folder
from boardgames.history.store import Store
from boardgames.support.progress import Progress
from boardgames.support.text import printable
from ui.runtime.archive import Archive
from ui.runtime.progress_card import ProgressCard
from ui.runtime.worker import Failures, Worker
from ui.shell.file_dialogs import ListDialog


class ImportDialog(ListDialog):
    """Shows an import's progress and then its results. Closing it keeps what was added so far."""

    def __init__(self, parent: QWidget, archive: Archive, folder: Path) -> None:
        super().__init__(parent, QCoreApplication.translate("files", "Import"), choosing=False)
        self._archive = archive
        self._folder = folder
        self._worker = Worker(self)
        self.sentence.setText(self.tr("Imported games count as assisted, and set no record."))
        self.body.insertWidget(1, ProgressCard(self._worker, self.tr("Reading the files…")))
        self.finished.connect(self._worker.cancel)

        def work(store: Store, progress: Progress) -> list[Imported]:
            return list(import_folder(store, folder, progress))

        failed: Failures = {HistoryError: self._stop, OSError: self._stop}
        archive.work_apart(self._worker, work, self._report, failed)

    def _report(self, results: list[Imported]) -> None:
        added = sum(result.added for result in results)
        known = sum(result.duplicates for result in results)
        unread = [
            printable(f"{result.path.relative_to(self._folder)}: {result.error}", 300)
            for result in results
            if result.error
        ]
        text = self.tr("Games added: {0}. Already in History: {1}. Files not read: {2}.")
        self.fill(text.format(added, known, len(unread)), unread)

    def _stop(self, error: HistoryError | OSError) -> None:
        cause = self._archive.cause(error) if isinstance(error, HistoryError) else error.strerror
        self.fill(self.tr("The import stopped: {0}").format(cause), [])
