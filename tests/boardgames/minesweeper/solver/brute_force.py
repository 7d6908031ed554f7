"""The solver's oracle: it lists every layout, and shares no code with the solver."""

from functools import cache
from itertools import combinations, product
from random import Random

from hypothesis import strategies

from boardgames.minesweeper import Position


def around(rows, x, y):
    steps = ((x + dx, y + dy) for dx, dy in product((-1, 0, 1), repeat=2) if dx or dy)
    return {(x, y) for x, y in steps if 0 <= y < len(rows) and 0 <= x < len(rows[0])}


def cells_of(rows, faces):
    return [(x, y) for y, row in enumerate(rows) for x, face in enumerate(row) if face in faces]


def layouts(position, clues=None, *, total=True):
    """Those that fit some of the numbers. Without the total, only cells beside them are laid."""
    rows = position.rows
    clues = cells_of(rows, "012345678") if clues is None else clues
    needs = [(around(rows, x, y), int(rows[y][x])) for x, y in clues]
    hidden = cells_of(rows, "HF")
    if not total:
        hidden = [cell for cell in hidden if any(cell in near for near, _ in needs)]
    counts = [position.mines] if total else range(len(hidden) + 1)
    every = (frozenset(mines) for count in counts for mines in combinations(hidden, count))
    return [mines for mines in every if all(len(mines & near) == number for near, number in needs)]


def proves(position, clues, cell, *, total, is_mine=False):
    if not (total or any(cell in around(position.rows, *clue) for clue in clues)):
        return False
    return all((cell in mines) == is_mine for mines in layouts(position, clues, total=total))


def wins_after(position, cell):
    """In how many layouts the best play wins, having opened this cell."""
    hidden = cells_of(position.rows, "HF")

    def outcomes(possible, opened):
        groups = {}
        for mines in possible:
            if opened not in mines:
                groups.setdefault(len(mines & around(position.rows, *opened)), []).append(mines)
        return [frozenset(group) for group in groups.values()]

    @cache
    def best(possible):
        splits = (outcomes(possible, opened) for opened in hidden)
        return max([1] + [sum(map(best, groups)) for groups in splits if possible not in groups])

    return sum(map(best, outcomes(layouts(position), cell)))


def random_position(seed, most_hidden=13):
    chance = Random(seed)
    width, height = chance.randint(2, 6), chance.randint(2, 5)
    cells = list(product(range(width), range(height)))
    hidden = chance.sample(cells, chance.randint(2, min(most_hidden, len(cells))))
    mines = set(hidden[: chance.randint(1, max(1, 2 * len(hidden) // 3))])
    blank = ["H" * width] * height
    faces = {cell: str(len(mines & around(blank, *cell))) for cell in cells}
    faces |= {cell: chance.choice("HHHHF") for cell in hidden}
    rows = ("".join(faces[x, y] for x in range(width)) for y in range(height))
    return Position(len(mines), tuple(rows))


positions = strategies.integers(0, 10**9).map(random_position)
