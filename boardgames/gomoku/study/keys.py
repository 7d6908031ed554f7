"""Zobrist keys, by which equal positions are found whatever the order of their moves.

A key does not allow for symmetry. Instead, a search asks for each of a position's images.
"""

from array import array
from bisect import insort
from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import product
from operator import xor
from random import Random

from boardgames.core.grid import Point, Size
from boardgames.core.symmetry import IDENTITY, Symmetry
from boardgames.core.tree import Step
from boardgames.core.variations import ROOT, Variations
from boardgames.gomoku.setup import SIDES

Sides = Mapping[Point, int]  # A position, as each stone's side.
KEY_BITS = 64
BUCKETS = 1024
_chance = Random(0)
STEP_KEYS = {
    Step(side, (x, y)): _chance.getrandbits(KEY_BITS)
    for side, x, y in product((0, 1), range(SIDES[-1]), range(SIDES[-1]))
}


def key_of(sides: Sides, symmetry: Symmetry, size: Size) -> int:
    """The key of a position's image. A file's stones that are off the board count for nothing."""
    steps = (Step(side, symmetry.apply(point, size)) for point, side in sides.items())
    return reduce(xor, (STEP_KEYS.get(step, 0) for step in steps), 0)


def sides_at(variations: Variations, node: int) -> dict[Point, int]:
    """The stones at a node, which no rule has judged."""
    sides: dict[Point, int | None] = {}
    for passed in variations.path(node):
        sides |= variations.annotations[passed].placed
        if (step := variations.steps[passed]) and step.point:
            sides[step.point] = step.side
    return {point: side for point, side in sides.items() if side is not None}


class NodeKeys:
    """The key of each node of a tree, and the nodes in buckets by the remainder of their key.

    They are arrays, as a dictionary of a million nodes would take ten times the memory.
    """

    def __init__(self, variations: Variations, size: Size) -> None:
        self._variations = variations
        self._size = size
        self._keys = array("Q")
        self._buckets = [array("I") for _ in range(BUCKETS)]
        self.catch_up()

    def catch_up(self) -> None:
        """Work out the keys of the nodes that are new."""
        variations, keys = self._variations, self._keys
        for node in range(len(keys), len(variations)):
            if variations.annotations[node].placed or node == ROOT:
                key = self._from_stones(node)
            else:
                step = variations.steps[node]
                key = keys[variations.parent(node)] ^ (STEP_KEYS.get(step, 0) if step else 0)
            keys.append(key)
            self._buckets[key % BUCKETS].append(node)

    def renew(self, node: int) -> None:
        """A node's set-up stones have changed."""
        self._buckets[self._keys[node] % BUCKETS].remove(node)
        self._keys[node] = key = self._from_stones(node)
        insort(self._buckets[key % BUCKETS], node)

    def find(self, key: int) -> Iterator[int]:
        """The nodes that have a key, the oldest first, and deleted ones too."""
        return (node for node in self._buckets[key % BUCKETS] if self._keys[node] == key)

    def _from_stones(self, node: int) -> int:
        return key_of(sides_at(self._variations, node), IDENTITY, self._size)
