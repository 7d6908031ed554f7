import pytest
from PySide6.QtCore import QTimer

from boardgames.gomoku.coach import analysis
from boardgames.support import language
from tests.ui.player import Player
from ui.app import ENTRIES
from ui.board.model import GameModel
from ui.play import host
from ui.runtime import folders
from ui.settings.general import ANIMATIONS, LANGUAGE, SOUND
from ui.settings.languages import use_language
from ui.settings.store import Settings
from ui.shell import options
from ui.shell.window import MainWindow


@pytest.fixture(autouse=True)
def english(qapp):
    """Gives every test English's singulars, whatever the system or the test before it spoke."""
    use_language("en")
    yield
    language.use(language.Language())  # For any test of the core that this process runs next.


@pytest.fixture
def launch(qtbot, monkeypatch):
    """Opens the window as the command would with these options, and returns its player."""
    monkeypatch.setattr(analysis, "MOST_ROUNDS", 2)  # Or it would never come to rest.
    windows = []  # A window has no parent, so it must be held until the test has closed it.

    def open_window(arguments=""):
        settings = Settings(folders.settings_file())
        settings.override({ANIMATIONS: False, SOUND: False})
        chosen = options.parse(arguments.split(), settings, ENTRIES)
        use_language(settings[LANGUAGE] or "en")
        window = MainWindow(settings, chosen)
        windows.append(window)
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
    monkeypatch.setattr(host, "perf_counter_ns", lambda: now)

    def advance(player, seconds):
        nonlocal now
        now += round(seconds * 1e9)
        for model in player.window.findChildren(GameModel):
            if (timer := model.findChild(QTimer)).isActive():
                timer.timeout.emit()

    return advance
