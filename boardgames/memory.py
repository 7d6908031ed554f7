"""Arrays for the inner loops: C pointers where Cython has compiled them, and Python's elsewhere.

A module with a `.pxd` beside it is compiled. The `.pxd` gives the C types, and Cython infers those
of local variables. Such a module must give the same results both ways, so it divides no negative
number, lets no integer pass 63 bits, and uses no negative index.
"""

from array import array
from collections.abc import MutableSequence
from typing import Any

import cython

COMPILED = cython.compiled


class Memory:
    """Hands out arrays of zeros, which last as long as it does."""

    def __init__(self) -> None:
        self._blocks: list[array[Any]] = []

    def octets(self, count: int) -> MutableSequence[int]:
        block = array("B", [0]) * (count + 1)
        return cython.cast(cython.p_uchar, self._keep(block)) if cython.compiled else block

    def ints(self, count: int) -> MutableSequence[int]:
        block = array("i", [0]) * (count + 1)
        return cython.cast(cython.p_int, self._keep(block)) if cython.compiled else block

    def longs(self, count: int) -> MutableSequence[int]:
        block = array("q", [0]) * (count + 1)
        return cython.cast(cython.p_longlong, self._keep(block)) if cython.compiled else block

    def doubles(self, count: int) -> MutableSequence[float]:
        block = array("d", [0]) * (count + 1)
        return cython.cast(cython.p_double, self._keep(block)) if cython.compiled else block

    def _keep(self, block: "array[Any]") -> int:
        self._blocks.append(block)
        return block.buffer_info()[0]
