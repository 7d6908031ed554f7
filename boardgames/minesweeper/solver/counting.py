"""The chance of a mine in each unknown cell, over all layouts that fit the clues and the total.

1. The trellis counts each component's layouts, by their number of mines.
2. These counts are convolved, two at a time, into one for the whole frontier.
3. The mines that are left over lie anywhere in the interior, the unknown cells that touch no
   clue. With n such cells and k mines left, a layout of the frontier counts C(n, k) times.
4. Those weights are passed back down to each component, and on through the trellis to each box.

Say that the frontier has 15 layouts with 2 mines and 50 with 3, on a board with 4 mines and 10
interior cells. Then there are 15 * C(10, 2) + 50 * C(10, 1) = 1175 layouts in all.
"""

from array import array

import cython

from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.minesweeper.solver.frontier import Frontier
from boardgames.minesweeper.solver.tally import Tally
from boardgames.minesweeper.solver.trellis import Trellis
from boardgames.support.memory import Memory

NO_TOTAL = -1  # As a total: count as if any number of mines would do.
NO_WINDOW = 0  # As a window: count exactly, with every clue.
NO_CLUE = -1
OPEN = -1.0  # In place of a chance.
INTERIOR = 0  # The box of every cell that is not on the frontier.


class LayoutCounter:
    """Counts the layouts that fit a deducer's clues, and gives each cell's chance of a mine.

    A count that needs more than `capacity` weights is given up, which bounds its time and memory.
    After one that succeeds, a chance is 0 or 1 exactly when the cell is proven.
    """

    def __init__(self, deducer: Deducer, capacity: int) -> None:
        self._deducer = deducer
        self._frontier = Frontier(deducer)
        self._memory = Memory()
        self._chances = self._memory.doubles(deducer.size)  # By box.
        # A binary tree of states. The components' final states come first, and the node that
        # follows them by `pair` joins the nodes `2 * pair` and `2 * pair + 1`.
        self._tree = self._memory.ints(2 * deducer.size)
        self._interior_size = 0
        self._layouts = self._mine_weight = self._safe_weight = 0  # Weights in the tally.
        self.impossible = False
        self.conflict = NO_CLUE  # A clue involved, unless it is the total that cannot be met.
        self.resize(capacity)

    def resize(self, capacity: int) -> None:
        """Make room for so many weights in the counts that follow."""
        self.capacity = capacity
        self._tally = Tally(capacity)
        self._trellis = Trellis(self._deducer, self._frontier, self._tally)

    def count(self, total: int, window: int) -> bool:
        """Count the layouts with `total` mines. False if that is `impossible`, or too hard.

        `window` is that of `Frontier.build`. Other threads can run meanwhile.
        """
        with cython.nogil:
            return self.count_nogil(total, window)

    def count_nogil(self, total: int, window: int) -> bool:
        """`count`, for compiled code that has already released the GIL."""
        self.impossible = not self._deducer.propagate()
        self.conflict = self._deducer.conflict
        if self.impossible:
            return False
        self._frontier.build(window)
        unknown_count = self._deducer.hidden_count - self._deducer.settled_count
        self._interior_size = unknown_count - self._frontier.cell_count
        self._trellis.clear()
        self._tally.used = 0
        self._layouts = self._tally.allocate(1)
        self._mine_weight = self._tally.allocate(1)
        self._safe_weight = self._tally.allocate(1)

        if not self._count_components():
            return False
        if total < 0:
            self._allow_any_total()
        elif not self._apply_total(total - self._deducer.mines_found):
            return False
        for layer in range(self._frontier.box_count - 1, -1, -1):
            chance = self._trellis.backward_step(layer, self._mine_weight, self._safe_weight)
            self._chances[self._frontier.order[layer]] = chance
        return True

    @property
    def deducer(self) -> Deducer:
        """The deducer whose layouts it counts."""
        return self._deducer

    @property
    def log2_layouts(self) -> float:
        """The binary logarithm of the number of layouts, after a count with a total."""
        return self._tally.log2(self._layouts)

    @property
    def work(self) -> int:
        """What the last count cost, in steps of much the same length."""
        return self._tally.used + self._deducer.clue_count

    def chance(self, cell: int) -> float:
        """The chance that a cell holds a mine, by the last count."""
        if self._deducer.unknown[cell]:
            return self._chances[self._frontier.box_of[cell]]
        return self._deducer.mine[cell]

    def fill(self, chances: "array[float]") -> None:
        """Write every cell's chance into an array, row after row, with `OPEN` for an open cell."""
        deducer = self._deducer
        open_cell = OPEN
        for y in range(deducer.height):
            for x in range(deducer.width):
                cell = deducer.index(x, y)
                chance = self.chance(cell) if deducer.number[cell] < 0 else open_cell
                chances[y * deducer.width + x] = chance

    def cells_with(self, chances: "array[float]", wanted: float) -> list[tuple[int, int]]:
        """The points that have a chance in an array that was filled, in reading order."""
        width = self._deducer.width
        points = []
        for index in range(width * self._deducer.height):
            if chances[index] == wanted:
                points.append((index % width, index // width))
        return points

    def frontier_cells(self) -> list[int]:
        """The cells that were on the frontier in the last count."""
        return [self._frontier.cells[index] for index in range(self._frontier.cell_count)]

    def lowest_chances(self, since: int) -> tuple[float, float]:
        """The two lowest chances among the unknown cells, and the trail from step `since` on."""
        deducer = self._deducer
        lowest = second = 1.0
        for step in range(since, deducer.settled_count):
            if not deducer.mine[deducer.trail[step]]:
                second = lowest
                lowest = 0.0
        for box in range(self._frontier.box_count + 1):
            size = self._interior_size if box == INTERIOR else self._frontier.box_size[box]
            chance = self._chances[box]
            for _ in range(min(size, 2)):
                second = min(second, max(lowest, chance))
                lowest = min(lowest, chance)
        return lowest, second

    def settle_proven(self) -> None:
        """Tell the deducer of every cell that the last count proved."""
        if self._interior_size > 0 and _is_certain(self._chances[INTERIOR]):
            for cell in range(self._deducer.size):
                self._settle_if_proven(cell)
        else:
            for index in range(self._frontier.cell_count):
                self._settle_if_proven(self._frontier.cells[index])

    def _settle_if_proven(self, cell: int) -> None:
        chance = self.chance(cell)
        if self._deducer.unknown[cell] and _is_certain(chance):
            self._deducer.assume(cell, chance == 1)

    def _count_components(self) -> bool:
        start = 0
        for component in range(self._frontier.component_count):
            end = self._frontier.component_end[component]
            self._tree[component] = self._trellis.forward_pass(start, end)
            if self._tree[component] < 0:
                self.conflict = self._trellis.conflict
                self.impossible = self.conflict >= 0
                return False
            start = end
        return True

    def _allow_any_total(self) -> None:
        """Begin each backward pass with the same weight for every number of mines."""
        self._chances[INTERIOR] = 0.5
        for component in range(self._frontier.component_count):
            state = self._tree[component]
            for index in range(self._trellis.span(state)):
                self._tally.add(self._trellis.backward(state) + index, 1, 0)

    def _apply_total(self, mines: int) -> bool:
        """Begin each backward pass with the ways in which the rest of the board holds the rest.

        Components are joined into a tree, which needs far fewer weights than a chain would.
        """
        leaves = self._frontier.component_count
        if leaves == 0:
            return self._fill_interior(self._trellis.new_start_state(), mines)
        for pair in range(leaves - 1):
            parent = self._convolve(self._tree[2 * pair], self._tree[2 * pair + 1])
            if parent < 0:
                return False
            self._tree[leaves + pair] = parent
        root = self._tree[2 * leaves - 2]
        if not self._fill_interior(root, mines):
            return False
        for pair in range(leaves - 2, -1, -1):
            parent = self._tree[leaves + pair]
            left, right = self._tree[2 * pair], self._tree[2 * pair + 1]
            self._pass_down(parent, left, right)
            self._pass_down(parent, right, left)
        return True

    def _convolve(self, left: int, right: int) -> int:
        """A state that counts the layouts of two states together. Negative if there is no room."""
        parent = self._trellis.new_state(
            self._trellis.min_mines[left] + self._trellis.min_mines[right],
            self._trellis.max_mines[left] + self._trellis.max_mines[right],
        )
        if parent < 0:
            return parent
        for index in range(self._trellis.span(left)):
            weight = self._trellis.forward[left] + index
            self._tally.add_scaled(
                self._trellis.forward[parent] + index,
                self._trellis.forward[right],
                self._trellis.span(right),
                self._tally.mantissa[weight],
                self._tally.exponent[weight],
            )
        return parent

    def _pass_down(self, parent: int, child: int, sibling: int) -> None:
        """Fill a child's backward vector: its sibling's layouts, times the ways to go on."""
        child_backward = self._trellis.backward(child)
        parent_backward = self._trellis.backward(parent)
        sibling_forward = self._trellis.forward[sibling]
        span = self._trellis.span(sibling)
        for index in range(self._trellis.span(child)):
            self._tally.add_dot_product(
                child_backward + index, sibling_forward, parent_backward + index, span, 1
            )

    def _fill_interior(self, root: int, mines: int) -> bool:
        """Weigh each number of mines on the frontier by the ways to put the rest in the interior.

        This gives the root's backward vector, the number of layouts, and the interior's chance.
        """
        size = self._interior_size
        fewest = max(0, mines - self._trellis.max_mines[root])
        most = min(size, mines - self._trellis.min_mines[root])
        binomials = self._tally.allocate(max(most, 0) + 1)
        if binomials < 0:
            return False
        self._tally.add(binomials, 1, 0)
        for inside in range(most):
            ways = binomials + inside
            next_mantissa = self._tally.mantissa[ways] * (size - inside) / (inside + 1)
            self._tally.add(ways + 1, next_mantissa, self._tally.exponent[ways])
        for inside in range(fewest, most + 1):
            ways = binomials + inside
            index = mines - inside - self._trellis.min_mines[root]
            outside = self._trellis.forward[root] + index
            self._tally.add_scaled(self._trellis.backward(root) + index, ways, 1, 1, 0)
            self._tally.add_dot_product(self._layouts, outside, ways, 1, 1)
            self._tally.add_dot_product(self._mine_weight, outside, ways, 1, inside)
            self._tally.add_dot_product(self._safe_weight, outside, ways, 1, size - inside)
        self._chances[INTERIOR] = self._tally.share(self._mine_weight, self._safe_weight)
        self.impossible = self._tally.mantissa[self._layouts] == 0
        return not self.impossible


def _is_certain(chance: float) -> bool:
    return chance == 0 or chance == 1
