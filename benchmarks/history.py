"""What a long history costs at launch and in the History page, and what storing a move costs."""

import os
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import quantiles

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from _histories import write_history
from _launching import launch_costs
from _report import compare, finish
from _window import application, window
from boardgames.games import GAMES
from boardgames.history.database import Database
from boardgames.history.journal import Journal
from boardgames.minesweeper import Flag, Minesweeper, Reveal
from tools.environment.desktop import virtual_desktop

FEW, MANY = 100, 100_000
OPENINGS = 15
MOVES = 2000
FRAME_MS = 1000 / 60


def opening_ms(data: Path) -> float:
    """From the key until the list is painted with its thumbnails, in a window of its own."""
    os.environ["XDG_DATA_HOME"] = str(data)
    with window() as shown:
        start = time.perf_counter()
        QTest.keyClick(shown, Qt.Key.Key_H, Qt.KeyboardModifier.ControlModifier)
        for _ in range(40):  # A thumbnail is drawn in each turn.
            QApplication.processEvents()
        assert shown.windowTitle().startswith("History")
        return 1000 * (time.perf_counter() - start)


def storing_ms(folder: Path) -> list[list[float]]:
    """Each move's cost: on a small board, on the largest, and late in a very long game there."""
    with closing(Database(folder / "boardgames" / "history.sqlite3", print, 0)) as database:
        journals = []
        for side, earlier in ((10, 0), (255, 0), (255, 50_000)):
            game = Minesweeper(side, side, seed=1)
            for move in [Reveal(5, 5), *[Flag(0, 0)] * earlier]:
                game.play(move)
            journals.append(Journal(GAMES["minesweeper"], game, assisted=True))

        costs: list[list[float]] = [[] for _ in journals]
        for _ in range(1 + MOVES):
            for journal, samples in zip(journals, costs, strict=True):
                journal.game.play(Flag(0, 0))
                start = time.perf_counter()
                journal.note_moves()
                journal.write(database)
                samples.append(1000 * (time.perf_counter() - start))
    return [samples[1:] for samples in costs]  # The first write held the whole game.


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        homes = {games: Path(scratch, str(games)) for games in (FEW, MANY)}
        for games, home in homes.items():
            write_history(home / "boardgames" / "history.sqlite3", games)
        os.sync()
        with virtual_desktop() as desktop:
            app = [sys.executable, "-m", "ui"]
            launches = launch_costs(
                desktop,
                {
                    str(games): ["env", f"XDG_DATA_HOME={home}", *app]
                    for games, home in homes.items()
                },
            )
        with application():
            rounds = [[opening_ms(home) for home in homes.values()] for _ in range(1 + OPENINGS)]
        few, many = zip(*rounds[1:], strict=True)
        small, large, late = storing_ms(homes[MANY])

    launch_ms = [launches[str(games)].ms for games in (MANY, FEW)]
    compare("Launch, 100,000 games against 100", launch_ms[0], launch_ms[1], "ms", 1.1)
    compare("Opening History, 100,000 against 100", many, few, "ms", 2)
    compare("Storing a move, 255x255 against 10x10", large, small, "ms", 1.25)
    compare("The same after 50,000 moves, against none", late, large, "ms", 1.25)
    slow = quantiles(small + large + late, n=100)[-1]
    compare("The slowest 1% of them, against a frame", [slow], [FRAME_MS], "ms", 1)
    compare(
        "The slowest of all, against a frame", [max(small + large + late)], [FRAME_MS], "ms", None
    )
    finish()
