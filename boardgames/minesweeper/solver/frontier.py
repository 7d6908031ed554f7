"""Prepares the frontier, the unknown cells that touch a clue, for counting.

1. Cells that touch exactly the same clues form a box. Only the number of mines in a box matters,
   so it is one variable in place of several.
2. Boxes that are linked by clues form a component. Components constrain each other only through
   the mine total, so each is counted alone.
3. Each component's boxes are put in order. A clue is active from its first box to its last, and
   the count takes time exponential in the clues that are active at once. So the order starts at
   one end of the component, and greedily keeps them few.

    A A B C C
    A 1 B 2 C     Three boxes, in one component. In the order A, B, C, the 1 is
    A A B C C     active from A to B, and the 2 from B to C.
"""

from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.support.memory import Memory

WINDOW_GAP = 2  # Clues with so many rows or columns between them share no cell.
ACTIVE_CLUES_TRIED = 48
ACTIVE_CLUE_COST = 4
ABOVE_ANY_COST = 1000


class Frontier:
    """The boxes and components of a deducer's unknown cells, as of the last `build`.

    Boxes count from 1. A box has at most eight clues, and a clue at most eight boxes, so each
    has eight entries in a flat array: the clues of `box` begin at `box_clues[8 * box]`.
    """

    def __init__(self, deducer: Deducer) -> None:
        self._deducer = deducer
        self._memory = memory = Memory()
        size = deducer.size

        self.cells = memory.ints(size)  # All cells of the frontier.
        self.order = memory.ints(size)  # All boxes, one component after another.
        self.component_end = memory.ints(size)  # Where each component ends in `order`.
        self.cell_count = self.box_count = self.component_count = self._ordered_count = 0

        # By cell.
        self.box_of = memory.ints(size)  # 0 for a cell that is not on the frontier.

        # By box.
        self.box_size = memory.ints(size)
        self.box_clues = memory.ints(8 * size)
        self.box_clue_count = memory.ints(size)
        self._is_ordered = memory.ints(size)

        # By clue.
        self._clue_boxes = memory.ints(8 * size)
        self._clue_box_count = memory.ints(size)
        self._boxes_left = memory.ints(size)  # Those that are not yet in `order`.
        self._is_ignored = memory.ints(size)
        self._visited_in = memory.ints(size)  # The number of the last search that reached it.
        self._search_number = 0

        # Lists of clues.
        self._queue = memory.ints(size)
        self._active = memory.ints(size)

    def build(self, window: int) -> None:
        """Find the boxes, the components and their order, for the deducer's present state.

        A `window` other than 0 relaxes the problem: it cuts each large component into squares of
        that side, by ignoring the clues between them.
        """
        for index in range(self._deducer.clue_count):
            self._is_ignored[self._deducer.clues[index]] = False
        self._make_boxes()
        if window:
            self._ignore_between_windows(window)
            self._make_boxes()
        self.component_count = self._ordered_count = 0
        for box in range(1, self.box_count + 1):
            if not self._is_ordered[box]:
                clue_count = self._search_component(box)
                # The clue that a breadth-first search reaches last lies at one end.
                self._order_component(self._queue[clue_count - 1])
                self.component_end[self.component_count] = self._ordered_count
                self.component_count += 1

    def _is_constraint(self, cell: int) -> bool:
        return self._deducer.is_clue[cell] != 0 and not self._is_ignored[cell]

    def _make_boxes(self) -> None:
        for index in range(self.cell_count):
            self.box_of[self.cells[index]] = 0
        self.cell_count = self.box_count = 0
        for index in range(self._deducer.clue_count):
            clue = self._deducer.clues[index]
            self._clue_box_count[clue] = self._boxes_left[clue] = 0
        for index in range(self._deducer.clue_count):
            clue = self._deducer.clues[index]
            if self._deducer.unknown_around[clue] and self._is_constraint(clue):
                for direction in range(8):
                    cell = clue + self._deducer.offsets[direction]
                    if self._deducer.unknown[cell] and not self.box_of[cell]:
                        self._add_cell(cell)

    def _add_cell(self, cell: int) -> None:
        """Draft a new box with the cell's clues, and keep it unless an equal one exists."""
        draft = self.box_count + 1
        clue_count = 0
        for direction in range(8):
            neighbour = cell + self._deducer.offsets[direction]
            if self._is_constraint(neighbour):
                self.box_clues[8 * draft + clue_count] = neighbour
                clue_count += 1
        self.box_clue_count[draft] = clue_count
        box = self._equal_box(draft)
        if not box:
            box = draft
            self._add_box(box)
        self.box_of[cell] = box
        self.box_size[box] += 1
        self.cells[self.cell_count] = cell
        self.cell_count += 1

    def _equal_box(self, draft: int) -> int:
        """The box that has the same clues as the draft, or 0."""
        clue = self.box_clues[8 * draft]
        for index in range(self._clue_box_count[clue]):
            box = self._clue_boxes[8 * clue + index]
            if self._have_same_clues(draft, box):
                return box
        return 0

    def _have_same_clues(self, box: int, other: int) -> bool:
        for index in range(self.box_clue_count[box]):
            if self.box_clues[8 * box + index] != self.box_clues[8 * other + index]:
                return False
        return self.box_clue_count[box] == self.box_clue_count[other]

    def _add_box(self, box: int) -> None:
        self.box_count = box
        self.box_size[box] = 0
        self._is_ordered[box] = False
        for index in range(self.box_clue_count[box]):
            clue = self.box_clues[8 * box + index]
            self._clue_boxes[8 * clue + self._clue_box_count[clue]] = box
            self._clue_box_count[clue] += 1
            self._boxes_left[clue] += 1

    def _search_component(self, start_box: int) -> int:
        """List the clues of a box's component in `_queue`, breadth first. Returns how many."""
        self._search_number += 1
        start = self.box_clues[8 * start_box]
        self._visited_in[start] = self._search_number
        self._queue[0] = start
        head, tail = 0, 1
        while head < tail:
            clue = self._queue[head]
            head += 1
            for box_index in range(self._clue_box_count[clue]):
                box = self._clue_boxes[8 * clue + box_index]
                for clue_index in range(self.box_clue_count[box]):
                    linked = self.box_clues[8 * box + clue_index]
                    if self._visited_in[linked] != self._search_number:
                        self._visited_in[linked] = self._search_number
                        self._queue[tail] = linked
                        tail += 1
        return tail

    def _ignore_between_windows(self, window: int) -> None:
        earlier_searches = self._search_number
        stride = self._deducer.stride
        for box in range(1, self.box_count + 1):
            if self._visited_in[self.box_clues[8 * box]] > earlier_searches:
                continue
            clue_count = self._search_component(box)
            if clue_count <= 2 * (window - 1):  # So few clues are easy to count as they are.
                continue
            for index in range(clue_count):
                clue = self._queue[index]
                column, row = clue % stride, clue // stride
                self._is_ignored[clue] = column % window < WINDOW_GAP or row % window < WINDOW_GAP

    def _order_component(self, start_clue: int) -> None:
        self._active[0] = start_clue
        active_count = 1
        while active_count:
            box = self._cheapest_box(active_count)
            self._is_ordered[box] = True
            self.order[self._ordered_count] = box
            self._ordered_count += 1
            for index in range(self.box_clue_count[box]):
                clue = self.box_clues[8 * box + index]
                if clue != start_clue and self._is_untouched(clue):
                    self._active[active_count] = clue
                    active_count += 1
                self._boxes_left[clue] -= 1
            active_count = self._drop_finished_clues(active_count)

    def _is_untouched(self, clue: int) -> bool:
        """Whether none of a clue's boxes is in the order yet."""
        return self._boxes_left[clue] == self._clue_box_count[clue]

    def _drop_finished_clues(self, active_count: int) -> int:
        """Keep in `_active` only the clues that have boxes left. Returns how many."""
        kept = 0
        for index in range(active_count):
            clue = self._active[index]
            if self._boxes_left[clue]:
                self._active[kept] = clue
                kept += 1
        return kept

    def _cheapest_box(self, active_count: int) -> int:
        """The box to take next: it activates few clues, and finishes many, or nearly does.

        Of equals, that of the oldest active clue wins.
        """
        best_box = 0
        lowest_cost = ABOVE_ANY_COST
        for active_index in range(min(active_count, ACTIVE_CLUES_TRIED)):
            clue = self._active[active_index]
            for box_index in range(self._clue_box_count[clue]):
                box = self._clue_boxes[8 * clue + box_index]
                if self._is_ordered[box]:
                    continue
                cost = self._boxes_left[clue] + ACTIVE_CLUE_COST * self._growth_in_active(box)
                if cost < lowest_cost:
                    best_box, lowest_cost = box, cost
        return best_box

    def _growth_in_active(self, box: int) -> int:
        """How many clues a box would activate, less those that it would finish."""
        growth = 0
        for index in range(self.box_clue_count[box]):
            clue = self.box_clues[8 * box + index]
            if self._is_untouched(clue):
                growth += 1
            if self._boxes_left[clue] == 1:
                growth -= 1
        return growth
