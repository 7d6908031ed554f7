"""The `boardgames` command. It loads Qt late, so that a missing library gets a plain message."""

import gc
import os
import sys
from types import TracebackType
from typing import TYPE_CHECKING

from ui import paths, pyside_loader

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

SETTLED_MS = 100


def main() -> int:
    """Read the options, open the window, and return the exit status once it is closed."""
    gc.disable()  # Starting makes many objects and no garbage.
    try:
        pyside_loader.load()
        from ui import options
        from ui.settings import Settings

        settings = Settings(paths.settings_file())
        launch = options.parse(sys.argv[1:], settings)
        application = _connect_to_screen()

        from PySide6.QtCore import QTimer

        from ui.main_window import MainWindow
    except ImportError as error:
        sys.exit(f"boardgames: a library that the app needs is missing: {error}")

    sys.excepthook = _report
    window = MainWindow(settings, launch)
    window.show()
    window.activateWindow()
    gc.freeze()
    gc.enable()
    QTimer.singleShot(SETTLED_MS, _finish_starting)
    return application.exec()


def _finish_starting() -> None:
    """Do what the first sight of the board need not wait for."""
    import signal

    from PySide6.QtWidgets import QApplication

    from ui import widgets

    pyside_loader.finish()
    # Python's own handler would wait for the next event, and then raise inside a slot.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    QApplication.setWindowIcon(widgets.icon("boardgames"))


def _report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    from ui import crash

    crash.report(kind, error, trace)


def _connect_to_screen() -> "QApplication":
    """Make the application. Where there is no screen, Qt would abort; exit with its reason."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    remarks: list[str] = []

    def listen(kind: QtMsgType, _context: object, text: str) -> None:
        remarks.append(text)
        if kind is QtMsgType.QtFatalMsg:
            cause = remarks[0].strip().splitlines()[0]
            print(f"boardgames: cannot open a window: {cause}", file=sys.stderr, flush=True)
            os._exit(1)

    previous = qInstallMessageHandler(listen)
    application = QApplication(["boardgames", "-style", "fusion"])
    application.setDesktopFileName(paths.APP_ID)
    qInstallMessageHandler(previous)
    for remark in remarks:
        print(remark, file=sys.stderr)
    return application
