"""Look-up tables of what a stone would make along a line, worked out from the rule.

A *side* is what an empty cell sees along one ray, nearest first. It ends at a wall, or at a stone
of a second colour, beyond which neither player can build. So there are fewer than 128 sides, a
*line* is a pair of them, and a new stone turns one side into another by a look-up.

Each line has a *shape* for each colour. For a black stone (X) on the cell `*`:

    . . X X * X X . .    five in a row
    . . . X * X X . .    open four: two cells would then make five
    . . O X * X X . .    closed four: one cell would
    . . . X * X . . .    open three: one more stone can make an open four

No shape is written out. Fives are counted, and each lesser shape is a stone short of a greater one.
"""

from itertools import product
from typing import NamedTuple

from boardgames.gomoku.engine import constants as c
from boardgames.support.memory import Memory

Side = tuple[int, ...]


class Pattern(NamedTuple):
    """What the network knows of a line: its eight nearest cells, and its shapes under the rule.

    `cells` has the same number under every rule. `swapped_cells` has the colours exchanged.
    """

    cells: int
    swapped_cells: int
    black_shape: int
    white_shape: int


def _side_of(ray: Side) -> Side:
    """The part of a ray that matters. A fifth cell matters only if it could make a row too long."""
    colours = {c.BLACK, c.WHITE}
    for distance, cell in enumerate(ray):
        if cell != c.EMPTY:
            if cell not in colours:
                return ray[:distance]
            colours = {cell}
    return ray[: c.SIDE_LENGTH] if ray[c.SIDE_LENGTH :] == (c.EMPTY,) else ray


def _all_sides(reach: int) -> list[Side]:
    """Shortest first, so those that every rule has come first and in the same order."""
    rays = product((c.BLACK, c.WHITE, c.WALL, c.EMPTY), repeat=reach)
    return sorted({_side_of(ray) for ray in rays}, key=lambda side: (len(side), side))


def _with_colours_swapped(side: Side) -> Side:
    return tuple([cell if cell == c.EMPTY else 1 - cell for cell in side])


def _pair(one: int, other: int) -> int:
    """The number of an unordered pair of sides, so that a line and its mirror image share it."""
    greater = max(one, other)
    return greater * (greater + 1) // 2 + min(one, other)


def _threat(shapes: list[int]) -> int:
    fours = shapes.count(c.CLOSED_FOUR)
    threes = shapes.count(c.OPEN_THREE)
    if c.FIVE_IN_ROW in shapes:
        return c.FIVE
    if c.OPEN_FOUR in shapes or fours > 1:
        return c.WINNING_FOUR
    if fours and threes:
        return c.FOUR_THREE
    if fours:
        return c.FOUR_PLUS if c.TWO in shapes or c.CLOSED_THREE in shapes else c.FOUR
    if threes > 1:
        return c.DOUBLE_THREE
    return c.THREE if threes else c.NO_THREAT


def _renju_legality(shapes: list[int]) -> int:
    if c.FIVE_IN_ROW in shapes:
        return c.LEGAL
    if c.FOUL in shapes or shapes.count(c.CLOSED_FOUR) + shapes.count(c.OPEN_FOUR) > 1:
        return c.FORBIDDEN
    return c.MAYBE_DOUBLE_THREE if shapes.count(c.OPEN_THREE) > 1 else c.LEGAL


