"""Splits the unknown cells beside the clues into independent parts, and orders each one."""

from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.support.memory import Memory


class Frontier:
    """Unknown cells that touch the same clues are one box, as only their mine count matters.

    Boxes that are linked by clues are one part. Its boxes lie together in `order`, arranged so
    that few clues are half done at any moment, which keeps the states of the count few.
    """

    def __init__(self, deducer: Deducer) -> None:
        self._deducer = deducer
        self._memory = memory = Memory()
        size = deducer.size
        self.box_of = memory.ints(size)  # Boxes count from 1. A cell in none has 0.
        self.cells = memory.ints(size)
        self.box_size = memory.ints(size)
        self.box_clues = memory.ints(8 * size)
        self.box_clue_count = memory.ints(size)
        self.order = memory.ints(size)
        self.part_end = memory.ints(size)
        self._clue_boxes = memory.ints(8 * size)
        self._clue_box_count = memory.ints(size)
        self._boxes_left = memory.ints(size)
        self._placed = memory.ints(size)
        self._muted = memory.ints(size)
        self._seen = memory.ints(size)
        self._found = memory.ints(size)
        self._begun = memory.ints(size)
        self.cell_count = self.box_count = self.part_count = self._ordered = self._search = 0

    def build(self, window: int) -> None:
        """With a `window`, cut each large part into squares of that side by ignoring some clues."""
        for at in range(self._deducer.clue_count):
            self._muted[self._deducer.clues[at]] = 0
        self._make_boxes()
        if window:
            self._mute_between_windows(window)
            self._make_boxes()
        self.part_count = self._ordered = 0
        for box in range(1, self.box_count + 1):
            if not self._placed[box]:
                # The clue found last lies at one end of the part.
                self._order_part(self._found[self._find_part(self.box_clues[8 * box]) - 1])
                self.part_end[self.part_count] = self._ordered
                self.part_count += 1

    def _counts(self, clue: int) -> bool:
        return self._deducer.active[clue] != 0 and not self._muted[clue]

    def _make_boxes(self) -> None:
        for at in range(self.cell_count):
            self.box_of[self.cells[at]] = 0
        self.cell_count = self.box_count = 0
        for at in range(self._deducer.clue_count):
            self._clue_box_count[self._deducer.clues[at]] = self._boxes_left[
                self._deducer.clues[at]
            ] = 0
        for at in range(self._deducer.clue_count):
            clue = self._deducer.clues[at]
            for side in range(8 if self._deducer.free[clue] and self._counts(clue) else 0):
                cell = clue + self._deducer.around[side]
                if self._deducer.unknown[cell] and not self.box_of[cell]:
                    self._box_cell(cell)

    def _box_cell(self, cell: int) -> None:
        new, count = self.box_count + 1, 0
        for side in range(8):
            clue = cell + self._deducer.around[side]
            if self._counts(clue):
                self.box_clues[8 * new + count] = clue
                count += 1
        self.box_clue_count[new] = count
        box, first = new, self.box_clues[8 * new]
        for at in range(self._clue_box_count[first]):
            if self._have_same_clues(new, self._clue_boxes[8 * first + at]):
                box = self._clue_boxes[8 * first + at]
        if box == new:
            self.box_count, self.box_size[box], self._placed[box] = new, 0, 0
            for at in range(count):
                clue = self.box_clues[8 * box + at]
                self._clue_boxes[8 * clue + self._clue_box_count[clue]] = box
                self._clue_box_count[clue] += 1
                self._boxes_left[clue] += 1
        self.box_of[cell] = box
        self.box_size[box] += 1
        self.cells[self.cell_count] = cell
        self.cell_count += 1

    def _have_same_clues(self, box: int, other: int) -> bool:
        count, at = self.box_clue_count[box], 0
        while at < count and self.box_clues[8 * box + at] == self.box_clues[8 * other + at]:
            at += 1
        return at == count == self.box_clue_count[other]

    def _find_part(self, start: int) -> int:
        """List a part's clues in `_found`, nearest first, and return how many there are."""
        self._search += 1
        self._found[0], self._seen[start] = start, self._search
        count, done = 1, 0
        while done < count:
            clue = self._found[done]
            done += 1
            for at in range(self._clue_box_count[clue]):
                box = self._clue_boxes[8 * clue + at]
                for link in range(8 * box, 8 * box + self.box_clue_count[box]):
                    other = self.box_clues[link]
                    if self._seen[other] != self._search:
                        self._found[count], self._seen[other] = other, self._search
                        count += 1
        return count

    def _mute_between_windows(self, window: int) -> None:
        before, stride = self._search, self._deducer.stride
        for box in range(1, self.box_count + 1):
            if self._seen[self.box_clues[8 * box]] <= before:
                count = self._find_part(self.box_clues[8 * box])
                for at in range(count if count > 2 * (window - 1) else 0):
                    clue = self._found[at]
                    self._muted[clue] = clue % stride % window < 2 or clue // stride % window < 2

    def _order_part(self, start: int) -> None:
        self._begun[0], begun = start, 1
        while begun:
            box = self._cheapest_box(begun)
            self._placed[box], self.order[self._ordered] = 1, box
            self._ordered += 1
            for link in range(8 * box, 8 * box + self.box_clue_count[box]):
                clue = self.box_clues[link]
                if clue != start and self._boxes_left[clue] == self._clue_box_count[clue]:
                    self._begun[begun] = clue
                    begun += 1
                self._boxes_left[clue] -= 1
            kept = 0
            for at in range(begun):
                self._begun[kept] = self._begun[at]
                kept += self._boxes_left[self._begun[at]] != 0
            begun = kept

    def _cheapest_box(self, begun: int) -> int:
        """The box that begins the fewest clues and ends the most; of equals, the oldest clue's."""
        best, lowest = 0, 1000
        for waiting in range(min(begun, 48)):
            clue = self._begun[waiting]
            for at in range(8 * clue, 8 * clue + self._clue_box_count[clue]):
                box = self._clue_boxes[at]
                if self._placed[box]:
                    continue
                cost = self._boxes_left[clue]
                for link in range(8 * box, 8 * box + self.box_clue_count[box]):
                    left = self._boxes_left[self.box_clues[link]]
                    cost += 4 * (left == self._clue_box_count[self.box_clues[link]])
                    cost -= 4 * (left == 1)
                if cost < lowest:
                    best, lowest = box, cost
        return best
