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

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, virtual_desktop() as desktop:
        commands = install(copy_checkout(Path(scratch, "source")), Path(scratch, "venv"))
        write_history(Path(desktop.environment["XDG_DATA_HOME"], "boardgames/history.sqlite3"), 100)
        programs = {game: [f"{commands}/boardgames", "--game", game] for game in GAMES}
        costs = launch_costs(desktop, {"bare": [f"{commands}/python", "-c", BARE]} | programs)
    for game in GAMES:
        compare(f"Launch to {game}", costs[game].ms, costs["bare"].ms, "ms", 1.6)
        compare(f"Memory with {game}", costs[game].megabytes, costs["bare"].megabytes, "MB", 1.6)
    finish()
