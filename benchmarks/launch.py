"""Launch time and memory of the installed app, resuming a game, against a bare window."""

import tempfile
from pathlib import Path

from _histories import write_history
from _launching import launch_costs
from _report import compare, finish
from tools.environment.desktop import virtual_desktop
from tools.environment.plain_install import copy_checkout, install

BARE = (
    "from PySide6.QtWidgets import QApplication, QMainWindow\n"
    "app = QApplication([]); window = QMainWindow(); window.show(); app.exec()"
)
GAMES = ("minesweeper", "gomoku")
STORED_GAMES = 100
MOST_TIME_RATIO = 2.0
MOST_MEMORY_RATIO = 1.7

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, virtual_desktop() as desktop:
        commands = install(copy_checkout(Path(scratch, "source")), Path(scratch, "venv"))
        history = Path(desktop.environment["XDG_DATA_HOME"], "boardgames/history.sqlite3")
        write_history(history, STORED_GAMES)
        programs = {game: [f"{commands}/boardgames", "--game", game] for game in GAMES}
        costs = launch_costs(desktop, {"bare": [f"{commands}/python", "-c", BARE]} | programs)
    bare = costs["bare"]
    for game in GAMES:
        compare(f"Launch to {game}", costs[game].ms, bare.ms, "ms", MOST_TIME_RATIO)
        compare(
            f"Memory with {game}", costs[game].megabytes, bare.megabytes, "MB", MOST_MEMORY_RATIO
        )
    finish()
