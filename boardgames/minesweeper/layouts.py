"""Where the mines fall."""

from random import Random

from boardgames.grid import Point
from boardgames.minesweeper.setup import Setup


def random_layout(setup: Setup, start: Point) -> frozenset[Point]:
    """Spread the mines evenly over all cells but `start`, and its opening where there is room."""
    size = setup.size
    spared = {start}
    if setup.opening:
        around = {start, *size.neighbours(*start)}
        if setup.mines <= size.area - len(around):
            spared = around

    # A Fisher-Yates shuffle, stopped early. Of Random's methods, only random() promises the
    # same numbers from a seed in every Python version.
    chance = Random(setup.seed)
    deck = list(range(size.area))
    mines: set[Point] = set()
    while len(mines) < setup.mines:
        drawn = int(chance.random() * len(deck))
        deck[drawn], deck[-1] = deck[-1], deck[drawn]
        y, x = divmod(deck.pop(), size.width)
        if (x, y) not in spared:
            mines.add((x, y))
    return frozenset(mines)