class Lines:
    """The look-up tables for one rule. They never change, so all boards of that rule share them.

    A colour is *exact* if six in a row win nothing for it. In a set of a line's cells, such as
    `blocks` holds, a cell is bit `SIDE_LENGTH * half + distance`, with distances from 0.
    """

    def __init__(self, exact_black: bool, exact_white: bool, renju: bool) -> None:
        self.renju = renju
        self.reach = c.LONG_SIDE_LENGTH if exact_black or exact_white else c.SIDE_LENGTH
        self._memory = memory = Memory()
        # By side, and the distance and colour of a new stone on it.
        self.next_side = memory.octets(c.SIDES * c.SIDE_CHANGES)
        # By the number of cells before the wall.
        self.empty_side = memory.octets(c.SIDE_LENGTH + 1)
        # By line: both colours' shapes, placed as for direction 0 in a cell's code.
        self.shapes = memory.ints(c.LINES)
        # By line and colour: the cells on which an enemy stone spoils the shape,
        self.blocks = memory.octets(2 * c.LINES)
        # and those on which a friendly one makes it a four.
        self.four_makers = memory.octets(2 * c.LINES)
        self.pattern_numbers = memory.shorts(c.LINES)  # By line: its index in `patterns`.
        self.threats = memory.octets(2 * c.COMBINATIONS)  # By colour and combination.
        self.legality = memory.octets(c.COMBINATIONS)
        self._runs = memory.octets(2 * c.SIDES)  # By side and colour: the stones it starts with.
        self._vacant = memory.octets(c.SIDES)  # By side: a bit for each empty cell.

        sides = _all_sides(self.reach)
        numbers = {side: number for number, side in enumerate(sides)}
        self._side_count = len(sides)
        self._tabulate_sides(numbers)
        self._find_shapes(c.BLACK, exact_black)
        self._find_shapes(c.WHITE, exact_white)
        self._find_key_cells(c.BLACK)
        self._find_key_cells(c.WHITE)
        self._combine_shapes()
        self.patterns = self._tabulate_patterns(numbers)

    def _tabulate_sides(self, numbers: dict[Side, int]) -> None:
        for length in range(c.SIDE_LENGTH + 1):
            self.empty_side[length] = numbers[(c.EMPTY,) * length]
        for side, number in numbers.items():
            ray = side
            if len(side) == c.SIDE_LENGTH and self.reach == c.LONG_SIDE_LENGTH:
                ray = (*side, c.EMPTY)  # `_side_of` leaves out an empty fifth cell.
            for distance, colour in product(range(c.LONG_SIDE_LENGTH), (c.BLACK, c.WHITE)):
                changed = side
                if distance < len(ray) and ray[distance] == c.EMPTY:
                    changed = _side_of((*ray[:distance], colour, *ray[distance + 1 :]))
                    self._vacant[number] |= 1 << distance
                self.next_side[c.SIDE_CHANGES * number + 2 * distance + colour] = numbers[changed]
                if side[: distance + 1] == (colour,) * (distance + 1):
                    self._runs[2 * number + colour] += 1

    def _tabulate_patterns(self, numbers: dict[Side, int]) -> list[Pattern]:
        seen = [numbers[side[: c.SIDE_LENGTH]] for side in numbers]
        swapped = [numbers[_with_colours_swapped(side[: c.SIDE_LENGTH])] for side in numbers]
        found: dict[Pattern, int] = {}
        for one in range(self._side_count):
            for other in range(one + 1):
                line, mirrored = c.SIDES * one + other, c.SIDES * other + one
                pattern = Pattern(
                    _pair(seen[one], seen[other]),
                    _pair(swapped[one], swapped[other]),
                    self._shape(line, c.BLACK),
                    self._shape(line, c.WHITE),
                )
                number = found.setdefault(pattern, len(found))
                self.pattern_numbers[line] = self.pattern_numbers[mirrored] = number
        return list(found)

    def _find_shapes(self, colour: int, exact: bool) -> None:
        """Fives first, and then fours, threes and twos, as each pass builds on the one before."""
        for missing in range(4):
            for one in range(self._side_count):
                for other in range(self._side_count):
                    line = c.SIDES * one + other
                    if self._shape(line, colour) == c.NOTHING:
                        shape = self._classify(line, colour, exact, missing)
                        self.shapes[line] |= shape << (c.COMBINATION_BITS * colour)

    def _find_key_cells(self, colour: int) -> None:
        for one in range(self._side_count):
            for other in range(self._side_count):
                line = c.SIDES * one + other
                index = 2 * line + colour
                for lesser in range(self._shape(line, colour)):
                    self.blocks[index] |= self._cells_giving(line, 1 - colour, colour, lesser)
                for four in range(c.CLOSED_FOUR, c.OPEN_FOUR + 1):
                    self.four_makers[index] |= self._cells_giving(line, colour, colour, four)

    def _classify(self, line: int, colour: int, exact: bool, missing: int) -> int:
        """The line's shape if that is `missing` stones short of a five, or else `NOTHING`."""
        restricted = self.renju and colour == c.BLACK
        one, other = line >> c.SIDE_BITS, line & c.SIDE_MASK
        row = self._runs[2 * one + colour] + 1 + self._runs[2 * other + colour]
        if missing == 0:
            if row == 5 or (row > 5 and not exact):
                return c.FIVE_IN_ROW
            return c.FOUL if row > 5 and restricted else c.NOTHING
        if missing == 1:
            fives = self._cells_giving(line, colour, colour, c.FIVE_IN_ROW)
            if fives == 0:
                return c.NOTHING
            if fives & (fives - 1) == 0:  # Only one bit is set.
                return c.CLOSED_FOUR
            # Two ways to five without four in a row, as in X.X*X.X, are two fours.
            return c.FOUL if restricted and row != 4 else c.OPEN_FOUR
        if missing == 2:
            if self._cells_giving(line, colour, colour, c.OPEN_FOUR):
                return c.OPEN_THREE
            if self._cells_giving(line, colour, colour, c.CLOSED_FOUR):
                return c.CLOSED_THREE
            return c.NOTHING
        return c.TWO if self._cells_giving(line, colour, colour, c.OPEN_THREE) else c.NOTHING

    def _shape(self, line: int, colour: int) -> int:
        return (self.shapes[line] >> (c.COMBINATION_BITS * colour)) & c.FIELD_MASK

    def _cells_giving(self, line: int, placed: int, colour: int, shape: int) -> int:
        """The set of cells on which a stone of the colour `placed` gives `colour` this shape."""
        cells = 0
        for half in range(2):
            shift = c.SIDE_BITS * half
            side = (line >> shift) & c.SIDE_MASK
            for distance in range(c.SIDE_LENGTH):
                if (self._vacant[side] >> distance) & 1:
                    change = side ^ self.next_side[c.SIDE_CHANGES * side + 2 * distance + placed]
                    if self._shape(line ^ (change << shift), colour) == shape:
                        cells |= 1 << (c.SIDE_LENGTH * half + distance)
        return cells

    def _combine_shapes(self) -> None:
        for combination in range(c.COMBINATIONS):
            shapes = [
                (combination >> (c.FIELD_BITS * direction)) & c.FIELD_MASK
                for direction in range(c.DIRECTIONS)
            ]
            threat = _threat(shapes)
            legality = _renju_legality(shapes) if self.renju else c.LEGAL
            self.legality[combination] = legality
            self.threats[combination] = c.NO_THREAT if legality == c.FORBIDDEN else threat
            self.threats[c.COMBINATIONS + combination] = threat
