"""Imports a file or a folder, and tells what became of each file."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QWidget

from boardgames.history.errors import HistoryError
from boardgames.history.importing import Imported, import_games
from boardgames.history.store import Store
from boardgames.support.causes import cause_of
from boardgames.support.language import fill
from boardgames.support.progress import Progress
from boardgames.support.text import printable
from ui.runtime.archive import Archive
from ui.runtime.progress_card import ProgressCard
from ui.runtime.worker import Failures, Worker
from ui.widgets.list_dialog import ListDialog
from ui.widgets.notice import breakable

LONGEST_LINE = 400


class ImportDialog(ListDialog):
    """Asks whose games they are, and shows the progress and then the results.

    Closing it keeps what was added so far.
    """

    def __init__(self, parent: QWidget, archive: Archive, source: Path) -> None:
        super().__init__(parent, QCoreApplication.translate("files", "Import"), choosing=False)
        self.has_begun = False
        self._archive = archive
        self._source = source
        self._worker = Worker(self)
        question = self.tr(
            "The games in “{0}” will be added to History. "
            "They count in your statistics and in Learn only if they are your own."
        )
        self.sentence.setText(question.format(breakable(printable(source.name))))
        self._own = QCheckBox(self.tr("These are &my own games"))
        self.body.insertWidget(1, self._own)
        self.body.insertWidget(2, ProgressCard(self._worker, self.tr("Importing…")))
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)
        role = QDialogButtonBox.ButtonRole.AcceptRole
        self._go = self.buttons.addButton(self.tr("&Import"), role)
        self._go.setDefault(True)
        self._go.clicked.connect(self._begin)
        self.finished.connect(self._worker.cancel)

    def _begin(self) -> None:
        source, own = self._source, self._own.isChecked()

        def work(store: Store, progress: Progress) -> list[Imported]:
            return list(import_games(store, source, progress, own=own))

        self.has_begun = True
        self._own.hide()
        self._go.hide()
        self.sentence.setText(self.tr("If you cancel, the games added so far are kept."))
        failed: Failures = {HistoryError: self._stop, OSError: self._stop}
        self._archive.work_apart(self._worker, work, self._report, failed)

    def _report(self, results: list[Imported]) -> None:
        added = sum(result.added for result in results)
        known = sum(result.duplicates for result in results)
        unread = [self._line(result, result.error) for result in results if result.error]
        notes = [self._line(result, note) for result in results for note in result.notes]
        text = self.tr("Games added: {0:,}. Already in History: {1:,}. Files not read: {2:,}.")
        self._end(fill(text, added, known, len(unread)), unread + notes)

    def _line(self, result: Imported, remark: str) -> str:
        path = result.path
        name = path.name if path == self._source else path.relative_to(self._source)
        return printable(f"{name}: {remark}", LONGEST_LINE)

    def _stop(self, error: HistoryError | OSError) -> None:
        cause = self._archive.cause(error) if isinstance(error, HistoryError) else cause_of(error)
        self._end(self.tr("The import stopped: {0}").format(cause), [])

    def _end(self, sentence: str, lines: list[str]) -> None:
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)
        self.fill(sentence, lines)
