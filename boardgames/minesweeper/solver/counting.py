"""The chance of a mine in each unknown cell, over all layouts that fit the clues and the total."""

import cython

from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.minesweeper.solver.frontier import Frontier
from boardgames.minesweeper.solver.tally import Tally
from boardgames.minesweeper.solver.trellis import Trellis
from boardgames.support.memory import Memory

NO_TOTAL = -1


class LayoutCounter:
    """Counts each part, joins the parts with the cells that touch no clue, and works back.

    A count that needs more than `capacity` partial counts is given up, which bounds its time and
    memory. After one that succeeds, a chance is 0 or 1 exactly when the cell is proven.
    """

    def __init__(self, deducer: Deducer, capacity: int) -> None:
        self._deducer = deducer
        self._frontier = Frontier(deducer)
        self._memory = Memory()
        self._chances = self._memory.doubles(deducer.size)  # By box; 0 is for the inner cells.
        self._nodes = self._memory.ints(2 * deducer.size)
        self.impossible = False
        self.conflict = -1  # A clue involved, unless it is the total that cannot be met.
        self.inner = self._layouts = 0
        self.resize(capacity)

    def resize(self, capacity: int) -> None:
        self.capacity = capacity
        self._tally = Tally(capacity)
        self._trellis = Trellis(self._deducer, self._frontier, self._tally)

    def count(self, total: int, window: int) -> bool:
        """False if the position is `impossible`, or too hard. `window` is the `Frontier`'s."""
        with cython.nogil:
            return self.run(total, window)

    def run(self, total: int, window: int) -> bool:
        self.impossible = not self._deducer.use_all()
        self.conflict = self._deducer.conflict
        if self.impossible:
            return False
        self._frontier.build(window)
        self._trellis.clear()
        self._tally.used = 0
        self._layouts = self._tally.take(3)
        self.inner = self._deducer.hidden - self._deducer.settled - self._frontier.cell_count
        for part in range(self._frontier.part_count):
            start = self._frontier.part_end[part - 1] if part else 0
            self._nodes[part] = self._trellis.count_part(start, self._frontier.part_end[part])
            if self._nodes[part] < 0:
                self.conflict, self.impossible = self._trellis.conflict, self._trellis.conflict >= 0
                return False
        if total < 0:
            self._allow_any_total()
        elif not self._share_out(total - self._deducer.mines_found):
            return False
        for place in range(self._frontier.box_count - 1, -1, -1):
            self._chances[self._frontier.order[place]] = self._trellis.weigh_box(
                place, self._layouts + 1
            )
        return True

    @property
    def log2_layouts(self) -> float:
        """How many layouts there are, after a count with a total."""
        return self._tally.log2(self._layouts)

    @property
    def work(self) -> int:
        """What the last count cost, in steps of much the same length."""
        return self._tally.used + self._deducer.clue_count

    def chance(self, cell: int) -> float:
        if self._deducer.unknown[cell]:
            return self._chances[self._frontier.box_of[cell]]
        return self._deducer.mine[cell]

    def table(self) -> list[list[float | None]]:
        """The chances row by row, with `None` for an open cell."""
        deducer, rows = self._deducer, []
        for y in range(deducer.height):
            row: list[float | None] = []
            for cell in range(deducer.index(0, y), deducer.index(deducer.width, y)):
                row.append(self.chance(cell) if deducer.number[cell] < 0 else None)
            rows.append(row)
        return rows

    def lowest_chances(self, since: int) -> tuple[float, float]:
        """The two lowest, among the unknown cells and those settled after the first `since`."""
        deducer, frontier = self._deducer, self._frontier
        lowest = second = 1.0
        for at in range(since, deducer.settled):
            if not deducer.mine[deducer.trail[at]]:
                lowest, second = 0.0, lowest
        for box in range(frontier.box_count + 1):
            for _ in range(min(frontier.box_size[box] if box else self.inner, 2)):
                chance = self._chances[box]
                lowest, second = min(lowest, chance), min(second, max(lowest, chance))
        return lowest, second

    def settle_proven(self) -> None:
        """Tell the deducer of every cell that the last count proved."""
        whole = self.inner > 0 and (self._chances[0] == 0 or self._chances[0] == 1)
        for at in range(self._deducer.size if whole else self._frontier.cell_count):
            cell = at if whole else self._frontier.cells[at]
            chance = self.chance(cell)
            if self._deducer.unknown[cell] and (chance == 0 or chance == 1):
                self._deducer.settle(cell, chance == 1, -1, -1)

    def _allow_any_total(self) -> None:
        self._chances[0] = 0.5
        for part in range(self._frontier.part_count):
            node = self._nodes[part]
            for at in range(self._trellis.span(node), 2 * self._trellis.span(node)):
                self._tally.add(self._trellis.run[node] + at, 1, 0)

    def _share_out(self, mines: int) -> bool:
        """Tell each part in how many ways the rest of the board can hold the other mines.

        Parts are joined two at a time into a tree, which keeps far fewer runs than a row would.
        """
        parts = count = self._frontier.part_count
        if parts == 0:
            self._nodes[0] = self._trellis.new_state(0, 0)
            self._tally.add(self._trellis.run[self._nodes[0]], 1, 0)
            count = 1
        for pair in range(parts - 1):
            self._nodes[count] = self._join(self._nodes[2 * pair], self._nodes[2 * pair + 1])
            if self._nodes[count] < 0:
                return False
            count += 1
        if not self._fill_inner(self._nodes[count - 1], mines):
            return False
        for pair in range(parts - 2, -1, -1):
            one, other = self._nodes[2 * pair], self._nodes[2 * pair + 1]
            self._hand_down(self._nodes[parts + pair], one, other)
            self._hand_down(self._nodes[parts + pair], other, one)
        return True

    def _join(self, one: int, other: int) -> int:
        low, high = (
            self._trellis.low[one] + self._trellis.low[other],
            self._trellis.high[one] + self._trellis.high[other],
        )
        both = self._trellis.new_state(low, high)
        for at in range(self._trellis.span(one) if both >= 0 else 0):
            value, power = (
                self._tally.value[self._trellis.run[one] + at],
                self._tally.power[self._trellis.run[one] + at],
            )
            span = self._trellis.span(other)
            self._tally.add_run(
                self._trellis.run[both] + at, self._trellis.run[other], span, value, power
            )
        return both

    def _hand_down(self, both: int, one: int, other: int) -> None:
        finish = self._trellis.run[both] + self._trellis.span(both)
        for at in range(self._trellis.span(one)):
            target = self._trellis.run[one] + self._trellis.span(one) + at
            span = self._trellis.span(other)
            self._tally.add_products(target, self._trellis.run[other], finish + at, span, 1)

    def _fill_inner(self, root: int, mines: int) -> bool:
        """The mines that the parts leave over lie anywhere among the inner cells."""
        inner, sums = self.inner, self._layouts + 1
        most = min(inner, mines - self._trellis.low[root])
        ways = self._tally.take(max(most, 0) + 1)
        if ways < 0:
            return False
        self._tally.add(ways, 1, 0)
        for left in range(most):
            value = self._tally.value[ways + left] * (inner - left) / (left + 1)
            self._tally.add(ways + left + 1, value, self._tally.power[ways + left])
        for left in range(max(0, mines - self._trellis.high[root]), most + 1):
            reach = self._trellis.run[root] + mines - left - self._trellis.low[root]
            self._tally.add_run(reach + self._trellis.span(root), ways + left, 1, 1, 0)
            self._tally.add_products(self._layouts, reach, ways + left, 1, 1)
            self._tally.add_products(sums, reach, ways + left, 1, left)
            self._tally.add_products(sums + 1, reach, ways + left, 1, inner - left)
        self._chances[0] = self._tally.share(sums, sums + 1)
        self.impossible = self._tally.value[self._layouts] == 0
        return not self.impossible
