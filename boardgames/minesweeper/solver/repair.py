"""Plays a layout by reasoning alone, and moves mines wherever that gets stuck."""

import cython

from boardgames.minesweeper.solver.counting import LayoutCounter
from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.support.memory import Memory

SINGLE, PAIR, CHAIN = 1, 2, 3
CHAINS = 6  # In one game. A count costs far more than a repair, and one is enough for the level.
COUNT_CAPACITY = 1 << 17
CLUES_TRIED = 6
CELLS_COMPARED = 3


class Repairer:
    """A layout that is changed as it is played.

    A repair alters numbers that earlier steps relied on, so the layout is sound only once `play`
    has gone from the first click to the end without one.
    """

    def __init__(self, width: int, height: int, mines: int, level: int, seed: int) -> None:
        self._deducer = deducer = Deducer(width, height)
        deducer.load(b"H" * (width * height))
        self._counter = LayoutCounter(deducer, COUNT_CAPACITY if level == CHAIN else 4)
        self._memory = memory = Memory()
        self._layout = memory.ints(deducer.size)
        self._cells = memory.ints(deducer.size)  # Those that may hold a mine.
        self._waiting = memory.ints(deducer.size)  # Clues that may have unknown neighbours.
        self._opened_in = memory.ints(deducer.size)  # The last game in which a cell was a clue.
        self._mines, self._level, self._state = mines, level, seed % 2147483646 + 1
        self._cell_count = self._waiting_count = self._start = self._opened = 0
        self._safe_left = self._spare = self._game = 0
        self.level_used = self.work = 0
        self._fresh = self._packed = False

    def spare(self, start_x: int, start_y: int, reach: int) -> None:
        """Keep mines off the first click, and off the cells within `reach` of it."""
        deducer = self._deducer
        self._start = deducer.index(start_x, start_y)
        for y in range(deducer.height):
            for x in range(deducer.width):
                if max(abs(x - start_x), abs(y - start_y)) > reach:
                    self._cells[self._cell_count] = deducer.index(x, y)
                    self._cell_count += 1

    def scatter(self, packed: bool) -> None:
        """Begin with a random layout. If `packed`, mines may be pushed into one solid mass."""
        cells, self._fresh, self._packed = self._cells, True, packed
        for at in range(self._cell_count):
            if at < self._mines:
                drawn = at + self._random(self._cell_count - at)
                cells[at], cells[drawn] = cells[drawn], cells[at]
            self._layout[cells[at]] = at < self._mines

    def layout(self) -> frozenset[tuple[int, int]]:
        mines = []
        for at in range(self._cell_count):
            if self._layout[self._cells[at]]:
                mines.append(self._deducer.point(self._cells[at]))
        return frozenset(mines)

    def play(self) -> bool:
        """Play one game, with the simplest reasoning at each step. True if it needed no repair."""
        with cython.nogil:
            return self._play()

    def _play(self) -> bool:
        self._deducer.rewind(0, 0)
        self._deducer.settle(self._start, 0, -1, -1)
        self._opened = self._waiting_count = 0
        self._safe_left = self._deducer.hidden - self._mines
        self.level_used = SINGLE
        self._game += 1
        self.work += self._deducer.size
        chains = repairs = 0
        while self._open_safe_cells() and repairs < self._deducer.size:
            if self._level >= PAIR and self._deducer.use_pair():
                self.level_used = max(self.level_used, PAIR)
            elif self._level == CHAIN and chains < CHAINS and self._use_chain():
                self.level_used = CHAIN
                chains += 1
            elif self._repair() or self._breach_wall():
                repairs += 1
                # Later, a mine moved far away would spoil a part that is already sound.
                if self._fresh or self._packed:
                    self._restore_total(200)
            else:
                repairs = self._deducer.size
        self._restore_total(0)
        self._fresh = False
        return repairs == 0

    def _open_safe_cells(self) -> bool:
        """Go as far as single numbers lead, and say whether safe cells are left."""
        self._deducer.use_singles()
        while self._opened < self._deducer.settled:
            cell = self._deducer.trail[self._opened]
            self._opened += 1
            if not self._layout[cell]:
                self._open(cell)
                self._safe_left -= 1
            self._deducer.use_singles()
        return self._safe_left > 0

    def _open(self, cell: int) -> None:
        self._deducer.add_clue(cell, self._number(cell))
        self._deducer.clue_count -= self._opened_in[cell] == self._game  # It is listed already.
        self._opened_in[cell] = self._game
        if self._waiting_count < self._deducer.size:
            self._waiting[self._waiting_count] = cell
            self._waiting_count += 1

    def _use_chain(self) -> bool:
        settled = self._deducer.settled
        self.work += self._deducer.clue_count
        if self._counter.run(self._mines - self._spare, 0):
            self._counter.settle_proven()
        return self._deducer.settled > settled

    def _repair(self) -> bool:
        """Empty or fill the cells around one clue, choosing one for which that changes little."""
        to_lift = (
            self._spare <= 0 or self._packed
        )  # Lean towards what makes up for earlier repairs.
        best, lowest, fill = 0, 100, False
        for _ in range(CLUES_TRIED):
            clue = self._random_clue()
            if clue:
                to_empty = 2 * self._deducer.need[clue] + 3 * (not to_lift)
                to_fill = 2 * (self._deducer.free[clue] - self._deducer.need[clue]) + 3 * to_lift
                if min(to_empty, to_fill) < lowest:
                    best, lowest, fill = clue, min(to_empty, to_fill), to_fill < to_empty
        for side in range(8 if best else 0):
            cell = best + self._deducer.around[side]
            if self._deducer.unknown[cell] and self._layout[cell] != fill:
                self._flip(cell)
        return best != 0

    def _random_clue(self) -> int:
        """One with unknown neighbours, or 0."""
        while self._waiting_count:
            at = self._random(self._waiting_count)
            if self._deducer.active[self._waiting[at]] and self._deducer.free[self._waiting[at]]:
                return self._waiting[at]
            self._waiting_count -= 1
            self._waiting[at] = self._waiting[self._waiting_count]
        return 0

    def _breach_wall(self) -> bool:
        """The unknown cells lie behind known mines. Take away one that touches an open cell."""
        first = self._random(self._cell_count)
        for at in range(self._cell_count):
            cell = self._cells[(first + at) % self._cell_count]
            if (
                self._deducer.mine[cell]
                and self._deducer.touches_unknown(cell)
                and self._touches_clue(cell)
            ):
                self.work += at // 8
                self._flip(cell)
                return True
        return False

    def _restore_total(self, tries: int) -> None:
        """Make up for repairs: within so many tries where no number sees it, or with 0 anywhere.

        Repairs gather mines into walls and leave wide openings, which would make a dense board
        trivial. So of a few cells, a mine goes to the loneliest and comes from the most crowded.
        """
        best = highest = compared = tried = 0
        while self._spare and (tried < tries or not tries):
            cell = self._cells[self._random(self._cell_count)]
            tried += 1
            unseen = self._deducer.unknown[cell] != 0 and not self._touches_clue(cell)
            if self._layout[cell] == (self._spare < 0) and (unseen or not tries):
                score = self._number(cell) if self._spare < 0 else 8 - self._number(cell)
                if compared == 0 or score > highest:
                    best, highest = cell, score
                compared += 1
            if compared == (1 if self._packed else CELLS_COMPARED):
                self._flip(best)
                compared = 0
        self.work += tried // 8

    def _number(self, cell: int) -> int:
        number = 0
        for side in range(8):
            number += self._layout[cell + self._deducer.around[side]]
        return number

    def _flip(self, cell: int) -> None:
        """Lay or lift a mine, and correct all that is known."""
        change = 1 - 2 * self._layout[cell]
        self._layout[cell] += change
        self._spare -= change
        self._deducer.alter(cell, change)
        if self._deducer.unknown[cell]:
            self._safe_left -= change
        elif change < 0:
            self._open(cell)

    def _touches_clue(self, cell: int) -> bool:
        found = 0
        for side in range(8):
            found |= self._deducer.active[cell + self._deducer.around[side]]
        return found != 0

    def _random(self, count: int) -> int:
        """Park and Miller's generator, which gives the same numbers everywhere."""
        self._state = self._state * 48271 % 2147483647
        return self._state * count >> 31
