"""Tables of what a stone would make along a line, worked out from the rule.

A side is what an empty cell sees along one ray, nearest first. It ends at a wall, or at a stone of
a second colour, beyond which neither player can build. So there are few sides, a line is a pair of
them, and a new stone turns one side into another by a look-up.
"""

from itertools import product

from boardgames.gomoku.engine import constants as c
from boardgames.support.memory import Memory

Side = tuple[int, ...]


def _seen(cells: Side) -> Side:
    """The part of a ray that matters. A fifth cell matters only if it could make a row too long."""
    colours = {c.BLACK, c.WHITE}
    for distance, cell in enumerate(cells):
        if cell != c.EMPTY:
            if cell not in colours:
                return cells[:distance]
            colours = {cell}
    return cells[:4] if cells[4:] == (c.EMPTY,) else cells


def _all_sides(reach: int) -> list[Side]:
    """Shortest first, so those that every rule has come first and in the same order."""
    rays = product((c.BLACK, c.WHITE, c.WALL, c.EMPTY), repeat=reach)
    return sorted({_seen(ray) for ray in rays}, key=lambda side: (len(side), side))


def _kind(one: int, other: int) -> int:
    return max(one, other) * (max(one, other) + 1) // 2 + min(one, other)


def _threat(shapes: list[int]) -> int:
    fours, threes = shapes.count(c.CLOSED_FOUR), shapes.count(c.OPEN_THREE)
    if c.FIVE_IN_ROW in shapes:
        return c.FIVE
    if c.OPEN_FOUR in shapes or fours > 1:
        return c.WINNING_FOUR
    if fours and threes:
        return c.FOUR_THREE
    if fours:
        return c.FOUR_PLUS if c.TWO in shapes or c.CLOSED_THREE in shapes else c.FOUR
    return (c.NO_THREAT, c.THREE, c.DOUBLE_THREE)[min(threes, 2)]


def _legality(shapes: list[int]) -> int:
    if c.FIVE_IN_ROW in shapes:
        return c.LEGAL
    if c.FOUL in shapes or shapes.count(c.CLOSED_FOUR) + shapes.count(c.OPEN_FOUR) > 1:
        return c.FORBIDDEN
    return c.DOUBTFUL if shapes.count(c.OPEN_THREE) > 1 else c.LEGAL


