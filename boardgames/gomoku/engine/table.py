"""The transposition table: what the search has learnt of positions, in a fixed amount of memory."""

from boardgames.gomoku.engine import constants as c
from boardgames.support.memory import Memory


class Table:
    """Buckets of two entries, each a key and the packed facts that `look_up` unpacks."""

    def __init__(self, size: int) -> None:
        """`size` is in bytes, and a power of two."""
        self._memory = Memory()
        self._words = self._memory.longs(size // 8)
        self._mask = size // 8 - 4
        self._age = self.cell = self.bound = self.depth = self.score = 0

    def grow_older(self) -> None:
        """What earlier searches stored stays of use, but is the first to be replaced."""
        self._age = (self._age + 1) & 255

    def look_up(self, key: int, height: int) -> bool:
        at = key & self._mask
        if self._words[at] != key:
            at += 2
            if self._words[at] != key:
                return False
        facts = self._words[at + 1]
        self.cell, self.bound = facts & (c.CELLS - 1), facts >> 10 & 3
        self.score = self._shifted((facts >> 12 & 65535) - 32768, -height)
        self.depth = facts >> 28 & 4095
        return True

    def store(self, key: int, height: int, cell: int, bound: int, depth: int, score: int) -> None:
        at = key & self._mask
        if self._words[at] != key and (
            self._words[at + 2] == key or self._worth(at + 2) < self._worth(at)
        ):
            at += 2
        if self._words[at] == key and bound != c.EXACT and self._worth(at) > depth + 3 * c.PLY:
            return
        facts = self._age << 12 | depth
        facts = facts << 16 | (self._shifted(score, height) + 32768)
        self._words[at] = key
        self._words[at + 1] = facts << 12 | bound << 10 | cell

    def _worth(self, at: int) -> int:
        facts = self._words[at + 1]
        return facts >> 28 & 4095 if facts >> 40 == self._age else -1

    def _shifted(self, score: int, plies: int) -> int:
        """The search counts the plies of a win from its root, and the table from the position."""
        if score >= c.PROVEN:
            return score + plies
        return score - plies if score <= -c.PROVEN else score
