"""Counts the layouts of one part, box by box, by merging those that leave the same state."""

from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.minesweeper.solver.frontier import Frontier
from boardgames.minesweeper.solver.tally import Tally
from boardgames.support.memory import Memory

SLOTS_IN_WORD = 21  # Three bits hold a clue's mines, as one that needs eight is already settled.
PRIME = 2147483629


class Trellis:
    """A state is how many mines each half-done clue has. An edge puts some mines into a box.

    Each state has two runs in the tally, by the mines so far, from `low` to `high`. The first
    counts the ways to reach it, and the second the ways to finish the whole board from it.
    """

    def __init__(self, deducer: Deducer, frontier: Frontier, tally: Tally) -> None:
        self._deducer, self._frontier, self._tally = deducer, frontier, tally
        self._memory = memory = Memory()
        self._most_states = most = tally.capacity // 4
        self.low, self.high = memory.ints(most), memory.ints(most)
        self.run = memory.ints(most)
        self._keys = memory.longs(2 * most)
        self._table = memory.ints(4 * most)
        self._edges = memory.ints(6 * most)  # From, to, mines.
        self._layer_end = memory.ints(deducer.size + 1)
        self._slot = memory.ints(deducer.size)
        self._room = memory.ints(deducer.size)  # A clue's cells in the boxes still to come.
        self._ways = memory.doubles(81)
        for size in range(9):
            self._ways[9 * size] = 1
            for mines in range(1, size + 1):
                above = 9 * (size - 1) + mines
                self._ways[9 * size + mines] = self._ways[above - 1] + self._ways[above]
        self._state_count = self._edge_count = self._slots_used = self._mask = 0
        self.conflict = -1

    def clear(self) -> None:
        for at in range(self._deducer.clue_count):
            self._room[self._deducer.clues[at]] = self._deducer.free[self._deducer.clues[at]]
        self._state_count = self._edge_count = self._slots_used = 0
        self.conflict = -1

    def new_state(self, low: int, high: int) -> int:
        """A state that no edge leads to, with its runs; or -1 if there is no room."""
        state = self._state_count
        if state == self._most_states:
            return -1
        self._state_count += 1
        self._keys[2 * state] = self._keys[2 * state + 1] = 0
        self.low[state], self.high[state] = low, high
        self.run[state] = self._tally.take(2 * self.span(state))
        return state if self.run[state] >= 0 else -1

    def span(self, state: int) -> int:
        return self.high[state] - self.low[state] + 1

    def count_part(self, start: int, end: int) -> int:
        """The last state of these boxes of the order; -1 for a `conflict` or a lack of room."""
        first = self.new_state(0, 0)
        if first < 0:
            return -1
        self._tally.add(self.run[first], 1, 0)
        for place in range(start, end):
            box, last = self._frontier.order[place], self._state_count
            if not (self._take_slots(box) and self._branch(box, first, last)):
                return -1
            if self._state_count == last:
                self.conflict = self._frontier.box_clues[8 * box]
                return -1
            self._layer_end[place + 1] = self._edge_count
            if not self._carry_forward(place, last):
                return -1
            first = last
        return first

    def weigh_box(self, place: int, sums: int) -> float:
        """The chance of a mine in a cell of this box. The boxes after it must have been weighed."""
        size = self._frontier.box_size[self._frontier.order[place]]
        self._tally.value[sums] = self._tally.value[sums + 1] = 0
        for edge in range(3 * self._layer_end[place], 3 * self._layer_end[place + 1], 3):
            source, target, mines = self._edges[edge], self._edges[edge + 1], self._edges[edge + 2]
            ways, span, reach = self._ways[9 * size + mines], self.span(source), self.run[source]
            finish = self.run[target] + self.span(target)
            finish += self.low[source] + mines - self.low[target]
            self._tally.add_run(reach + span, finish, span, ways, 0)
            if mines:
                self._tally.add_products(sums, reach, finish, span, ways * mines)
            if mines < size:
                self._tally.add_products(sums + 1, reach, finish, span, ways * (size - mines))
        return self._tally.share(sums, sums + 1)

    def _take_slots(self, box: int) -> bool:
        for link in range(8 * box, 8 * box + self._frontier.box_clue_count[box]):
            clue = self._frontier.box_clues[link]
            if self._room[clue] == self._deducer.free[clue]:
                slot = 0
                while self._slots_used >> slot & 1:
                    slot += 1
                if slot == 2 * SLOTS_IN_WORD:
                    return False
                self._slot[clue] = slot
                self._slots_used |= _shifted(1, slot)
            self._room[clue] -= self._frontier.box_size[box]
        for link in range(8 * box, 8 * box + self._frontier.box_clue_count[box]):
            if self._room[self._frontier.box_clues[link]] == 0:
                self._slots_used ^= _shifted(1, self._slot[self._frontier.box_clues[link]])
        return True

    def _branch(self, box: int, first: int, last: int) -> bool:
        """Add an edge for each number of mines that each state allows the box."""
        size = self._frontier.box_size[box]
        self._mask = 3
        while self._mask < 2 * min((last - first) * (size + 1), self._most_states - last):
            self._mask = 2 * self._mask + 1
        for place in range(self._mask + 1):
            self._table[place] = 0
        for state in range(first, last):
            fewest, most = 0, size
            key, other_key = self._keys[2 * state], self._keys[2 * state + 1]
            step = other_step = _shifted(0, 0)
            for link in range(8 * box, 8 * box + self._frontier.box_clue_count[box]):
                clue = self._frontier.box_clues[link]
                word, shift = (
                    self._slot[clue] // SLOTS_IN_WORD,
                    self._slot[clue] % SLOTS_IN_WORD * 3,
                )
                has = self._keys[2 * state + word] >> shift & 7
                lacks = self._deducer.need[clue] - has
                fewest, most = max(fewest, lacks - self._room[clue]), min(most, lacks)
                ends = self._room[clue] == 0  # Its slot is then emptied for another clue.
                if word:
                    other_key -= _shifted(has * ends, shift)
                    other_step += _shifted(1 - ends, shift)
                else:
                    key -= _shifted(has * ends, shift)
                    step += _shifted(1 - ends, shift)
            for mines in range(fewest, most + 1):
                if not self._link(state, mines, key + mines * step, other_key + mines * other_step):
                    return False
        return True

    def _link(self, source: int, mines: int, key: int, other_key: int) -> bool:
        if self._state_count == self._most_states or self._edge_count == 2 * self._most_states:
            return False
        place = (key % PRIME * 1103515245 + other_key % PRIME * 1664525) >> 24 & self._mask
        target = self._table[place]
        while target and not (
            self._keys[2 * target] == key and self._keys[2 * target + 1] == other_key
        ):
            place = (place + 1) & self._mask
            target = self._table[place]
        low, high = self.low[source] + mines, self.high[source] + mines
        if target:
            low, high = min(low, self.low[target]), max(high, self.high[target])
        else:
            target = self._table[place] = self._state_count
            self._state_count += 1
            self._keys[2 * target], self._keys[2 * target + 1] = key, other_key
        self.low[target], self.high[target] = low, high
        edge = 3 * self._edge_count
        self._edges[edge], self._edges[edge + 1], self._edges[edge + 2] = source, target, mines
        self._edge_count += 1
        return True

    def _carry_forward(self, place: int, first_new: int) -> bool:
        size = self._frontier.box_size[self._frontier.order[place]]
        for state in range(first_new, self._state_count):
            self.run[state] = self._tally.take(2 * self.span(state))
            if self.run[state] < 0:
                return False
        for edge in range(3 * self._layer_end[place], 3 * self._edge_count, 3):
            source, target, mines = self._edges[edge], self._edges[edge + 1], self._edges[edge + 2]
            start = self.run[target] + self.low[source] + mines - self.low[target]
            ways = self._ways[9 * size + mines]
            self._tally.add_run(start, self.run[source], self.span(source), ways, 0)
        return True


def _shifted(value: int, bits: int) -> int:
    """Shifts in 64 bits, where C would take a small number for one of 32."""
    return value << bits