class Lines:
    """The tables for one rule. In `stoppers` and `makers`, bit `4 * side + distance` is a cell."""

    def __init__(self, exact_black: bool, exact_white: bool, renju: bool) -> None:
        self.renju = renju
        self.reach = 5 if exact_black or exact_white else 4
        self._memory = memory = Memory()
        self.after = memory.octets(128 * 16)  # By side, distance and the colour placed there.
        self.bare = memory.octets(5)  # The side without a stone, by the cells before the wall.
        self.shapes = memory.ints(c.LINES)  # Both colours', placed as in a cell's code.
        self.stoppers = memory.octets(2 * c.LINES)  # Where an enemy stone spoils the shape.
        self.makers = memory.octets(2 * c.LINES)  # Where a friendly one makes it a four.
        self.kinds = memory.shorts(c.LINES)
        self.opposites = memory.shorts(c.KINDS)  # The kind with the colours exchanged.
        self.threats = memory.octets(2 * c.COMBINATIONS)
        self.legality = memory.octets(c.COMBINATIONS)
        self._runs = memory.octets(2 * 128)
        self._vacant = memory.octets(128)
        self._list_sides()
        self._find_shapes(c.BLACK, exact_black)
        self._find_shapes(c.WHITE, exact_white)
        self._combine_shapes()

    def _list_sides(self) -> None:
        sides = _all_sides(self.reach)
        number = {side: index for index, side in enumerate(sides)}
        self._side_count = len(sides)
        for length in range(5):
            self.bare[length] = number[(c.EMPTY,) * length]
        for index, side in enumerate(sides):
            ray = (*side, c.EMPTY) if len(side) == 4 and self.reach == 5 else side
            for distance, colour in product(range(5), (c.BLACK, c.WHITE)):
                changed = side
                if ray[distance : distance + 1] == (c.EMPTY,):
                    changed = _seen((*ray[:distance], colour, *ray[distance + 1 :]))
                    self._vacant[index] |= 1 << distance
                self.after[16 * index + 2 * distance + colour] = number[changed]
                if side[: distance + 1] == (colour,) * (distance + 1):
                    self._runs[2 * index + colour] += 1
        near = [number[side[:4]] for side in sides]
        other_colour = (c.WHITE, c.BLACK, c.WALL, c.EMPTY)
        swapped = [number[tuple([other_colour[cell] for cell in side[:4]])] for side in sides]
        for one, other in product(range(len(sides)), repeat=2):
            kind = _kind(near[one], near[other])
            self.kinds[128 * one + other] = kind
            self.opposites[kind] = _kind(swapped[one], swapped[other])

    def _find_shapes(self, colour: int, exact: bool) -> None:
        """A four is a stone short of a five, a three of a four, and a two of an open three."""
        for missing in range(4):
            for one in range(self._side_count):
                for other in range(self._side_count):
                    line = 128 * one + other
                    if self._shape(line, colour) == c.NOTHING:
                        shape = self._judge(line, colour, exact, missing)
                        self.shapes[line] |= shape << (c.WHITE_SHAPES * colour)
        for one in range(self._side_count):
            for other in range(self._side_count):
                line = 128 * one + other
                for lesser in range(self._shape(line, colour)):
                    self.stoppers[2 * line + colour] |= self._turning(
                        line, 1 - colour, colour, lesser
                    )
                for four in range(c.CLOSED_FOUR, c.FIVE_IN_ROW):
                    self.makers[2 * line + colour] |= self._turning(line, colour, colour, four)

    def _judge(self, line: int, colour: int, exact: bool, missing: int) -> int:
        restricted = self.renju and colour == c.BLACK
        row = 1 + self._runs[2 * (line >> 7) + colour] + self._runs[2 * (line & 127) + colour]
        if missing == 0:
            if row == 5 or (row > 5 and not exact):
                return c.FIVE_IN_ROW
            return c.FOUL if row > 5 and restricted else c.NOTHING
        if missing == 1:
            fives = self._turning(line, colour, colour, c.FIVE_IN_ROW)
            if fives & (fives - 1) == 0:
                return c.CLOSED_FOUR if fives else c.NOTHING
            return c.FOUL if restricted and row != 4 else c.OPEN_FOUR
        if missing == 2:
            if self._turning(line, colour, colour, c.OPEN_FOUR):
                return c.OPEN_THREE
            return c.CLOSED_THREE if self._turning(line, colour, colour, c.CLOSED_FOUR) else 0
        return c.TWO if self._turning(line, colour, colour, c.OPEN_THREE) else c.NOTHING

    def _shape(self, line: int, colour: int) -> int:
        return self.shapes[line] >> (c.WHITE_SHAPES * colour) & 7

    def _turning(self, line: int, placed: int, colour: int, shape: int) -> int:
        """The cells on which a stone of the colour `placed` gives `colour` this shape."""
        cells = 0
        for half in range(2):
            side = line >> (7 * half) & 127
            for distance in range(4):
                if self._vacant[side] >> distance & 1:
                    change = side ^ self.after[16 * side + 2 * distance + placed]
                    if self._shape(line ^ change << (7 * half), colour) == shape:
                        cells |= 1 << (4 * half + distance)
        return cells

    def _combine_shapes(self) -> None:
        for code in range(c.COMBINATIONS):
            shapes = [code & 7, code >> 3 & 7, code >> 6 & 7, code >> 9]
            self.legality[code] = _legality(shapes) if self.renju else c.LEGAL
            self.threats[c.COMBINATIONS + code] = _threat(shapes)
            if self.legality[code] != c.FORBIDDEN:
                self.threats[code] = self.threats[c.COMBINATIONS + code]
