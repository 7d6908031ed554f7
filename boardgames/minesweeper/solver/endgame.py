"""Perfect play, where so few layouts are left that every way of playing on can be tried.

The layouts are listed by backtracking. Then comes an expectimax search over sets of them. Opening
a cell loses the layouts with a mine there, and splits the others by the number that it shows:

    wins(one layout) = 1
    wins(layouts)    = the most, over all cells, of the sum of wins(group) over the cell's groups

So the safest cell need not be the best. One that is safe in 4 of 6 layouts and tells them all
apart wins 4. One that is safe in 5, but leaves two pairs that only luck can split, wins 3.

The safest cells are tried first, a cell is dropped once it cannot beat the best so far, and a
transposition table keeps the result for each set of layouts.
"""

import cython

from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.support.memory import Memory

MINE = 9  # The face of a mine. The other faces are the numbers 0 to 8.
FACES = 10
GAVE_UP = -1
LISTING_STEPS = 40  # What one node of the backtracking costs, in steps of the search.
TABLE_SIZE = 1 << 16
KEY_SEED = 1234567891


class Endgame:
    """Finds in how many of a position's layouts the best play wins, for each first cell.

    `cells` are the deducer's cells that may be safe, and `layouts` is how many layouts fit. All
    calls together take at most about `steps` steps. Inside, a cell is an index into `cells`.

    The search keeps its lists of layouts and of cells on one stack. A list is passed as where it
    starts and how long it is, and `top` is where the free part of the stack begins.
    """

    def __init__(self, deducer: Deducer, cells: list[int], layouts: int, steps: int) -> None:
        self._deducer = deducer
        self._memory = memory = Memory()
        self._steps_left = steps
        self._cell_count = len(cells)
        self._cells = memory.ints(self._cell_count)
        for cell in range(self._cell_count):
            self._cells[cell] = cells[cell]

        self.layout_count = 0
        self._max_layouts = layouts
        self._faces = memory.octets(self._cell_count * layouts)  # A row of layouts for each cell.
        self._zobrist_keys = memory.longs(layouts)  # A set of layouts is known by their sum.
        self._random_state = KEY_SEED

        # Each level of the search opens a cell, and needs a list of layouts, two of cells, and
        # a counter for each face.
        level_size = layouts + 2 * self._cell_count + FACES + 2
        self._stack = memory.ints((self._cell_count + 2) * level_size)
        self._table_keys = memory.longs(TABLE_SIZE)
        self._table_wins = memory.ints(TABLE_SIZE)

    def list_layouts(self, total: int) -> bool:
        """List all layouts with `total` mines, before any search. False if the steps run out."""
        with cython.nogil:
            self._backtrack(0, total)
        for layout in range(self.layout_count):
            self._stack[layout] = layout
        for cell in range(self._cell_count):
            self._stack[self.layout_count + cell] = cell
        return self._steps_left > 0

    def wins(self, cell: int, to_beat: int) -> int:
        """How many layouts the best play wins after opening a cell, or `GAVE_UP`.

        A result that is not above `to_beat` is only an upper bound.
        """
        cells = self.layout_count
        top = cells + self._cell_count
        with cython.nogil:
            wins = self._open(cell, 0, self.layout_count, cells, self._cell_count, top, to_beat)
        return wins if self._steps_left > 0 else GAVE_UP

    def _backtrack(self, cell: int, total: int) -> None:
        """Try the first unknown cell from this one on both ways, and keep each whole layout."""
        self._steps_left -= LISTING_STEPS
        mines_left = total - self._deducer.mines_found
        unknown_count = self._deducer.hidden_count - self._deducer.settled_count
        if self._steps_left <= 0 or not 0 <= mines_left <= unknown_count:
            return
        while cell < self._cell_count and not self._deducer.unknown[self._cells[cell]]:
            cell += 1
        if cell == self._cell_count:
            self._keep_layout()
            return
        settled_count = self._deducer.settled_count
        for is_mine in range(2):
            self._deducer.assume(self._cells[cell], is_mine)
            if self._deducer.propagate_singles():
                self._backtrack(cell + 1, total)
            self._deducer.rewind(self._deducer.clue_count, settled_count)

    def _keep_layout(self) -> None:
        layout = self.layout_count
        for cell in range(self._cell_count):
            self._faces[cell * self._max_layouts + layout] = self._face(self._cells[cell])
        self._zobrist_keys[layout] = self._random_key()
        self.layout_count += 1

    def _face(self, board_cell: int) -> int:
        if self._deducer.mine[board_cell]:
            return MINE
        number = 0
        for direction in range(8):
            number += self._deducer.mine[board_cell + self._deducer.offsets[direction]]
        return number

    def _random_key(self) -> int:
        """49 bits from Park and Miller's generator, so that thousands of keys sum within 63."""
        self._random_state = self._random_state * 48271 % 2147483647
        return (self._random_state * self._random_state) >> 13

    def _most_wins(
        self, layouts: int, layout_count: int, cells: int, cell_count: int, top: int
    ) -> int:
        """How many of these layouts the best play wins."""
        if layout_count == 1 or self._steps_left <= 0:
            return 1
        stack = self._stack
        key = 0
        for index in range(layouts, layouts + layout_count):
            key += self._zobrist_keys[stack[index]]
        entry = (key >> 20) % TABLE_SIZE  # The middle bits are the best mixed.
        if self._table_keys[entry] == key:
            return self._table_wins[entry]

        self._steps_left -= layout_count * cell_count
        ranked = top
        survivals = ranked + cell_count
        top = survivals + cell_count
        ranked_count = self._rank_cells(layouts, layout_count, cells, cell_count, ranked, survivals)
        best = 1
        for rank in range(ranked_count):
            if stack[survivals + rank] <= best:
                break
            cell = stack[ranked + rank]
            wins = self._open(cell, layouts, layout_count, ranked, ranked_count, top, best)
            best = max(best, wins)
            if stack[survivals + rank] == layout_count:  # To open a safe cell is never worse.
                break
        self._table_keys[entry] = key
        self._table_wins[entry] = best
        return best

    def _rank_cells(
        self,
        layouts: int,
        layout_count: int,
        cells: int,
        cell_count: int,
        ranked: int,
        survivals: int,
    ) -> int:
        """List at `ranked` the cells worth opening, safest first, and return how many there are.

        The number of layouts in which each is safe goes to `survivals`. A cell that can show only
        one number tells nothing, so opening it could only lose.
        """
        stack = self._stack
        ranked_count = 0
        for cell_index in range(cells, cells + cell_count):
            cell = stack[cell_index]
            row = cell * self._max_layouts
            faces_shown = safe_count = 0
            for layout_index in range(layouts, layouts + layout_count):
                face = self._faces[row + stack[layout_index]]
                faces_shown |= 1 << face
                if face != MINE:
                    safe_count += 1
            numbers_shown = faces_shown & ~(1 << MINE)
            if numbers_shown & (numbers_shown - 1):  # More than one bit is set.
                rank = ranked_count  # An insertion sort.
                while rank > 0 and stack[survivals + rank - 1] < safe_count:
                    stack[ranked + rank] = stack[ranked + rank - 1]
                    stack[survivals + rank] = stack[survivals + rank - 1]
                    rank -= 1
                stack[ranked + rank] = cell
                stack[survivals + rank] = safe_count
                ranked_count += 1
        return ranked_count

    def _open(
        self,
        cell: int,
        layouts: int,
        layout_count: int,
        cells: int,
        cell_count: int,
        top: int,
        to_beat: int,
    ) -> int:
        """The wins after opening a cell, or an upper bound once they cannot pass `to_beat`."""
        self._steps_left -= 2 * layout_count
        stack = self._stack
        group_ends = top
        groups = group_ends + FACES
        top = groups + layout_count
        self._group_by_face(cell, layouts, layout_count, group_ends, groups)
        # Suppose that every safe layout is won, and take off each group's losses.
        upper_bound = stack[group_ends + MINE - 1] - groups
        group = groups
        for face in range(MINE):
            size = stack[group_ends + face] - group
            if size and upper_bound > to_beat:
                upper_bound -= size - self._most_wins(group, size, cells, cell_count, top)
            group += size
        return upper_bound

    def _group_by_face(
        self, cell: int, layouts: int, layout_count: int, group_ends: int, groups: int
    ) -> None:
        """Copy the layouts to `groups`, in the order of the cell's face: a counting sort.

        Each face's entry at `group_ends` holds first its count, then the start of its group, and
        in the end where that group ends.
        """
        stack = self._stack
        row = cell * self._max_layouts
        for face in range(FACES):
            stack[group_ends + face] = 0
        for index in range(layouts, layouts + layout_count):
            stack[group_ends + self._faces[row + stack[index]]] += 1
        start = groups
        for face in range(FACES):
            size = stack[group_ends + face]
            stack[group_ends + face] = start
            start += size
        for index in range(layouts, layouts + layout_count):
            layout = stack[index]
            entry = group_ends + self._faces[row + layout]
            stack[stack[entry]] = layout
            stack[entry] += 1
