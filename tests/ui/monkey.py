"""Drives the window with seeded, random input: `python -m tests.ui.monkey ACTIONS [SEED]`.

It fails on an exception, a Qt warning, a hang, or a move that the history does not hold.
"""

import faulthandler
import gc
import os
import sys
import tempfile
import threading
from pathlib import Path
from random import Random

from PySide6.QtCore import QPoint, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from boardgames.formats.kinds import FORMATS
from boardgames.history.summary import select
from tests.specimens import specimens
from tests.ui.player import LEFT, MIDDLE, PLAIN, RIGHT, plain, settle
from ui import options, paths
from ui.game_page import GamePage
from ui.main_window import MainWindow
from ui.settings import Settings

KEYS = "Left Right Up Down Space Space Return Esc Tab F H H H O P N T R B W A S Del Home End"
KEYS += " Ctrl+Z Ctrl+Y Ctrl+1 Ctrl+2 Ctrl+2 Ctrl+C Ctrl+V Ctrl+E Ctrl+Return Ctrl++ Ctrl+- Ctrl+0"
HANG_SECONDS = 30


class Monkey:
    """Files are opened and saved only in `folder`."""

    def __init__(self, seed, folder):
        self.chance, self.folder, self.restarts = Random(seed), folder, 0
        for suffix in FORMATS:
            content = specimens(suffix)[0]
            (folder / f"whole{suffix}").write_bytes(content)
            (folder / f"cut{suffix}").write_bytes(content[: len(content) // 2])
        self.timer = QTimer(interval=50)  # A button's menu runs an event loop of its own.
        self.timer.timeout.connect(self.use_popup)
        self.timer.start()
        self.start()

    def start(self):
        settings = Settings(paths.settings_file())
        self.window = MainWindow(settings, options.parse([], settings))
        self.window.show()
        self.window.activateWindow()

    def act(self):
        dialog = QApplication.activeModalWidget()
        if not self.window.isVisible():  # It found Exit.
            self.window.deleteLater()
            settle()
            self.restarts += 1
            self.start()
        elif QApplication.activePopupWidget():
            self.use_popup()
        elif isinstance(dialog, QFileDialog):
            self.name_file(dialog)
        elif dialog:
            self.chance.choice([self.click, self.click, self.press_key])(dialog)
        else:
            acts = {self.click: 60, self.press_key: 35, self.use_menu: 3, self.resize: 0.3}
            self.chance.choices(list(acts), list(acts.values()))[0](self.window)
        settle()
        self.check_stored()

    def use_popup(self):
        if popup := QApplication.activePopupWidget():
            self.click(popup)
        if popup := QApplication.activePopupWidget():
            popup.close()

    def click(self, window):
        point = QPoint(
            self.chance.randrange(window.width()), self.chance.randrange(window.height())
        )
        button = self.chance.choice([LEFT] * 8 + [RIGHT, MIDDLE])
        QTest.mouseClick(window.windowHandle(), button, PLAIN, point)

    def press_key(self, window):
        key = QKeySequence(self.chance.choice(KEYS.split()))[0]
        QTest.keyClick(window.focusWidget() or window, key.key(), key.keyboardModifiers())

    def use_menu(self, window):
        menu = window.menuBar()
        while usable := [
            it for it in menu.actions() if it.isEnabled() and it.isVisible() and it.text()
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
        page = self.window.page
        if self.window.isVisible() and isinstance(page, GamePage) and page.model.in_progress:
            journal, store = page.autosave.journal, page.archive.store
            if page.archive.is_behind:  # An import had the lock, and the save will be tried again.
                return
            rows = store.database.read(lambda it: select(it, "WHERE id = ?", journal.row.id))
            # A player may delete the game on the board. It comes back with its next move.
            assert all(it.move_count == len(journal.game.moves) for it in rows)


def resident_mb():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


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
        QApplication(["monkey", "-platform", "offscreen"])
        (folder := Path(home, "files")).mkdir()
        monkey = Monkey(seed, folder)
        for count in range(1, actions + 1):
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            monkey.act()
            if count % max(1, actions // 10) == 0:
                print(
                    f"{count} actions, {monkey.restarts} restarts, {resident_mb():.0f} MB",
                    flush=True,
                )
            if len(faults) > 9:
                break
        monkey.window.close()
        for thread in set(threading.enumerate()) - {threading.current_thread()}:
            thread.join()
        settle()
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
