"""Perfect play, where so few layouts are left that every way of playing on can be tried."""

import cython

from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.support.memory import Memory

MINE = 9
GAVE_UP = -1
MEMO_SIZE = 1 << 16


class Endgame:
    """Lists the layouts, and finds in how many of them the best play from a cell wins.

    The layouts that are still possible at a point of the search are a run of `_stack`. So are the
    cells that can still tell two of them apart: opening any other could only lose.
    """

    def __init__(self, deducer: Deducer, cells: list[int], layouts: int, steps: int) -> None:
        self._deducer = deducer
        self._memory = memory = Memory()
        self._width, self._most, self._steps = len(cells), layouts, steps
        self._cells = memory.ints(self._width)
        for at in range(self._width):
            self._cells[at] = cells[at]
        self._faces = memory.octets(self._width * layouts)  # What each cell shows in each layout.
        self._salts = memory.longs(layouts)
        self._stack = memory.ints((self._width + 2) * (layouts + 2 * self._width + 12))
        self._memo_keys = memory.longs(MEMO_SIZE)
        self._memo_wins = memory.ints(MEMO_SIZE)
        self.layouts, self._noise = 0, 1234567891

    def list_layouts(self, total: int) -> bool:
        """False if that takes too many steps."""
        with cython.nogil:
            self._lay(0, total)
        for at in range(self._width):
            self._stack[self.layouts + at] = at
        return self._steps > 0

    def wins(self, at: int, to_beat: int) -> int:
        """The wins after opening `cells[at]`; at most `to_beat` if no more; or `GAVE_UP`."""
        count, width = self.layouts, self._width
        with cython.nogil:
            wins = self._open(at, 0, count, count, width, count + width, to_beat)
        return wins if self._steps > 0 else GAVE_UP

    def _lay(self, at: int, total: int) -> None:
        self._steps -= 40
        left = total - self._deducer.mines_found
        if self._steps <= 0 or not 0 <= left <= self._deducer.hidden - self._deducer.settled:
            return
        while at < self._width and not self._deducer.unknown[self._cells[at]]:
            at += 1
        if at == self._width:
            self._keep_layout()
            return
        settled = self._deducer.settled
        for is_mine in range(2):
            self._deducer.settle(self._cells[at], is_mine, -1, -1)
            if self._deducer.use_singles():
                self._lay(at + 1, total)
            self._deducer.rewind(self._deducer.clue_count, settled)

    def _keep_layout(self) -> None:
        layout = self.layouts
        for at in range(self._width):
            cell, face = self._cells[at], 0
            for side in range(8):
                face += self._deducer.mine[cell + self._deducer.around[side]]
            self._faces[at * self._most + layout] = MINE if self._deducer.mine[cell] else face
        # A set of layouts is known by the sum of their salts.
        self._noise = self._noise * 48271 % 2147483647
        self._salts[layout] = self._noise * self._noise >> 13
        self._stack[layout] = layout
        self.layouts += 1

    def _best(self, first: int, count: int, cells: int, width: int, top: int) -> int:
        """The most wins among `count` layouts. `top` is where the free part of the stack begins."""
        if count == 1 or self._steps <= 0:
            return 1
        stack, key = self._stack, self._salts[self._stack[first]]
        for at in range(first + 1, first + count):
            key += self._salts[stack[at]]
        place = (key >> 20) % MEMO_SIZE
        if self._memo_keys[place] == key:
            return self._memo_wins[place]
        self._steps -= count * width
        survivals = top + width
        telling = self._rank_cells(first, count, cells, width, top)
        best = 1
        for at in range(telling):
            if stack[survivals + at] <= best:
                break
            wins = self._open(stack[top + at], first, count, top, telling, top + 2 * width, best)
            best = max(best, wins)
            if stack[survivals + at] == count:  # To open a safe cell first can never be worse.
                break
        self._memo_keys[place], self._memo_wins[place] = key, best
        return best

    def _rank_cells(self, first: int, count: int, cells: int, width: int, top: int) -> int:
        """Put the cells that tell something at `top`, safest first, and how safe after them."""
        stack, telling = self._stack, 0
        for at in range(cells, cells + width):
            row, shown, safe = stack[at] * self._most, 0, 0
            for layout in range(first, first + count):
                face = self._faces[row + stack[layout]]
                shown |= 1 << face
                safe += face != MINE
            shown &= (1 << MINE) - 1
            if shown & (shown - 1):
                place = top + telling
                while place > top and stack[place + width - 1] < safe:
                    stack[place], stack[place + width] = stack[place - 1], stack[place + width - 1]
                    place -= 1
                stack[place], stack[place + width] = stack[at], safe
                telling += 1
        return telling

    def _open(
        self, cell: int, first: int, count: int, cells: int, width: int, top: int, to_beat: int
    ) -> int:
        stack, row, sorted_at = self._stack, cell * self._most, top + MINE + 1
        self._steps -= 2 * count
        for face in range(MINE + 1):
            stack[top + face] = 0
        for at in range(first, first + count):
            stack[top + self._faces[row + stack[at]]] += 1
        hope, start = count - stack[top + MINE], sorted_at
        for face in range(MINE + 1):
            stack[top + face], start = start, start + stack[top + face]
        for at in range(first, first + count):
            end = top + self._faces[row + stack[at]]
            stack[stack[end]] = stack[at]
            stack[end] += 1
        start = sorted_at
        for face in range(MINE):
            size = stack[top + face] - start
            if size and hope > to_beat:
                hope -= size - self._best(start, size, cells, width, sorted_at + count)
            start += size
        return hope
