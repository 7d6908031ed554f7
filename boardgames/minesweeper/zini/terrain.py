"""A layout as the searches for few clicks see it.

A board's 3BV counts its *units*: each opening, and each number that borders none. The board is
clear when all are solved. A unit goes by one of its cells.
"""

from boardgames.support.memory import Memory

NONE = 0  # This cell lies in the padding.


class Terrain:
    """The units of a layout, and those within reach of a chord on each number.

    A cell is an index into a flat, padded grid that runs column by column, the order in which ZiNi
    breaks its ties. A chord reaches at most nine units, which begin at `reach[9 * cell]`.
    """

    def __init__(self, width: int, height: int, layout: frozenset[tuple[int, int]]) -> None:
        self.width, self.height = width, height
        self.stride = height + 2
        self.size = size = (width + 2) * self.stride
        self._memory = memory = Memory()
        self.offsets = memory.ints(8)
        direction = 0
        for dx in range(-1, 2):
            for dy in range(-1, 2):
                if dx != 0 or dy != 0:
                    self.offsets[direction] = dx * self.stride + dy
                    direction += 1

        # By cell.
        self.is_mine = memory.ints(size)
        self.is_safe = memory.ints(size)
        self.number = memory.ints(size)  # 0 also for a mine and for the padding.
        self.unit = memory.ints(size)  # NONE also for a number that borders an opening.
        self.reach = memory.ints(9 * size)
        self.reach_count = memory.ints(size)

        # By opening: where in `borders` its numbers lie. No number borders more than two.
        self.borders = memory.ints(2 * size)
        self.border_start = memory.ints(size)
        self.border_end = memory.ints(size)
        self._border_count = 0
        self._last_bordered = memory.ints(size)
        self._queue = memory.ints(size)

        for x, y in layout:
            self.is_mine[self.index(x, y)] = True
        self._count_numbers()
        self._find_units()
        for cell in range(size):
            if self.number[cell]:
                self._list_reach(cell)

    def index(self, x: int, y: int) -> int:
        """The cell at a point of the board."""
        return (x + 1) * self.stride + y + 1

    def point(self, cell: int) -> tuple[int, int]:
        """The `x, y` of a cell."""
        return cell // self.stride - 1, cell % self.stride - 1

    def unit_at(self, x: int, y: int) -> int:
        """The unit that a point is part of, or `NONE`. An opening is made of its zeros."""
        return self.unit[self.index(x, y)]

    def is_opening(self, unit: int) -> bool:
        """Whether a unit is an opening, and not a lone number."""
        return self.number[unit] == 0

    def _count_numbers(self) -> None:
        for x in range(self.width):
            for cell in range(self.index(x, 0), self.index(x, self.height)):
                if not self.is_mine[cell]:
                    self.is_safe[cell] = True
                    for direction in range(8):
                        self.number[cell] += self.is_mine[cell + self.offsets[direction]]

    def _find_units(self) -> None:
        for cell in range(self.size):
            if self.is_safe[cell] and self.number[cell] == 0 and self.unit[cell] == NONE:
                self._flood(cell)
        for cell in range(self.size):
            if self.number[cell] and self._last_bordered[cell] == NONE:
                self.unit[cell] = cell

    def _flood(self, opening: int) -> None:
        self.border_start[opening] = self._border_count
        self.unit[opening] = self._queue[0] = opening
        head, tail = 0, 1
        while head < tail:
            for direction in range(8):
                cell = self._queue[head] + self.offsets[direction]
                if self.number[cell]:
                    if self._last_bordered[cell] != opening:
                        self._last_bordered[cell] = opening
                        self.borders[self._border_count] = cell
                        self._border_count += 1
                elif self.is_safe[cell] and self.unit[cell] == NONE:
                    self.unit[cell] = opening
                    self._queue[tail] = cell
                    tail += 1
            head += 1
        self.border_end[opening] = self._border_count

    def _list_reach(self, cell: int) -> None:
        self._add_to_reach(cell, self.unit[cell])
        for direction in range(8):
            self._add_to_reach(cell, self.unit[cell + self.offsets[direction]])

    def _add_to_reach(self, cell: int, unit: int) -> None:
        start = 9 * cell
        for index in range(self.reach_count[cell]):
            if self.reach[start + index] == unit:
                return
        if unit != NONE:
            self.reach[start + self.reach_count[cell]] = unit
            self.reach_count[cell] += 1
