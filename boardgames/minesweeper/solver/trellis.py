"""Counts the layouts of one component by dynamic programming: the forward-backward algorithm.

The boxes are filled one at a time, in the frontier's order. All that the later boxes need to know
of the earlier ones is how many mines each active clue has so far. That is a state. An edge puts k
mines into a box of n cells, and stands for C(n, k) layouts. Paths that reach the same state merge,
so layouts are counted and never listed.

    A A B C C     After A, the state is the mines of the 1: none (1 way) or one (5 ways).
    A 1 B 2 C     After B, it is those of the 2: one (1 * 3 ways) or none (5 * 1 ways).
    A A B C C     After C: 3 * 5 layouts with 2 mines, and 5 * 10 with 3.

The forward pass finds the ways to reach each state, and the backward pass the ways to complete
the whole board from it. Their product across an edge counts the layouts that use the edge, which
gives each box its chance of a mine. Both are kept apart by the number of mines so far, because
the mine total makes some numbers likelier than others.
"""

from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.minesweeper.solver.frontier import Frontier
from boardgames.minesweeper.solver.tally import Tally
from boardgames.support.memory import Memory

NONE = -1

# A state's key is two 64-bit words, in which each active clue has a slot for its mines so far.
SLOT_BITS = 3  # Enough, as a clue that needs eight mines has already settled its cells.
SLOT_MASK = (1 << SLOT_BITS) - 1
SLOTS_IN_WORD = 21

# Each word is reduced by a prime first, so that the hash cannot overflow.
HASH_PRIME = 2147483629
LOW_MULTIPLIER = 1103515245
HIGH_MULTIPLIER = 1664525
HASH_SHIFT = 24

BOX_SIZES = 9  # From 0 to 8 cells.


