"""Where the mines fall, and how that is written down."""

from collections.abc import Iterable
from random import Random

from boardgames.core.grid import Point, Size
from boardgames.minesweeper.setup import Setup
from boardgames.support.progress import Progress, unwatched


def make_layout(setup: Setup, start: Point, progress: Progress = unwatched) -> frozenset[Point]:
    """Choose where the mines lie, given the first click.

    Raises `NoBoardError` if the set-up asks for a board that needs no guess, and none is found.
    """
    setup.size.require_point(*start)
    if setup.no_guess is None:
        return _random_layout(setup, start)
    # Imported here, so that a game can be played without loading the solver.
    from boardgames.minesweeper.solver.no_guess import no_guess_layout

    return no_guess_layout(setup, start, progress)


def _random_layout(setup: Setup, start: Point) -> frozenset[Point]:
    """Spread the mines evenly over all cells but `start`, and its opening where there is room."""
    size = setup.size
    spared = {start}
    if setup.opening:
        around = {start, *size.neighbours(*start)}
        if setup.mines <= size.area - len(around):
            spared = around

    # A Fisher-Yates shuffle, stopped early. Of Random's methods, only random() promises the
    # same numbers from a seed in every Python version.
    generator = Random(setup.seed)
    deck = list(range(size.area))
    mines: set[Point] = set()
    while len(mines) < setup.mines:
        drawn = int(generator.random() * len(deck))
        deck[drawn], deck[-1] = deck[-1], deck[drawn]
        y, x = divmod(deck.pop(), size.width)
        if (x, y) not in spared:
            mines.add((x, y))
    return frozenset(mines)


def layout_rows(size: Size, layout: Iterable[Point]) -> list[str]:
    """A layout as text: `*` is a mine, and `.` is none."""
    rows = [["."] * size.width for _ in range(size.height)]
    for x, y in layout:
        rows[y][x] = "*"
    return ["".join(row) for row in rows]


def layout_from_rows(rows: Iterable[str]) -> frozenset[Point]:
    """Read a layout from the text that `layout_rows` writes."""
    return frozenset(
        (x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == "*"
    )
