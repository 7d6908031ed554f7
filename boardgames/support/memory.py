"""Arrays for the inner loops: C pointers where Cython has compiled them, and Python's elsewhere.

A module with a `.pxd` beside it is compiled. The `.pxd` gives the C types, and Cython infers those
of local variables. Such a module must give the same results both ways, so it divides no negative
number, lets no integer pass 63 bits, and uses no negative index.
"""

from array import array
from collections.abc import MutableSequence
from mmap import ACCESS_COPY, mmap
from typing import Any

import cython

if cython.compiled:
    from cython.cimports.cpython.memoryview import PyMemoryView_GET_BUFFER
    from cython.cimports.libc.stdlib import calloc, free

COMPILED = cython.compiled
# The C library would keep a freed block of this size for the thread that used it.
LARGE_BYTES = 256 << 10


class Memory:
    """Hands out arrays of zeros, which last as long as it does."""

    _last: Any  # Each block begins with the address of the one before it.

    def __init__(self) -> None:
        self._large: list[memoryview] = []

    def octets(self, count: int) -> MutableSequence[int]:
        if cython.compiled:
            return cython.cast(cython.p_uchar, self._allot(count))
        else:
            return array("B", [0]) * count

    def shorts(self, count: int) -> MutableSequence[int]:
        if cython.compiled:
            return cython.cast(cython.p_short, self._allot(2 * count))
        else:
            return array("h", [0]) * count

    def ints(self, count: int) -> MutableSequence[int]:
        if cython.compiled:
            return cython.cast(cython.p_int, self._allot(4 * count))
        else:
            return array("i", [0]) * count

    def longs(self, count: int) -> MutableSequence[int]:
        if cython.compiled:
            return cython.cast(cython.p_longlong, self._allot(8 * count))
        else:
            return array("q", [0]) * count

    def doubles(self, count: int) -> MutableSequence[float]:
        if cython.compiled:
            return cython.cast(cython.p_double, self._allot(8 * count))
        else:
            return array("d", [0]) * count

    def _allot(self, size: int) -> Any:
        # The system clears a page when it is first used, so nobody waits for the whole block.
        if size >= LARGE_BYTES:
            self._large.append(memoryview(mmap(-1, size, access=ACCESS_COPY)))
            return PyMemoryView_GET_BUFFER(self._large[-1]).buf
        block = cython.cast(cython.pp_void, calloc(size + 32, 1))
        if not block:
            raise MemoryError
        block[0], self._last = self._last, block
        return block + 2

    def __dealloc__(self) -> None:
        with cython.nogil:
            while self._last:
                block, self._last = self._last, cython.cast(cython.pp_void, self._last[0])
                free(block)
