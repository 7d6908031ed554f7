import pytest
from PySide6.QtCore import QTimer

from tests.ui.player import Player
from ui.shell import options
from ui.runtime import folders
from ui.board import clock
from ui.shell.window import MainWindow
from ui.settings.general import ANIMATIONS
from ui.settings.store import Settings


@pytest.fixture
def launch(qtbot):
    """Opens the window as the command would with these options, and returns its player."""

    def open_window(arguments=""):
        settings = Settings(folders.settings_file())
        settings.override({ANIMATIONS: False})
        window = MainWindow(settings, options.parse(arguments.split(), settings))
        qtbot.addWidget(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Player(qtbot, window, settings)

    return open_window


@pytest.fixture
def let_pass(monkeypatch):
    """Freezes the clocks' time. Calling it moves the time on, and fires their running timers."""
    now = 0
    monkeypatch.setattr(clock, "monotonic_ns", lambda: now)

    def advance(player, seconds):
        nonlocal now
        now += round(seconds * 1e9)
        for each in player.window.findChildren(clock.Clock):
            if (timer := each.findChild(QTimer)).isActive():
                timer.timeout.emit()

    return advance
