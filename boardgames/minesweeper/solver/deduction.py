"""What one number proves, and what two prove together."""

from boardgames.support.memory import Memory

NONE = -1


class Deducer:
    """The cells that are settled as safe or as mines, in order, with the clues that settled each.

    A cell is an index into a grid with a border of two, so no loop tests for the edge. A clue is
    an open cell that has been added. It lacks `need` mines among its `free` unknown neighbours.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.stride = width, height, width + 2
        self.size = size = (height + 4) * self.stride + 4
        self._memory = memory = Memory()
        self.around = memory.ints(8)
        for side in range(8):
            place = side + (side >= 4)
            self.around[side] = (place // 3 - 1) * self.stride + place % 3 - 1
        self.number = memory.ints(size)
        self.unknown = memory.ints(size)
        self.mine = memory.ints(size)
        self.active = memory.ints(size)
        self.need = memory.ints(size)
        self.free = memory.ints(size)
        self.clues = memory.ints(size)
        self.trail = memory.ints(size)
        self._reasons = memory.ints(2 * size)
        # The clues that have changed since each kind of reasoning last looked at them.
        self._singles = memory.ints(size)
        self._pairs = memory.ints(size)
        self._in_singles = memory.ints(size)
        self._in_pairs = memory.ints(size)
        self.clue_count = self.settled = self.hidden = self.mines_found = 0
        self._single_count = self._pair_count = 0
        self.conflict = NONE

    def index(self, x: int, y: int) -> int:
        return (y + 2) * self.stride + x + 2

    def point(self, cell: int) -> tuple[int, int]:
        return (cell - 2) % self.stride, (cell - 2) // self.stride - 2

    def load(self, faces: bytes) -> list[int]:
        """Take a board, row after row: a digit is open. Returns the clues worth adding."""
        for y in range(self.height):
            for x in range(self.width):
                cell, face = self.index(x, y), faces[y * self.width + x] - ord("0")
                self.number[cell] = face if 0 <= face <= 8 else NONE
                self.unknown[cell] = self.number[cell] == NONE
                self.hidden += self.unknown[cell]
        worth = []
        for y in range(self.height):
            for x in range(self.width):
                cell = self.index(x, y)
                if self.number[cell] > 0 or (self.number[cell] == 0 and self.touches_unknown(cell)):
                    worth.append(cell)
        return worth

    def add_clues(self, cells: list[int]) -> None:
        for cell in cells:
            self.add_clue(cell, self.number[cell])

    def add_clue(self, cell: int, number: int) -> None:
        need, free = number, 0
        for side in range(8):
            need -= self.mine[cell + self.around[side]]
            free += self.unknown[cell + self.around[side]]
        self.active[cell], self.need[cell], self.free[cell] = 1, need, free
        self.clues[self.clue_count] = cell
        self.clue_count += 1
        self._revisit(cell)

    def settle(self, cell: int, is_mine: int, first: int, second: int) -> None:
        """Note what an unknown cell holds. `first` and `second` prove it, or are `NONE`."""
        self.unknown[cell], self.mine[cell] = 0, is_mine
        self.mines_found += is_mine
        self.trail[self.settled] = cell
        self._reasons[2 * self.settled], self._reasons[2 * self.settled + 1] = first, second
        self.settled += 1
        for side in range(8):
            clue = cell + self.around[side]
            if self.active[clue]:
                self.free[clue] -= 1
                self.need[clue] -= is_mine
                self._revisit(clue)

    def step(self, number: int) -> tuple[int, int, int, int]:
        """The arguments of that call of `settle`."""
        cell = self.trail[number]
        return cell, self.mine[cell], self._reasons[2 * number], self._reasons[2 * number + 1]

    def is_unknown(self, cell: int) -> bool:
        return self.unknown[cell] != 0

    def rewind(self, clue_count: int, settled: int) -> None:
        """Go back to when there were so many clues and settled cells, and nothing to deduce."""
        while self._single_count:
            self._single_count -= 1
            self._in_singles[self._singles[self._single_count]] = 0
        while self._pair_count:
            self._pair_count -= 1
            self._in_pairs[self._pairs[self._pair_count]] = 0
        while self.clue_count > clue_count:
            self.clue_count -= 1
            self.active[self.clues[self.clue_count]] = 0
        while self.settled > settled:
            self.settled -= 1
            cell = self.trail[self.settled]
            for side in range(8):
                clue = cell + self.around[side]
                self.free[clue] += 1
                self.need[clue] += self.mine[cell]
            self.mines_found -= self.mine[cell]
            self.unknown[cell], self.mine[cell] = 1, 0
        self.conflict = NONE

    def alter(self, cell: int, change: int) -> None:
        """A mine was laid on a cell (1) or lifted from it (-1), and the numbers changed with it."""
        if not self.unknown[cell]:
            self.mine[cell] += change
            self.mines_found += change
            self.active[cell] = self.need[cell] = self.free[cell] = 0
            return
        for side in range(8):
            clue = cell + self.around[side]
            if self.active[clue]:
                self.need[clue] += change
                self._revisit(clue)

    def _revisit(self, clue: int) -> None:
        if not self._in_singles[clue]:
            self._in_singles[clue] = 1
            self._singles[self._single_count] = clue
            self._single_count += 1
        if not self._in_pairs[clue] and self.free[clue]:
            self._in_pairs[clue] = 1
            self._pairs[self._pair_count] = clue
            self._pair_count += 1

    def use_singles(self) -> bool:
        """Settle all that one number at a time can. False if the clue `conflict` cannot hold."""
        while self._single_count:
            self._single_count -= 1
            clue = self._singles[self._single_count]
            self._in_singles[clue] = 0
            need, free = self.need[clue], self.free[clue]
            if need < 0 or need > free:
                self.conflict = clue
                return False
            if free and (need == 0 or need == free):
                self._settle_apart(clue, NONE, need != 0, clue)
        return True

    def use_pair(self) -> bool:
        """Once `use_singles` is done, use the next two numbers that settle a cell, if any do."""
        while self._pair_count:
            clue = self._pairs[self._pair_count - 1]
            for place in range(25 if self.free[clue] else 0):
                other = clue + (place // 5 - 2) * self.stride + place % 5 - 2
                alive = other != clue and self.active[other] and self.free[other]
                if alive and (self._compare(clue, other) or self._compare(other, clue)):
                    return True
            self._pair_count -= 1
            self._in_pairs[clue] = 0
        return False

    def use_all(self) -> bool:
        """Use single numbers and pairs until neither settles more. False on a conflict."""
        while self.use_singles():
            if not self.use_pair():
                return True
        return False

    def _compare(self, high: int, low: int) -> bool:
        """If `high` needs so many more that its own cells are all mines, `low`'s own are safe."""
        excess = self.need[high] - self.need[low]
        if excess < 0:
            return False
        own = 0
        for side in range(8):
            cell = high + self.around[side]
            own += self.unknown[cell] != 0 and not self._adjacent(cell, low)
        if own != excess or own + self.free[low] == self.free[high] - own:
            return False
        self._settle_apart(high, low, 1, high)
        self._settle_apart(low, high, 0, high)
        return True

    def _settle_apart(self, clue: int, other: int, is_mine: int, first: int) -> None:
        """Settle the unknown cells that touch `clue` and not `other`."""
        second = other if first == clue else clue
        for side in range(8):
            cell = clue + self.around[side]
            if self.unknown[cell] and not (other != NONE and self._adjacent(cell, other)):
                self.settle(cell, is_mine, first, second)

    def _adjacent(self, cell: int, other: int) -> bool:
        gap = abs(cell - other)
        return gap == 1 or self.stride - 1 <= gap <= self.stride + 1

    def touches_unknown(self, cell: int) -> bool:
        found = 0
        for side in range(8):
            found |= self.unknown[cell + self.around[side]]
        return found != 0
