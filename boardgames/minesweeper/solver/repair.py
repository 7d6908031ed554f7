"""Turns a random layout into one that needs no guess, by playing it and repairing it on the way.

The layout is played from the first click, with the simplest reasoning that works at each step.
Where that gets stuck, the unknown cells around one clue are all emptied or all filled, which lets
the single rule go on. Mines are then added or removed elsewhere, to keep the total.

    1 *                                   0 .
    1 .     is a coin toss. It becomes    0 .     and the mine goes out of sight.

A repair changes numbers that earlier steps relied on. So the layout is played again and again,
and is sound only once a whole game has needed no repair. Drawing new layouts until one happens
to be solvable would hardly ever end on a large or dense board.
"""

import cython

from boardgames.minesweeper.solver.counting import LayoutCounter
from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.support.memory import Memory

# The levels of reasoning: the single rule, the pair rule, and a full count.
SINGLE, PAIR, CHAIN = 1, 2, 3
MAX_CHAINS = 6  # In one game. A count costs far more than a repair, and one makes the level.
COUNT_CAPACITY = 1 << 17
UNUSED_CAPACITY = 4  # Below the level `CHAIN`, nothing is counted.

NO_CLUE = 0  # This cell lies in the padding.
CLUES_TRIED = 6
FLIP_COST = 2
WRONG_WAY_COST = 3  # For a repair that does not make up for earlier ones.
ABOVE_ANY_COST = 100

CELLS_COMPARED = 3
OUT_OF_SIGHT_TRIES = 200
LOOKS_IN_STEP = 8  # To look at so many cells costs as much work as to play one.


