"""What happens to an exception that nothing caught."""

import sys
import time
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from boardgames import __version__
from ui.runtime import folders

LOG_LIMIT_BYTES = 1_000_000


class CrashDialog(QMessageBox):
    """Says what went wrong and where the details are."""

    def __init__(self, error: BaseException, details: str, log: Path | None) -> None:
        super().__init__(QApplication.activeWindow())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setIcon(QMessageBox.Icon.Warning)
        self.setWindowTitle(self.tr("Something went wrong"))
        where = self.tr("The details are in {0}") if log else self.tr("No log could be written.")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(
            self.tr("boardgames ran into an unexpected error.")
            + f"\n\n{type(error).__name__}: {str(error)[:300]}\n\n{where.format(log)}"
        )
        self.setDetailedText(details)
        self.setStandardButtons(QMessageBox.StandardButton.Ok)


# At most one: a fault in a paint event comes back with every repaint.
_dialogs: list[CrashDialog] = []


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Send the traceback to standard error and the log, and tell the player in a dialog."""
    details = "".join(traceback.format_exception(kind, error, trace))
    print(details, file=sys.stderr, end="", flush=True)
    log = _append_to_log(details)
    application = QApplication.instance()
    if application is None:
        return
    if application.thread().loopLevel() > 0:
        QTimer.singleShot(0, application, lambda: _show(error, details, log))
    else:  # The app failed to start, and ends as soon as this returns.
        CrashDialog(error, details, log).exec()


def _show(error: BaseException, details: str, log: Path | None) -> None:
    if not _dialogs:
        dialog = CrashDialog(error, details, log)
        _dialogs.append(dialog)
        dialog.destroyed.connect(lambda: _dialogs.clear())
        dialog.open()


def _append_to_log(details: str) -> Path | None:
    log = folders.data_folder() / "errors.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > LOG_LIMIT_BYTES:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(
                f"{time.strftime('%Y-%m-%d %H:%M:%S')} boardgames {__version__}\n{details}\n"
            )
    except OSError:
        return None
    return log
