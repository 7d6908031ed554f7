"""The figures by which players compare games: 3BV, its rate, and efficiency."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from boardgames.core.grid import Point, Size


class _Run(NamedTuple):
    """Set bits side by side in one row, from `start` up to `end`, and their union-find node."""

    start: int
    end: int
    node: int


def bbbv(size: Size, layout: Iterable[Point]) -> int:
    """The board's 3BV, the fewest clicks that clear it without chording.

    That is one for each opening, and one for each number that borders none. Each row is the bits
    of one integer, so that even the largest board takes only milliseconds.
    """
    full_row = (1 << size.width) - 1
    mines = [0] * size.height
    for x, y in layout:
        mines[y] |= 1 << x
    zeros = [full_row & ~near for near in _with_neighbours(mines)]
    flooded = _with_neighbours(zeros)
    isolated = (full_row & ~(mined | opened) for mined, opened in zip(mines, flooded, strict=True))
    return _count_components(zeros, size.width) + sum(row.bit_count() for row in isolated)


def bbbv_per_second(bbbv: int, ms: int) -> float | None:
    """A game's speed, 3BV/s. `None` for one that its first click won, which took no time."""
    return 1000 * bbbv / ms if ms else None


def efficiency(bbbv: int, clicks: int) -> float | None:
    """A game's 3BV for each click, wasted ones too. Chording can take it above 1."""
    return bbbv / clicks if clicks else None


def _with_neighbours(rows: list[int]) -> list[int]:
    """Rows of bits, with each set bit spread to its eight neighbours."""
    wide = [0, *(row | row << 1 | row >> 1 for row in rows), 0]
    return [wide[y] | wide[y + 1] | wide[y + 2] for y in range(len(rows))]


def _count_components(rows: list[int], width: int) -> int:
    """How many components the set bits form, corners joining too: a union-find over their runs."""
    parents: list[int] = []

    def root(node: int) -> int:
        while parents[node] != node:
            parents[node] = parents[parents[node]]
            node = parents[node]
        return node

    runs_above: list[_Run] = []
    for row in rows:
        runs = []
        first_in_reach = 0
        for match in re.finditer("1+", f"{row:0{width}b}"):
            start, end = match.span()
            node = len(parents)
            parents.append(node)
            runs.append(_Run(start, end, node))
            while first_in_reach < len(runs_above) and runs_above[first_in_reach].end < start:
                first_in_reach += 1
            for above in runs_above[first_in_reach:]:
                if above.start > end:
                    break
                parents[root(above.node)] = node
        runs_above = runs
    return sum(node == parent for node, parent in enumerate(parents))
