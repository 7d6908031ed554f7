"""Constraint propagation: what one number proves, and what two prove together.

Each clue (an open number) is a constraint: so many of its unknown neighbours are mines. Two rules
settle cells, and each settled cell puts the clues around it back on a worklist.

- The single rule: a clue that needs no more mines makes its unknown neighbours safe, and one that
  needs them all makes them mines.
- The pair rule: if A needs as many more mines than B as it has cells that B does not touch, those
  cells are mines, and the cells that only B touches are safe.

    a b c     The 1 allows one mine in a and b. The 2 needs one more, and only c
    1 2 1     is left for it, so c is a mine. From the other side, so is a.

Settled cells go on a trail, as in a SAT solver. That lets a caller suppose something and take it
back, and lets a hint tell which clues settled each cell.
"""

from boardgames.support.memory import Memory

NONE = -1  # In place of a clue, or of a hidden cell's number.


class Deducer:
    """Works out which cells of a board are safe or mines, from the clues that it is given.

    A cell is an index into a flat grid. That is padded by two cells all round (a row shares its
    padding with the next), so no loop tests for the edge. An open cell constrains nothing until it
    is added as a clue, so a caller can ask what just some of the numbers prove.

    It may hold only a part of a board, whose top left cell is at `left, top`.
    """

    def __init__(self, width: int, height: int, left: int = 0, top: int = 0) -> None:
        self.width, self.height = width, height
        self.left, self.top = left, top
        self.stride = width + 2
        self.size = size = (height + 4) * self.stride + 4
        self._memory = memory = Memory()

        self.offsets = memory.ints(8)  # From a cell to its neighbour in each direction.
        direction = 0
        for dy in range(-1, 2):
            for dx in range(-1, 2):
                if dx != 0 or dy != 0:
                    self.offsets[direction] = dy * self.stride + dx
                    direction += 1

        # By cell.
        self.number = memory.ints(size)
        self.unknown = memory.ints(size)  # Whether it is hidden and not yet settled.
        self.mine = memory.ints(size)  # Whether it is settled as a mine.
        self.is_clue = memory.ints(size)
        self.mines_needed = memory.ints(size)  # A clue's number, less the mines found around it.
        self.unknown_around = memory.ints(size)
        self.hidden_count = self.mines_found = 0

        # The clues in the order of adding, and the cells in the order of settling.
        self.clues = memory.ints(size)
        self.trail = memory.ints(size)
        self._first_reason = memory.ints(size)
        self._second_reason = memory.ints(size)
        self.clue_count = self.settled_count = 0

        # Each rule's worklist: a stack of the clues that have changed since it looked at them.
        self._singles = memory.ints(size)
        self._pairs = memory.ints(size)
        self._in_singles = memory.ints(size)
        self._in_pairs = memory.ints(size)
        self._single_count = self._pair_count = 0

        self.conflict = NONE

    def index(self, x: int, y: int) -> int:
        """The cell at a point of the board."""
        return (y - self.top + 2) * self.stride + x - self.left + 2

    def point(self, cell: int) -> tuple[int, int]:
        """The `x, y` of a cell."""
        return (cell - 2) % self.stride + self.left, (cell - 2) // self.stride - 2 + self.top

    def load(self, faces: bytes) -> list[int]:
        """Read a board, row after row, in which a digit is an open cell and all else is hidden.

        Returns the open cells that say something, for the caller to add as clues.
        """
        for y in range(self.height):
            for x in range(self.width):
                cell = self.index(self.left + x, self.top + y)
                digit = faces[y * self.width + x] - ord("0")
                if 0 <= digit <= 8:
                    self.number[cell] = digit
                else:
                    self.number[cell] = NONE
                    self.unknown[cell] = True
                    self.hidden_count += 1
        clues = []
        for y in range(self.height):
            for x in range(self.width):
                cell = self.index(self.left + x, self.top + y)
                if self.number[cell] > 0 or (self.number[cell] == 0 and self.touches_unknown(cell)):
                    clues.append(cell)
        return clues

    def add_clues(self, cells: list[int]) -> None:
        """Make constraints of these open cells, with the numbers that were loaded."""
        for cell in cells:
            self.add_clue(cell, self.number[cell])

    def add_clue(self, cell: int, number: int) -> None:
        """Add the constraint that `number` mines lie around a cell."""
        mines = unknown = 0
        for direction in range(8):
            neighbour = cell + self.offsets[direction]
            mines += self.mine[neighbour]
            unknown += self.unknown[neighbour]
        self.is_clue[cell] = True
        self.mines_needed[cell] = number - mines
        self.unknown_around[cell] = unknown
        self.clues[self.clue_count] = cell
        self.clue_count += 1
        self._enqueue(cell)

    def open(self, cell: int, number: int) -> None:
        """Follow a game: a hidden cell has been opened, and shows a number. It is for good."""
        if self.unknown[cell]:
            self.assume(cell, False)
        self.number[cell] = number
        if self.touches_unknown(cell):
            self.add_clue(cell, number)

    def assume(self, cell: int, is_mine: int) -> None:
        """Settle an unknown cell on the caller's word, with no clue as its reason."""
        self._settle(cell, is_mine, NONE, NONE)

    def is_unknown(self, cell: int) -> bool:
        """Whether a cell is hidden and not yet settled."""
        return self.unknown[cell] != 0

    def touches_unknown(self, cell: int) -> bool:
        """Whether any neighbour of a cell is unknown."""
        found = 0
        for direction in range(8):
            found |= self.unknown[cell + self.offsets[direction]]
        return found != 0

    def settled_cell(self, step: int) -> tuple[int, bool]:
        """The cell at this step of the trail, and whether it is a mine."""
        cell = self.trail[step]
        return cell, self.mine[cell] != 0

    def reasons(self, step: int) -> list[int]:
        """The clues behind this step of the trail. Of two, the first needed no fewer mines."""
        clues = []
        if self._first_reason[step] != NONE:
            clues.append(self._first_reason[step])
        if self._second_reason[step] != NONE:
            clues.append(self._second_reason[step])
        return clues

    def checkpoint(self) -> tuple[int, int]:
        """The arguments with which `rewind` comes back to the present state."""
        return self.clue_count, self.settled_count

    def rewind(self, clue_count: int, settled_count: int) -> None:
        """Backtrack to when there were so many clues and settled cells, and nothing to deduce."""
        while self._single_count:
            self._single_count -= 1
            self._in_singles[self._singles[self._single_count]] = False
        while self._pair_count:
            self._pair_count -= 1
            self._in_pairs[self._pairs[self._pair_count]] = False
        while self.clue_count > clue_count:
            self.clue_count -= 1
            self.is_clue[self.clues[self.clue_count]] = False
        while self.settled_count > settled_count:
            self.settled_count -= 1
            cell = self.trail[self.settled_count]
            for direction in range(8):
                neighbour = cell + self.offsets[direction]
                self.unknown_around[neighbour] += 1
                self.mines_needed[neighbour] += self.mine[cell]
            self.mines_found -= self.mine[cell]
            self.unknown[cell] = True
            self.mine[cell] = False
        self.conflict = NONE

    def change_mine(self, cell: int, change: int) -> None:
        """Follow a change of the layout itself: a mine was laid on a cell (1) or lifted (-1)."""
        if not self.unknown[cell]:
            # The numbers around it change by as much as their known mines, so their needs stay.
            self.mine[cell] += change
            self.mines_found += change
            self.is_clue[cell] = False
            self.mines_needed[cell] = self.unknown_around[cell] = 0
            return
        for direction in range(8):
            neighbour = cell + self.offsets[direction]
            if self.is_clue[neighbour]:
                self.mines_needed[neighbour] += change
                self._enqueue(neighbour)

    def propagate(self) -> bool:
        """Apply both rules until neither settles more. False if the clue `conflict` cannot hold."""
        while self.propagate_singles():
            if not self.apply_one_pair():
                return True
        return False

    def propagate_singles(self) -> bool:
        """Settle all that the single rule can. False if the clue `conflict` cannot hold."""
        while self._single_count:
            self._single_count -= 1
            clue = self._singles[self._single_count]
            self._in_singles[clue] = False
            needed = self.mines_needed[clue]
            unknown = self.unknown_around[clue]
            if needed < 0 or needed > unknown:
                self.conflict = clue
                return False
            if unknown and (needed == 0 or needed == unknown):
                for direction in range(8):
                    cell = clue + self.offsets[direction]
                    if self.unknown[cell]:
                        self._settle(cell, needed != 0, clue, NONE)
        return True

    def apply_one_pair(self) -> bool:
        """Apply the pair rule once, after `propagate_singles`. False if it settles nothing."""
        while self._pair_count:
            clue = self._pairs[self._pair_count - 1]
            if self.unknown_around[clue] and self._pair_with_nearby_clue(clue):
                return True
            self._pair_count -= 1
            self._in_pairs[clue] = False
        return False

    def _pair_with_nearby_clue(self, clue: int) -> bool:
        """Try the clues up to two cells away, as only those can share a cell with this one."""
        for dy in range(-2, 3):
            for dx in range(-2, 3):
                other = clue + dy * self.stride + dx
                if other == clue or not self.is_clue[other] or not self.unknown_around[other]:
                    continue
                if self._try_pair(clue, other) or self._try_pair(other, clue):
                    return True
        return False

    def _try_pair(self, high: int, low: int) -> bool:
        """Apply the pair rule, if it makes mines of `high`'s own cells and frees `low`'s own."""
        excess = self.mines_needed[high] - self.mines_needed[low]
        if excess < 0:
            return False
        only_high = 0
        for direction in range(8):
            if self._is_unknown_beyond(high + self.offsets[direction], low):
                only_high += 1
        shared = self.unknown_around[high] - only_high
        only_low = self.unknown_around[low] - shared
        if only_high != excess or only_high + only_low == 0:
            return False
        for direction in range(8):
            cell = high + self.offsets[direction]
            if self._is_unknown_beyond(cell, low):
                self._settle(cell, True, high, low)
        for direction in range(8):
            cell = low + self.offsets[direction]
            if self._is_unknown_beyond(cell, high):
                self._settle(cell, False, high, low)
        return True

    def _is_unknown_beyond(self, cell: int, clue: int) -> bool:
        """Whether a cell is unknown, and does not touch the clue."""
        if not self.unknown[cell]:
            return False
        gap = abs(cell - clue)
        return not (gap == 1 or self.stride - 1 <= gap <= self.stride + 1)

    def _settle(self, cell: int, is_mine: int, first_reason: int, second_reason: int) -> None:
        self.unknown[cell] = False
        self.mine[cell] = is_mine
        self.mines_found += is_mine
        self.trail[self.settled_count] = cell
        self._first_reason[self.settled_count] = first_reason
        self._second_reason[self.settled_count] = second_reason
        self.settled_count += 1
        for direction in range(8):
            neighbour = cell + self.offsets[direction]
            if self.is_clue[neighbour]:
                self.unknown_around[neighbour] -= 1
                self.mines_needed[neighbour] -= is_mine
                self._enqueue(neighbour)

    def _enqueue(self, clue: int) -> None:
        if not self._in_singles[clue]:
            self._in_singles[clue] = True
            self._singles[self._single_count] = clue
            self._single_count += 1
        if not self._in_pairs[clue] and self.unknown_around[clue]:
            self._in_pairs[clue] = True
            self._pairs[self._pair_count] = clue
            self._pair_count += 1
