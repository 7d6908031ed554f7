"""What a Minesweeper click costs, from the press to the finished repaint, as the board grows."""

import time
from statistics import median

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from _report import compare, finish
from _window import application, game_page
from boardgames.core.grid import Point
from boardgames.minesweeper import Face, Minesweeper
from ui.play.page import PlayPage

BOARDS = 9
LONG_TRACE = 100_000  # Events: a quarter of an hour with a usual mouse.


def click_ms(page: PlayPage, cell: Point) -> float:
    """The time from the press on a cell until the repaint after the release."""
    position = page.area.view.mapFromScene(cell[0] + 0.5, cell[1] + 0.5)
    QApplication.processEvents()
    start = time.perf_counter()
    for step in (QTest.mousePress, QTest.mouseRelease):
        step(page.area.view.viewport(), Qt.MouseButton.LeftButton, pos=position, delay=0)
        for _ in range(3):  # The board, then the panel's labels, then their repaint.
            QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def wander(page: PlayPage, events: int) -> None:
    """Have the game's trace record so many movements of the pointer."""
    for step in range(events):
        page.area.scene.point_at(QPointF(step % 97 / 100, step % 89 / 100))


def single_cells(side: int, seed: int, *, fitted: bool = False, events: int = 0) -> float:
    """Open numbered cells, one by one, in the ten by ten at the middle of a board."""
    with game_page("--size", str(side), "--difficulty", "0.2", "--seed", str(seed)) as page:
        if fitted:
            page.area.view.fit()
        click_ms(page, (side // 2, side // 2))
        wander(page, events)
        game = Minesweeper.from_record(page.area.model.session.game.record)
        middle = range(side // 2 - 5, side // 2 + 5)
        hidden = [(x, y) for x in middle for y in middle if game.face(x, y) is Face.HIDDEN]
        numbers = [
            (x, y) for x, y in hidden if game.cell(x, y).adjacent and not game.cell(x, y).is_bomb
        ]
        costs = [click_ms(page, cell) for cell in numbers[:-1]]
        assert Minesweeper.from_record(
            page.area.model.session.game.record
        ).hidden == game.hidden - len(costs)
        return median(costs)


def flood_us_per_cell(side: int, seed: int) -> float:
    """The cost of each cell in a click that opens a whole board."""
    with game_page("--size", str(side), "--mines", "1", "--seed", str(seed)) as page:
        page.area.view.fit()
        ms = click_ms(page, (side // 2, side // 2))
        opened = side * side - Minesweeper.from_record(page.area.model.session.game.record).hidden
        return 1000 * ms / opened


if __name__ == "__main__":
    with application():
        small, zoomed, whole, traced = [], [], [], []
        floods: dict[int, list[float]] = {64: [], 128: [], 255: []}
        for seed in range(BOARDS):
            small.append(single_cells(10, seed))
            traced.append(single_cells(10, seed, events=LONG_TRACE))
            zoomed.append(single_cells(255, seed))
            whole.append(single_cells(255, seed, fitted=True))
            for side, costs in floods.items():
                costs.append(flood_us_per_cell(side, seed))
    compare("One cell, 255x255 against 10x10", zoomed, small, "ms", 2)
    compare("The same, with all of 255x255 in view", whole, small, "ms", 2)
    compare("One cell after a long trace, against none", traced, small, "ms", 1.25)
    # Time in proportion to the cells is a level cost for each; a quarter is left for noise.
    for side in (64, 128):
        what = f"Flood for each cell, 255x255 against {side}x{side}"
        compare(what, floods[255], floods[side], "µs", 1.25)
    finish()
