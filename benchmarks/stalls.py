"""The longest wait between two frames while the solver or the engine works, and at rest."""

from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from random import Random
from time import perf_counter

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest

from _report import check, finish
from _window import application, game_page
from boardgames import Record
from boardgames.gomoku import Gomoku, Place
from boardgames.gomoku.engine import Engine
from boardgames.minesweeper import Reveal, Setup
from ui.play.page import PlayPage
from ui.runtime.worker import CancelledError, Worker

LONGEST_MS = 100  # A person takes anything quicker for instant.
SECONDS = 4


def longest_frame_ms(page: PlayPage, goes_on: Callable[[], bool]) -> float:
    """Repaint the board every 16 ms, for some seconds or while something goes on."""
    loop, times = QEventLoop(), [perf_counter()]

    def frame() -> None:
        page.area.view.viewport().repaint(0, 0, 200, 200)
        times.append(perf_counter())
        if times[-1] - times[0] > SECONDS or not goes_on():
            loop.quit()

    timer = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(frame)
    timer.start()
    loop.exec()
    return 1000 * max(later - earlier for earlier, later in pairwise(times))


def measure(what: str, page: PlayPage, key: Qt.Key) -> None:
    """Compare the frames at rest with those during the work that a key starts."""
    QTest.qWait(300)
    at_rest = longest_frame_ms(page, lambda: True)
    QTest.keyClick(page.area.view, key)
    start = perf_counter()

    def is_busy() -> bool:  # The computer waits a moment before it thinks.
        workers = page.window().findChildren(Worker)
        return perf_counter() - start < 0.5 or any(worker.is_busy for worker in workers)

    ms = longest_frame_ms(page, is_busy)
    figures = f"{ms:.0f} ms against {at_rest:.0f} ms at rest, ratio {ms / at_rest:.1f}"
    check(what, f"{figures} (at most {LONGEST_MS} ms)", ms <= LONGEST_MS)


def cancelling_ms(after: float) -> float:
    """How late the engine stops, when it is cancelled so many seconds into its thought."""
    game, engine, due = Gomoku(), Engine(), perf_counter() + after

    def progress(_share: float) -> None:
        if perf_counter() > due:
            raise CancelledError

    game.play(Place(9, 9))
    with suppress(CancelledError):
        engine.choose(game, 60, progress)
    return 1000 * (perf_counter() - due)


def too_hard(side: int) -> Record[Setup, Reveal]:
    """Every second cell of every second row is open, so that all the numbers hang together."""
    chance, cells = Random(0), [(x, y) for x in range(side) for y in range(side)]
    mines = frozenset((x, y) for x, y in cells if not (x % 2 and y % 2) and chance.random() < 0.5)
    moves = tuple(Reveal(x, y) for x, y in cells if x % 2 and y % 2)
    return Record(Setup(side, side, len(mines), layout=mines), moves)


if __name__ == "__main__":
    with application():
        with game_page("--no-guess", "--size", "255", "--mines", "30000") as page:
            measure("Making a no-guess 255x255/30000", page, Qt.Key.Key_Space)
        for side in (61, 255):
            for name, key in (("A hint", Qt.Key.Key_H), ("The odds", Qt.Key.Key_O)):
                with game_page("--size", "10") as page:
                    page.host.play_on(too_hard(side))
                    measure(f"{name}, too hard to count, {side}x{side}", page, key)
        with game_page("--size", "255", "--difficulty", "0.12", "--seed", "1") as page:
            page.area.view.fit()
            QTest.keyClick(page.area.view, Qt.Key.Key_Space)
            measure("The odds, with all of 255x255 in view", page, Qt.Key.Key_O)
        with game_page("--opponent", "master", "--rule", "renju") as page:
            measure("Gomoku's master, under Renju", page, Qt.Key.Key_Space)
        with game_page("--game", "gomoku") as page:
            QTest.keyClick(page.area.view, Qt.Key.Key_Space)
            measure("A Gomoku hint", page, Qt.Key.Key_H)
    latest = max(cancelling_ms(step / 100) for step in range(30))
    check("The engine stops when cancelled", f"within {latest:.0f} ms (at most 50)", latest <= 50)
    finish()