class Repairer:
    """Searches for a layout that reasoning up to `level` can clear.

    Call `set_start` once, `scatter` for each new layout, and `play` until it returns True.
    `level_used` is the hardest reasoning of the last game, and `work` counts the cells played.
    """

    def __init__(self, width: int, height: int, mines: int, level: int, seed: int) -> None:
        self._deducer = deducer = Deducer(width, height)
        deducer.load(b"H" * (width * height))
        capacity = COUNT_CAPACITY if level == CHAIN else UNUSED_CAPACITY
        self._counter = LayoutCounter(deducer, capacity)
        self._memory = memory = Memory()
        self._mines = mines
        self._level = level
        self._random_state = seed % 2147483646 + 1  # Any state of `_random` but 0.
        self.level_used = self.work = 0

        # The layout.
        self._has_mine = memory.ints(deducer.size)
        self._candidates = memory.ints(deducer.size)  # The cells that may hold a mine.
        self._candidate_count = self._start = 0
        self._mines_owed = 0  # How many more mines the repairs have lifted than laid.
        self._is_first_game = self._is_packed = False

        # The game that is being played.
        self._game_number = 0
        self._opened_in = memory.ints(deducer.size)  # The last game in which a cell was a clue.
        self._border = memory.ints(deducer.size)  # Clues that may have unknown neighbours.
        self._border_count = self._trail_done = self._safe_left = 0

    def set_start(self, start_x: int, start_y: int, radius: int) -> None:
        """Set the first click, and keep mines off it and off the cells within `radius` of it."""
        deducer = self._deducer
        self._start = deducer.index(start_x, start_y)
        for y in range(deducer.height):
            for x in range(deducer.width):
                if max(abs(x - start_x), abs(y - start_y)) > radius:
                    self._candidates[self._candidate_count] = deducer.index(x, y)
                    self._candidate_count += 1

    def scatter(self, packed: bool) -> None:
        """Begin with a random layout. If `packed`, repairs may push mines into one solid mass."""
        self._is_first_game = True
        self._is_packed = packed
        cells = self._candidates
        for index in range(self._mines):  # A Fisher-Yates shuffle, stopped early.
            drawn = index + self._random(self._candidate_count - index)
            cells[index], cells[drawn] = cells[drawn], cells[index]
        for index in range(self._candidate_count):
            self._has_mine[cells[index]] = index < self._mines

    def layout(self) -> frozenset[tuple[int, int]]:
        """The points that hold a mine now."""
        mines = []
        for index in range(self._candidate_count):
            cell = self._candidates[index]
            if self._has_mine[cell]:
                mines.append(self._deducer.point(cell))
        return frozenset(mines)

    def play(self) -> bool:
        """Play the layout once, and repair it where needed. True if it needed no repair."""
        with cython.nogil:
            return self._play()

    def _play(self) -> bool:
        self._deducer.rewind(0, 0)
        self._deducer.assume(self._start, False)
        self._trail_done = self._border_count = 0
        self._safe_left = self._deducer.hidden_count - self._mines
        self.level_used = SINGLE
        self._game_number += 1
        self.work += self._deducer.size
        chains = repairs = 0
        while self._open_safe_cells() and repairs < self._deducer.size:
            if self._level >= PAIR and self._deducer.apply_one_pair():
                self.level_used = max(self.level_used, PAIR)
            elif self._level == CHAIN and chains < MAX_CHAINS and self._settle_by_counting():
                self.level_used = CHAIN
                chains += 1
            elif self._repair_a_clue() or self._breach_wall():
                repairs += 1
                # In a later game, a mine moved far away would spoil an area that is already sound.
                if self._is_first_game or self._is_packed:
                    self._restore_total(out_of_sight=True)
            else:
                break
        is_sound = repairs == 0 and self._safe_left == 0
        self._restore_total(out_of_sight=False)
        self._is_first_game = False
        return is_sound

    def _open_safe_cells(self) -> bool:
        """Go as far as the single rule leads, and say whether safe cells are left."""
        self._deducer.propagate_singles()
        while self._trail_done < self._deducer.settled_count:
            cell = self._deducer.trail[self._trail_done]
            self._trail_done += 1
            if not self._has_mine[cell]:
                self._open(cell)
                self._safe_left -= 1
            self._deducer.propagate_singles()
        return self._safe_left > 0

    def _open(self, cell: int) -> None:
        self._deducer.add_clue(cell, self._mines_around(cell))
        if self._opened_in[cell] == self._game_number:
            # A mine was laid here and lifted again. The deducer must not list the clue twice.
            self._deducer.clue_count -= 1
        self._opened_in[cell] = self._game_number
        if self._border_count < self._deducer.size:
            self._border[self._border_count] = cell
            self._border_count += 1

    def _settle_by_counting(self) -> bool:
        settled_before = self._deducer.settled_count
        self.work += self._deducer.clue_count
        if self._counter.count_nogil(self._mines - self._mines_owed, window=0):
            self._counter.settle_proven()
        return self._deducer.settled_count > settled_before

    def _repair_a_clue(self) -> bool:
        """Empty or fill the unknown cells around a clue for which that changes little.

        False if no clue has an unknown neighbour.
        """
        best_clue = NO_CLUE
        lowest_cost = ABOVE_ANY_COST
        fill = False
        for _ in range(CLUES_TRIED):
            clue = self._random_border_clue()
            if clue == NO_CLUE:
                return False
            mines = self._deducer.mines_needed[clue]
            cost_to_empty = FLIP_COST * mines
            cost_to_fill = FLIP_COST * (self._deducer.unknown_around[clue] - mines)
            if self._mines_owed <= 0 or self._is_packed:
                cost_to_fill += WRONG_WAY_COST
            else:
                cost_to_empty += WRONG_WAY_COST
            cost = min(cost_to_empty, cost_to_fill)
            if cost < lowest_cost:
                best_clue, lowest_cost = clue, cost
                fill = cost_to_fill < cost_to_empty
        for direction in range(8):
            cell = best_clue + self._deducer.offsets[direction]
            if self._deducer.unknown[cell] and self._has_mine[cell] != fill:
                self._flip(cell)
        return True

    def _random_border_clue(self) -> int:
        """A clue with unknown neighbours, or `NO_CLUE`. Others that it draws leave the list."""
        while self._border_count:
            index = self._random(self._border_count)
            clue = self._border[index]
            if self._deducer.is_clue[clue] and self._deducer.unknown_around[clue]:
                return clue
            self._border_count -= 1
            self._border[index] = self._border[self._border_count]
        return NO_CLUE

    def _breach_wall(self) -> bool:
        """The unknown cells lie behind known mines. Take away one that touches an open cell."""
        first = self._random(self._candidate_count)
        for looks in range(self._candidate_count):
            cell = self._candidates[(first + looks) % self._candidate_count]
            if (
                self._deducer.mine[cell]
                and self._deducer.touches_unknown(cell)
                and self._touches_clue(cell)
            ):
                self.work += looks // LOOKS_IN_STEP
                self._flip(cell)
                return True
        return False

    def _restore_total(self, out_of_sight: bool) -> None:
        """Lay or lift mines until the total is right again.

        If `out_of_sight`, it changes only cells that no clue touches, and may give up.

        Repairs gather mines into walls and leave wide openings, which would make a dense board
        trivial. So of a few cells, a mine goes to the loneliest and comes from the most crowded.
        """
        to_compare = 1 if self._is_packed else CELLS_COMPARED
        best_cell = best_score = compared = tries = 0
        while self._mines_owed:
            if out_of_sight and tries == OUT_OF_SIGHT_TRIES:
                break
            cell = self._candidates[self._random(self._candidate_count)]
            tries += 1
            must_lift = self._mines_owed < 0
            if self._has_mine[cell] != must_lift or (out_of_sight and self._is_in_sight(cell)):
                continue
            score = self._mines_around(cell) if must_lift else -self._mines_around(cell)
            if compared == 0 or score > best_score:
                best_cell, best_score = cell, score
            compared += 1
            if compared == to_compare:
                self._flip(best_cell)
                compared = 0
        self.work += tries // LOOKS_IN_STEP

    def _flip(self, cell: int) -> None:
        """Lay or lift a mine, and correct all that is known."""
        change = -1 if self._has_mine[cell] else 1
        self._has_mine[cell] += change
        self._mines_owed -= change
        self._deducer.change_mine(cell, change)
        if self._deducer.unknown[cell]:
            self._safe_left -= change
        elif change < 0:
            self._open(cell)

    def _mines_around(self, cell: int) -> int:
        mines = 0
        for direction in range(8):
            mines += self._has_mine[cell + self._deducer.offsets[direction]]
        return mines

    def _is_in_sight(self, cell: int) -> bool:
        return not self._deducer.unknown[cell] or self._touches_clue(cell)

    def _touches_clue(self, cell: int) -> bool:
        found = 0
        for direction in range(8):
            found |= self._deducer.is_clue[cell + self._deducer.offsets[direction]]
        return found != 0

    def _random(self, count: int) -> int:
        """A number below `count`, from Park and Miller's generator: the same on every machine."""
        self._random_state = self._random_state * 48271 % 2147483647
        return (self._random_state * count) >> 31