class Trellis:
    """The states and edges of all components, in one layer for each box of the frontier's order.

    Each state owns two vectors in the tally, `forward` and `backward`. They have a weight for each
    number of mines so far, from the state's `min_mines` to its `max_mines`.
    """

    def __init__(self, deducer: Deducer, frontier: Frontier, tally: Tally) -> None:
        self._deducer = deducer
        self._frontier = frontier
        self._tally = tally
        self._memory = memory = Memory()
        self._max_states = max_states = tally.capacity // 4
        self._max_edges = max_edges = 2 * max_states
        self._state_count = self._edge_count = 0

        # By state.
        self.min_mines = memory.ints(max_states)
        self.max_mines = memory.ints(max_states)
        self.forward = memory.ints(max_states)
        self._keys = memory.longs(2 * max_states)  # The low word, then the high one.

        # By edge. Those of a layer run from its `_layer_start` to that of the next.
        self._edge_source = memory.ints(max_edges)
        self._edge_target = memory.ints(max_edges)
        self._edge_mines = memory.ints(max_edges)
        self._layer_start = memory.ints(deducer.size + 1)

        # By clue.
        self._slot = memory.ints(deducer.size)
        self._cells_left = memory.ints(deducer.size)  # Its cells in the boxes still to come.
        self._slots_used = 0  # A bit for each slot.

        # The newest layer's states by key, with linear probing. No edge leads to state 0, so that
        # marks an empty bucket.
        self._hash_table = memory.ints(4 * max_states)
        self._hash_mask = 0

        self._binomials = memory.doubles(BOX_SIZES * BOX_SIZES)
        self._fill_pascals_triangle()
        self.conflict = NONE

    def clear(self) -> None:
        """Forget all states, to begin a count of the deducer's present clues."""
        for index in range(self._deducer.clue_count):
            clue = self._deducer.clues[index]
            self._cells_left[clue] = self._deducer.unknown_around[clue]
        self._state_count = self._edge_count = self._slots_used = 0
        self.conflict = NONE

    def new_state(self, min_mines: int, max_mines: int) -> int:
        """Make a state outside the layers, with vectors of zeros. Negative if there is no room."""
        state = self._state_count
        if state == self._max_states:
            return NONE
        self._state_count += 1
        self._keys[2 * state] = self._keys[2 * state + 1] = 0
        self.min_mines[state] = min_mines
        self.max_mines[state] = max_mines
        return state if self._allocate_vectors(state) else NONE

    def new_start_state(self) -> int:
        """Make a state that is reached in one way, with no mines. Negative if there is no room."""
        state = self.new_state(0, 0)
        if state != NONE:
            self._tally.add(self.forward[state], 1, 0)
        return state

    def span(self, state: int) -> int:
        """The length of a state's vectors."""
        return self.max_mines[state] - self.min_mines[state] + 1

    def backward(self, state: int) -> int:
        """A state's backward vector, which follows its forward one in the tally."""
        return self.forward[state] + self.span(state)

    def forward_pass(self, start_layer: int, end_layer: int) -> int:
        """Count the layouts of the component with these layers, and return its one final state.

        The result is negative if the clue `conflict` cannot hold or, with no such clue, if there
        is no room.
        """
        first_source = self.new_start_state()
        if first_source == NONE:
            return NONE
        for layer in range(start_layer, end_layer):
            box = self._frontier.order[layer]
            first_target = self._state_count
            if not (self._enter_box(box) and self._add_edges(box, first_source, first_target)):
                return NONE
            if self._state_count == first_target:
                self.conflict = self._frontier.box_clues[8 * box]
                return NONE
            self._layer_start[layer + 1] = self._edge_count
            if not self._carry_forward(layer, first_target):
                return NONE
            first_source = first_target
        return first_source

    def backward_step(self, layer: int, mine_weight: int, safe_weight: int) -> float:
        """Carry the backward pass over one layer, and return the chance of a mine in its cells.

        The later layers must be done. The two weights are scratch space in the tally.
        """
        size = self._frontier.box_size[self._frontier.order[layer]]
        self._tally.mantissa[mine_weight] = self._tally.mantissa[safe_weight] = 0
        for edge in range(self._layer_start[layer], self._layer_start[layer + 1]):
            source = self._edge_source[edge]
            mines = self._edge_mines[edge]
            ways = self._binomials[BOX_SIZES * size + mines]
            span = self.span(source)
            before = self.forward[source]
            after = self.backward(self._edge_target[edge]) + self._offset_in_target(edge)
            self._tally.add_scaled(self.backward(source), after, span, ways, 0)
            if mines > 0:
                self._tally.add_dot_product(mine_weight, before, after, span, ways * mines)
            if mines < size:
                self._tally.add_dot_product(safe_weight, before, after, span, ways * (size - mines))
        return self._tally.share(mine_weight, safe_weight)

    def _fill_pascals_triangle(self) -> None:
        for size in range(BOX_SIZES):
            self._binomials[BOX_SIZES * size] = 1
            for mines in range(1, size + 1):
                above = BOX_SIZES * (size - 1) + mines
                ways = self._binomials[above - 1] + self._binomials[above]
                self._binomials[BOX_SIZES * size + mines] = ways

    def _allocate_vectors(self, state: int) -> bool:
        self.forward[state] = self._tally.allocate(2 * self.span(state))
        return self.forward[state] >= 0

    def _offset_in_target(self, edge: int) -> int:
        """Where in its target's vectors an edge takes the first weight of its source's."""
        fewest_mines = self.min_mines[self._edge_source[edge]] + self._edge_mines[edge]
        return fewest_mines - self.min_mines[self._edge_target[edge]]

    def _enter_box(self, box: int) -> bool:
        """Give a slot to each clue that the box activates, and free those of the ones it finishes.

        False if the slots run out.
        """
        for index in range(self._frontier.box_clue_count[box]):
            clue = self._frontier.box_clues[8 * box + index]
            if self._cells_left[clue] == self._deducer.unknown_around[clue]:
                slot = 0
                while self._slots_used & _shifted(1, slot):
                    slot += 1
                if slot == 2 * SLOTS_IN_WORD:
                    return False
                self._slot[clue] = slot
                self._slots_used |= _shifted(1, slot)
            self._cells_left[clue] -= self._frontier.box_size[box]
        for index in range(self._frontier.box_clue_count[box]):
            clue = self._frontier.box_clues[8 * box + index]
            if self._cells_left[clue] == 0:
                self._slots_used ^= _shifted(1, self._slot[clue])
        return True

    def _add_edges(self, box: int, first_source: int, first_target: int) -> bool:
        """Make a box's layer from the states of the layer before. False if there is no room."""
        most_targets = (first_target - first_source) * (self._frontier.box_size[box] + 1)
        self._clear_hash_table(min(most_targets, self._max_states - first_target))
        source = first_source
        while source < first_target and self._add_edges_from(source, box):
            source += 1
        return source == first_target

    def _clear_hash_table(self, most_states: int) -> None:
        """Use a power of two of buckets, so many that the table is at most half full."""
        self._hash_mask = 3
        while self._hash_mask < 2 * most_states:
            self._hash_mask = 2 * self._hash_mask + 1
        for bucket in range(self._hash_mask + 1):
            self._hash_table[bucket] = 0

    def _add_edges_from(self, source: int, box: int) -> bool:
        """Add an edge for each number of mines that a state allows in the box."""
        fewest, most = 0, self._frontier.box_size[box]
        # The target's key if the box gets no mine, and what each mine adds to that.
        low_word, high_word = self._keys[2 * source], self._keys[2 * source + 1]
        low_step = high_step = 0
        for index in range(self._frontier.box_clue_count[box]):
            clue = self._frontier.box_clues[8 * box + index]
            word = self._slot[clue] // SLOTS_IN_WORD
            shift = (self._slot[clue] % SLOTS_IN_WORD) * SLOT_BITS
            placed = (self._keys[2 * source + word] >> shift) & SLOT_MASK
            missing = self._deducer.mines_needed[clue] - placed
            fewest = max(fewest, missing - self._cells_left[clue])
            most = min(most, missing)
            if self._cells_left[clue] == 0:  # It is finished: empty its slot for another clue.
                if word == 0:
                    low_word -= _shifted(placed, shift)
                else:
                    high_word -= _shifted(placed, shift)
            elif word == 0:
                low_step += _shifted(1, shift)
            else:
                high_step += _shifted(1, shift)
        for mines in range(fewest, most + 1):
            if self._state_count == self._max_states or self._edge_count == self._max_edges:
                return False
            self._add_edge(
                source, mines, low_word + mines * low_step, high_word + mines * high_step
            )
        return True

    def _add_edge(self, source: int, mines: int, low_word: int, high_word: int) -> None:
        """Add an edge to the state with this key, which is made if it is new."""
        min_mines = self.min_mines[source] + mines
        max_mines = self.max_mines[source] + mines
        bucket = self._find_bucket(low_word, high_word)
        target = self._hash_table[bucket]
        if target:
            min_mines = min(min_mines, self.min_mines[target])
            max_mines = max(max_mines, self.max_mines[target])
        else:
            target = self._state_count
            self._state_count += 1
            self._hash_table[bucket] = target
            self._keys[2 * target], self._keys[2 * target + 1] = low_word, high_word
        self.min_mines[target] = min_mines
        self.max_mines[target] = max_mines
        self._edge_source[self._edge_count] = source
        self._edge_target[self._edge_count] = target
        self._edge_mines[self._edge_count] = mines
        self._edge_count += 1

    def _find_bucket(self, low_word: int, high_word: int) -> int:
        """The bucket of the state with this key, or else the empty one in which it belongs."""
        mixed = (low_word % HASH_PRIME) * LOW_MULTIPLIER
        mixed += (high_word % HASH_PRIME) * HIGH_MULTIPLIER
        bucket = (mixed >> HASH_SHIFT) & self._hash_mask
        while self._hash_table[bucket]:
            state = self._hash_table[bucket]
            if self._keys[2 * state] == low_word and self._keys[2 * state + 1] == high_word:
                break
            bucket = (bucket + 1) & self._hash_mask
        return bucket

    def _carry_forward(self, layer: int, first_target: int) -> bool:
        """Fill the forward vectors of a layer's new states. False if there is no room."""
        for state in range(first_target, self._state_count):
            if not self._allocate_vectors(state):
                return False
        size = self._frontier.box_size[self._frontier.order[layer]]
        for edge in range(self._layer_start[layer], self._edge_count):
            source = self._edge_source[edge]
            after = self.forward[self._edge_target[edge]] + self._offset_in_target(edge)
            ways = self._binomials[BOX_SIZES * size + self._edge_mines[edge]]
            self._tally.add_scaled(after, self.forward[source], self.span(source), ways, 0)
        return True


def _shifted(value: int, bits: int) -> int:
    """Shifts in 64 bits, where C would take a small number for one of 32."""
    return value << bits
