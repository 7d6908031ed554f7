"""Drives the window with seeded, random input: `python -m tests.ui.monkey ACTIONS [SEED]`.

It fails on an exception, a Qt warning, a hang, a move that the history does not hold, or a closed
page that stays in memory.
Exit restarts the window during the first tenth of the run. After that it is refused, so that one
window has to endure the rest.
"""

import faulthandler
import gc
import json
import os
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path
from random import Random

from PySide6.QtCore import (
    QEvent,
    QMimeData,
    QObject,
    QPoint,
    QPointF,
    Qt,
    QTimer,
    QUrl,
    qInstallMessageHandler,
)
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit
from shiboken6 import isValid

from boardgames.formats.kinds import FORMATS
from boardgames.gomoku import Level, Setup
from boardgames.history.studies import StudyJournal
from boardgames.history.summary import select
from tests.specimens import specimens
from tests.ui.player import LEFT, MIDDLE, PLAIN, RIGHT, plain, settle
from ui.app import ENTRIES
from ui.board.page import Page
from ui.gomoku.settings import BOARD, OPPONENT
from ui.gomoku.study.desk import LoadedStudy
from ui.gomoku.study.page import StudyPage
from ui.play.page import PlayPage
from ui.runtime import folders
from ui.runtime.archive import Archive
from ui.settings.languages import use_language
from ui.settings.store import Settings
from ui.shell import options
from ui.shell.window import MainWindow

KEYS = "Left Right Up Down Space Space Return Esc Tab F H H H O P N T R B W A S Del Home End"
KEYS += " Ctrl+Z Ctrl+Y Ctrl+1 Ctrl+2 Ctrl+2 Ctrl+C Ctrl+V Ctrl+E Ctrl+Return Ctrl++ Ctrl+- Ctrl+0"
KEYS += " C E 1 2 8 . , Backspace Shift+Left Shift+Down PgUp PgDown"
KEYS += " D G Y U M X V Shift+D Ctrl+R Ctrl+T Ctrl+Shift+T Ctrl+Shift+N Ctrl+4 L"
CONTROL = Qt.KeyboardModifier.ControlModifier
HANG_SECONDS = 30


class Doorstop(QObject):
    def eventFilter(self, _window, event):  # noqa: N802
        if is_closing := event.type() is QEvent.Type.Close:
            event.ignore()
        return is_closing


