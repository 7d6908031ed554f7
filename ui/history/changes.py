"""What the player can do to stored games: claim them, export them and delete them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from boardgames.history import studies
from boardgames.history.collection import set_own
from boardgames.history.errors import HistoryError
from boardgames.history.export import export_csv
from boardgames.history.reviews import delete_with_review
from boardgames.history.store import Selection, Store
from boardgames.history.summary import Summary
from boardgames.support.causes import cause_of
from boardgames.support.language import fill
from boardgames.support.progress import Progress
from boardgames.support.text import printable
from ui import widgets
from ui.runtime.archive import Archive
from ui.runtime.worker import Failures, Worker
from ui.widgets.file_dialog import FileDialog
from ui.widgets.notice import Notice

T = TypeVar("T")


class Changes(QObject):
    """Asks where it must, does the work, and tells in a notice how that went."""

    made = Signal()  # The history has changed.

    def __init__(self, tab: QWidget, archive: Archive, notice: Notice) -> None:
        super().__init__(tab)
        self.exporter = Worker(self)
        self._tab = tab
        self._archive = archive
        self._notice = notice

    def claim(self, games: Selection, *, own: bool) -> None:
        """Say of the imported games among some whether they are the player's own."""
        change = partial(set_own, games=games, own=own)
        count = self._make(lambda: self._archive.database.write(change))
        if count is not None:
            mine = self.tr("Games that now count as yours: {0:,}")
            others = self.tr("Games that no longer count as yours: {0:,}")
            self._notice.tell(fill(mine if own else others, count))

    def delete(self, stored: Summary) -> None:
        """Delete a game, after asking."""
        question = self.tr("Delete this game? It will no longer count in the statistics.")
        self._confirm(question, lambda: delete_with_review(self._archive.store, stored))

    def delete_all(self) -> None:
        """Delete every game, after asking."""
        question = self.tr("Delete every game, with all statistics and records? Studies stay.")
        self._confirm(question, self._archive.store.delete_all)

    def delete_study(self, study_id: int) -> None:
        """Delete a study, after asking."""
        change = partial(studies.delete, study_id=study_id)
        self._confirm(self.tr("Delete this study?"), lambda: self._archive.database.write(change))

    def retitle_study(self, study_id: int, title: str) -> None:
        """Give a study another title."""
        change = partial(studies.retitle, study_id=study_id, title=printable(title))
        self._make(lambda: self._archive.database.write(change))

    def export(self, games: Selection) -> None:
        """Ask for a file, and write a list of games to it as CSV."""
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        kinds = self.tr("Spreadsheet (*.csv)")
        dialog = FileDialog(self._tab, self.tr("Export the List"), Path(folder), kinds)
        dialog.setAcceptMode(FileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("csv")
        dialog.selectFile("games.csv")
        dialog.fileSelected.connect(lambda name: self._write(games, Path(name)) if name else None)
        widgets.open_dialog(dialog, self._tab)

    def _write(self, games: Selection, path: Path) -> None:
        def work(store: Store, progress: Progress) -> int:
            return export_csv(store, games, path, progress)

        def tell(count: int) -> None:
            self._notice.tell(fill(self.tr("Games written to {0}: {1:,}"), path.name, count))

        def warn(error: HistoryError | OSError) -> None:
            cause = (
                self._archive.cause(error) if isinstance(error, HistoryError) else cause_of(error)
            )
            text = self.tr("{0} could not be written: {1}")
            self._notice.tell(text.format(path.name, cause), warning=True)

        failed: Failures = {HistoryError: warn, OSError: warn}
        self._archive.work_apart(self.exporter, work, tell, failed)

    def _make(self, change: Callable[[], T]) -> T | None:
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            answer = change()
        except HistoryError as error:
            text = self.tr("Nothing was changed: {0}").format(self._archive.cause(error))
            self._notice.tell(text, warning=True)
            return None
        finally:
            QApplication.restoreOverrideCursor()
        self.made.emit()
        return answer

    def _confirm(self, question: str, delete: Callable[[], None]) -> None:
        box = QMessageBox(self._tab)
        box.setWindowTitle(self.tr("Delete"))
        box.setText(question)
        box.setInformativeText(self.tr("This cannot be undone."))
        confirm = box.addButton(self.tr("&Delete"), QMessageBox.ButtonRole.DestructiveRole)
        confirm.clicked.connect(lambda: self._make(delete))
        box.setDefaultButton(box.addButton(self.tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
        widgets.open_dialog(box, self._tab)
