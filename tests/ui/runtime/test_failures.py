import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QTimer

from tests.ui.player import settle
from ui.runtime import crash, folders

RUN_THE_APP = "import runpy; runpy.run_module('ui', run_name='__main__')"


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, timeout=60
    )


def fail_in_a_running_loop(qtbot, times=1):
    def fail():
        try:
            raise KeyError("<b>boom</b>")
        except KeyError:
            for _ in range(times):
                crash.report(*sys.exc_info())

    QTimer.singleShot(0, fail)
    qtbot.wait(50)
    settle()


def test_an_exception_gets_one_dialog_the_log_and_standard_error(launch, qtbot, capsys):
    player = launch()
    fail_in_a_running_loop(qtbot, times=3)
    (dialog,) = player.window.findChildren(crash.CrashDialog)
    log = folders.data_folder() / "errors.log"
    assert "<b>boom</b>" in dialog.text()
    assert str(log) in dialog.text()
    assert log.read_text().count("Traceback") == capsys.readouterr().err.count("Traceback") == 3
    player.push("OK")
    assert player.dialog is None


def test_a_log_that_cannot_be_written_is_no_second_failure(launch, qtbot, home):
    (home / "data").write_text("a file where the folder should be")
    player = launch()
    fail_in_a_running_loop(qtbot)
    assert "No log could be written" in player.dialog.text()
    player.push("OK")


def test_the_app_itself_reports_an_exception_in_a_slot_and_goes_on():
    done = python("""
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from ui import app
from ui.shell.window import MainWindow

def show(window):
    QTimer.singleShot(0, lambda: 1 / 0)
    QTimer.singleShot(300, lambda: QApplication.exit(7 if QApplication.activeModalWidget() else 0))

MainWindow.show = show
raise SystemExit(app.main())
""")
    assert done.returncode == 7
    assert "ZeroDivisionError" in done.stderr
    assert "ZeroDivisionError" in (folders.data_folder() / "errors.log").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a screen")
def test_no_screen_gets_one_line():
    done = python("from ui import app; app.main()", QT_QPA_PLATFORM="xcb", DISPLAY="")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "cannot open a window: could not connect to display" in done.stderr


@pytest.mark.parametrize("module", ["QtCore", "QtWidgets"])
def test_a_missing_library_gets_one_line(module):
    done = python(f"import sys; sys.modules['PySide6.{module}'] = None; {RUN_THE_APP}")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "a library that the app needs is missing" in done.stderr


def test_the_help_needs_no_library_of_the_screen():
    done = python(f"""
import sys
sys.modules["PySide6.QtGui"] = sys.modules["PySide6.QtWidgets"] = None
sys.argv[1:] = ["--help"]
{RUN_THE_APP}
""")
    assert (done.returncode, done.stderr, "--turn-seconds" in done.stdout) == (0, "", True)
