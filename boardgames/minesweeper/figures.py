"""The figures by which players compare games: 3BV, its rate, and efficiency."""

import re
from collections.abc import Iterable

from boardgames.core.grid import Point, Size


def bbbv(size: Size, layout: Iterable[Point]) -> int:
    """The board's 3BV, the fewest clicks that clear it without chording.

    That is one for each opening, and one for each number that borders none. Each row is the bits
    of one integer, so that even the largest board takes only milliseconds.
    """
    whole = (1 << size.width) - 1
    mines = [0] * size.height
    for x, y in layout:
        mines[y] |= 1 << x
    zeros = [whole & ~near for near in _with_neighbours(mines)]
    flooded = _with_neighbours(zeros)
    lone = (whole & ~mine & ~open_ for mine, open_ in zip(mines, flooded, strict=True))
    return _count_areas(zeros, size.width) + sum(row.bit_count() for row in lone)


def bbbv_per_second(bbbv: int, ms: int) -> float | None:
    """`None` for a game that its first click won, which took no time."""
    return 1000 * bbbv / ms if ms else None


def efficiency(bbbv: int, clicks: int) -> float | None:
    """3BV for each click, wasted ones too. Chording can take it above 1."""
    return bbbv / clicks if clicks else None


def _with_neighbours(rows: list[int]) -> list[int]:
    wide = [0, *(row | row << 1 | row >> 1 for row in rows), 0]
    return [wide[y] | wide[y + 1] | wide[y + 2] for y in range(len(rows))]


def _count_areas(rows: list[int], width: int) -> int:
    """How many areas the set bits form, corners joining too: a union-find over their runs."""
    parents: list[int] = []

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    above: list[tuple[int, int, int]] = []
    for row in rows:
        runs, first = [], 0
        for match in re.finditer("1+", f"{row:0{width}b}"):
            (start, end), run = match.span(), len(parents)
            parents.append(run)
            runs.append((start, end, run))
            while first < len(above) and above[first][1] < start:
                first += 1
            for other_start, _, other in above[first:]:
                if other_start > end:
                    break
                parents[root(other)] = run
        above = runs
    return sum(run == parent for run, parent in enumerate(parents))
