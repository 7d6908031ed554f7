"""The transposition table: what the search has learnt of positions, in a fixed amount of memory.

The low bits of a position's Zobrist key choose a bucket of four 64-bit words, which are two
entries:

    check, data, check, data        data packs the move, bound, score, depth and generation

Threads share the table with no lock. A check is the key XOR the data, so an entry that two of them
wrote at once fits no key.

A new position replaces the entry that is worth less: one from an earlier search, or else the
shallower one.
"""

import cython

from boardgames.gomoku.engine import constants as c
from boardgames.support.memory import Memory

if cython.compiled:
    from cython.cimports.boardgames.gomoku.engine.simd import prefetch_line

HUGE_PAGE_WORD_BITS = 18  # 2 MB.


class TranspositionTable:
    """Remembers results by position, in `size` bytes, which must be a power of two."""

    def __init__(self, size: int) -> None:
        words = size // 8
        self._memory = Memory()
        self._words = self._memory.longs(words)
        self._generation = self._memory.longs(1)
        self._bucket_mask = words - 4  # Leaves the index of a bucket's first word.
        self.move = self.bound = self.depth = self.score = 0
        with cython.nogil:
            self._touch_pages()

    def _touch_pages(self) -> None:
        """Have the system supply the table's memory now, before a move's clock runs.

        A virtual machine can take 40 ms for a huge page, and a search's first nodes use them all.
        """
        for page in range((self._bucket_mask + 4) >> HUGE_PAGE_WORD_BITS):
            self._words[page << HUGE_PAGE_WORD_BITS] = 0

    def shared(self) -> "TranspositionTable":
        """The same entries for another thread, which needs its own place for what it probes."""
        other = TranspositionTable(0)
        other._memory = self._memory
        other._words = self._words
        other._generation = self._generation
        other._bucket_mask = self._bucket_mask
        return other

    def new_search(self) -> None:
        """Age the table. What it holds stays of use, but is the first to be replaced."""
        self._generation[0] = (self._generation[0] + 1) & c.GENERATION_MASK

    def prefetch(self, key: int) -> None:
        """Have the processor fetch a position's bucket, while the move that leads there is made."""
        if cython.compiled:
            prefetch_line(cython.address(self._words[key & self._bucket_mask]))

    def probe(self, key: int, ply: int) -> bool:
        """Whether the position is known. If so, `move`, `bound`, `depth` and `score` are its."""
        entry = key & self._bucket_mask
        data = self._words[entry + 1]
        if self._words[entry] ^ data != key:
            data = self._words[entry + 3]
            if self._words[entry + 2] ^ data != key:
                return False
        self.move = data & c.CELL_MASK
        self.bound = (data >> c.BOUND_SHIFT) & c.EXACT
        self.score = self._nearer(((data >> c.SCORE_SHIFT) & c.SCORE_MASK) - c.SCORE_OFFSET, -ply)
        self.depth = (data >> c.DEPTH_SHIFT) & c.DEPTH_MASK
        return True

    def store(self, key: int, ply: int, move: int, bound: int, depth: int, score: int) -> None:
        """Remember a node's result, unless it is only a bound and a far deeper one is known."""
        entry = key & self._bucket_mask
        second = entry + 2
        if not self._holds(entry, key) and (
            self._holds(second, key) or self._worth(second) < self._worth(entry)
        ):
            entry = second
        is_known = self._holds(entry, key)
        if is_known and bound != c.EXACT and self._worth(entry) > depth + c.REPLACEMENT_MARGIN:
            return
        # These two are 64 bits wide in C, as the shifts need.
        stored_score = self._nearer(score, ply) + c.SCORE_OFFSET
        stored_depth = depth
        data = move | (bound << c.BOUND_SHIFT) | (stored_score << c.SCORE_SHIFT)
        data |= (stored_depth << c.DEPTH_SHIFT) | (self._generation[0] << c.GENERATION_SHIFT)
        self._words[entry] = key ^ data
        self._words[entry + 1] = data

    def _holds(self, entry: int, key: int) -> bool:
        return self._words[entry] ^ self._words[entry + 1] == key

    def _worth(self, entry: int) -> int:
        data = self._words[entry + 1]
        if data >> c.GENERATION_SHIFT != self._generation[0]:
            return -1
        return (data >> c.DEPTH_SHIFT) & c.DEPTH_MASK

    def _nearer(self, score: int, plies: int) -> int:
        """The search counts the plies of a win from its root, and the table from the position."""
        if score >= c.WIN_THRESHOLD:
            return score + plies
        if score <= -c.WIN_THRESHOLD:
            return score - plies
        return score