class Monkey:
    """Files are opened and saved only in `folder`."""

    def __init__(self, seed, folder):
        self.chance, self.folder, self.tally = Random(seed), folder, Counter()
        self.seen = self.study_seen = None
        for suffix in FORMATS:
            content = specimens(suffix)[0]
            (folder / f"whole{suffix}").write_bytes(content)
            (folder / f"cut{suffix}").write_bytes(content[: len(content) // 2])
        self.timer = QTimer(interval=50)  # A button's menu runs an event loop of its own.
        self.timer.timeout.connect(self.use_popup)
        self.timer.start()
        # On a small board, games against the computer come to an end, and so to a review.
        Settings(folders.settings_file()).store({OPPONENT: Level.HARD, BOARD: Setup(9, 9)})
        self.start()

    def start(self):
        settings = Settings(folders.settings_file())
        use_language("en")
        self.window = MainWindow(settings, options.parse([], settings, ENTRIES))
        self.window.show()
        self.window.activateWindow()

    def act(self):
        dialog = QApplication.activeModalWidget()
        if not self.window.isVisible():  # It found Exit.
            self.window.deleteLater()
            settle()
            self.tally["restarts"] += 1
            self.start()
        elif QApplication.activePopupWidget():
            self.use_popup()
        elif isinstance(dialog, QFileDialog):
            self.name_file(dialog)
        elif dialog:
            self.chance.choice([self.click, self.click, self.press_key])(dialog)
        else:
            acts = {self.click: 55, self.press_key: 35, self.use_menu: 3, self.resize: 0.3}
            acts |= {self.drag: 3, self.turn_wheel: 1, self.drop_file: 0.1, self.linger: 0.3}
            self.chance.choices(list(acts), list(acts.values()))[0](self.window)
        settle()
        self.check_stored()

    def use_popup(self):
        if popup := QApplication.activePopupWidget():
            self.click(popup)
        if popup := QApplication.activePopupWidget():
            popup.close()

    def point_in(self, window):
        return QPoint(*map(self.chance.randrange, window.size().toTuple()))

    def click(self, window):
        button = self.chance.choice([LEFT] * 8 + [RIGHT, MIDDLE])
        QTest.mouseClick(window.windowHandle(), button, PLAIN, self.point_in(window))

    def drag(self, window):
        handle, modifier = window.windowHandle(), self.chance.choice([PLAIN, CONTROL])
        QTest.mousePress(handle, LEFT, modifier, self.point_in(window))
        QTest.mouseMove(handle, end := self.point_in(window))
        QTest.mouseRelease(handle, LEFT, modifier, end)

    def turn_wheel(self, window):
        turn, point = QPoint(0, self.chance.choice([-120, 120])), QPointF(self.point_in(window))
        modifier = self.chance.choice([PLAIN, CONTROL])
        QTest.wheelEvent(window.windowHandle(), point, turn, QPoint(), modifier)

    def linger(self, _window):
        """Long enough for the computer to answer, and for a worker to finish."""
        for _ in range(25):
            time.sleep(0.01)
            settle()

    def drop_file(self, window):
        data, point = QMimeData(), QPointF(self.point_in(window))
        data.setUrls([QUrl.fromLocalFile(self.chance.choice(sorted(self.folder.iterdir())))])
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(point, Qt.DropAction.CopyAction, data, LEFT, PLAIN)
            QApplication.sendEvent(window.windowHandle(), event)

    def press_key(self, window):
        key = QKeySequence(self.chance.choice(KEYS.split()))[0]
        QTest.keyClick(window.focusWidget() or window, key.key(), key.keyboardModifiers())

    def use_menu(self, window):
        menu = window.menuBar()
        while usable := [
            action
            for action in menu.actions()
            if action.isEnabled() and action.isVisible() and action.text()
        ]:
            action = self.chance.choice(usable)
            if (menu := action.menu()) is None:
                return plain(action.text()).startswith("Another Engine") or action.trigger()
            menu.aboutToShow.emit()
        return None

    def resize(self, window):
        window.resize(self.chance.randint(600, 1100), self.chance.randint(400, 800))

    def name_file(self, dialog):
        name = self.chance.choice(["whole", "cut", "saved"]) + self.chance.choice(
            [*FORMATS, ".png"]
        )
        path = (
            self.folder
            if dialog.fileMode() is QFileDialog.FileMode.Directory
            else self.folder / name
        )
        is_engine = "Engine" in dialog.windowTitle()
        is_saving = dialog.acceptMode() is QFileDialog.AcceptMode.AcceptSave
        if is_saving:
            (path := path.with_stem("saved")).unlink(missing_ok=True)
        if is_engine or not (is_saving or path.exists()):
            dialog.reject()
        else:
            field = dialog.findChild(QLineEdit)
            field.setText(str(path))
            QTest.keyClick(field, Qt.Key.Key_Return)
        self.window.activateWindow()

    def check_stored(self):
        """After each move, the history must hold just the game that is on the board."""
        page = self.window.page
        if self.window.isVisible() and isinstance(page, StudyPage) and page.controls:
            self.check_study(page.controls.desk)
        if not (self.window.isVisible() and isinstance(page, PlayPage)):
            return
        archive = self.window.findChild(Archive)
        journal, store = page.host.journal, archive.store
        before, self.seen = self.seen, (journal, page.area.model.record)
        # A player may have deleted the game on the board, which comes back with its next move.
        has_moved = before and before[0] is journal and before[1].moves != self.seen[1].moves
        # While an import has the lock, the save waits for its next try.
        if has_moved and page.area.model.session.in_progress and not archive.is_behind:
            (row,) = store.database.read(
                lambda connection: select(connection, "WHERE id = ?", journal.row.id)
            )
            assert store.moves(row) == list(map(journal.kind.codec.write_move, self.seen[1].moves))
            self.tally["moves checked"] += 1
            self.tally["against the computer"] += bool(row.side)

    def check_study(self, desk):
        """After each edit, the history must give back just the tree that is on show."""
        archive, row = self.window.findChild(Archive), desk.journal.row
        if row.id and row.revision != self.study_seen and not archive.is_behind:
            self.study_seen = row.revision
            journal = archive.database.read(
                lambda connection: StudyJournal.fetch(connection, row.id)
            )
            resumed = LoadedStudy.resume(journal).study
            assert resumed.variations.to_tree() == desk.study.variations.to_tree()
            self.tally["edits checked"] += 1


def footprint():
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return {
        "mb": round(pages * os.sysconf("SC_PAGE_SIZE") / 1e6, 1),
        "blocks": sys.getallocatedblocks(),
        "widgets": len(QApplication.allWidgets()),
    }


def closed_pages():
    """Only while no worker runs: to list a tuple that another thread is building breaks it."""
    gc.collect()
    return [
        type(found) for found in gc.get_objects() if isinstance(found, Page) and not isValid(found)
    ]


def main(actions, seed=0):
    def fail(*details):
        print(f"At action {count}:", *details, file=sys.stderr)
        faults.append(details)

    def hear(_kind, _context, text):
        if not text.startswith("This plugin does not support"):
            fail(text)

    def catch(*error):
        sys.__excepthook__(*error)
        fail("an exception")

    faults, count, sys.excepthook = [], 0, catch
    qInstallMessageHandler(hear)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        QApplication(["monkey", "-style", "fusion"])
        (folder := Path(home, "files")).mkdir()
        monkey, doorstop = Monkey(seed, folder), None
        for count in range(1, actions + 1):
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            monkey.act()
            if count >= actions // 10 and not doorstop and monkey.window.isVisible():
                monkey.window.installEventFilter(doorstop := Doorstop())
            if count % max(1, actions // 40) == 0:
                print(json.dumps({"actions": count, **footprint(), **monkey.tally}), flush=True)
            if len(faults) > 9:
                break
        monkey.window.removeEventFilter(doorstop)
        monkey.window.close()
        for thread in set(threading.enumerate()) - {threading.current_thread()}:
            thread.join()
        settle()
        if leaked := closed_pages():
            fail("still in memory:", leaked)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
