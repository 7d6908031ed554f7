"""Arrays for the inner loops: C pointers where Cython has compiled them, and Python's elsewhere.

A module with a `.pxd` beside it is compiled. The `.pxd` gives the C types, and Cython infers those
of local variables. Such a module must give the same results both ways, so it divides no negative
number, lets no integer pass 63 bits, and uses no negative index.
"""

import mmap
import sys
from array import array
from collections.abc import MutableSequence
from contextlib import suppress
from typing import Any

import cython

if cython.compiled:
    from cython.cimports.cpython.memoryview import PyMemoryView_GET_BUFFER
    from cython.cimports.libc.stdlib import calloc, free

COMPILED = cython.compiled
# The C library would keep a freed block of this size for the thread that used it.
LARGE_BYTES = 256 << 10
HUGE_BYTES = 8 << 20  # Such a block is read at random, which is far quicker on huge pages.
# An array starts on a cache line, or each load of a whole vector would touch two.
ALIGNMENT = 64


def _mapped(size: int) -> memoryview:
    block = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    if sys.platform == "linux" and size >= HUGE_BYTES:
        with suppress(OSError):  # A kernel may be built without them.
            block.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(block)


class Memory:
    """An arena: it hands out arrays of zeros, and frees them all when it is itself freed.

    Compiled, an array is a bare pointer, so its user must keep the `Memory` too. Small blocks come
    from `calloc`, and form a linked list. Large ones are mapped from the system.
    """

    _last: Any  # The newest small block. Each begins with the address of the one before it.

    def __init__(self) -> None:
        self._large: list[memoryview] = []

    def octets(self, count: int) -> MutableSequence[int]:
        """A new array of `count` unsigned 8-bit integers."""
        if cython.compiled:
            return cython.cast(cython.p_uchar, self._allocate(count))
        else:
            return array("B", [0]) * count

    def shorts(self, count: int) -> MutableSequence[int]:
        """A new array of `count` signed 16-bit integers."""
        if cython.compiled:
            return cython.cast(cython.p_short, self._allocate(2 * count))
        else:
            return array("h", [0]) * count

    def ints(self, count: int) -> MutableSequence[int]:
        """A new array of `count` signed 32-bit integers."""
        if cython.compiled:
            return cython.cast(cython.p_int, self._allocate(4 * count))
        else:
            return array("i", [0]) * count

    def longs(self, count: int) -> MutableSequence[int]:
        """A new array of `count` signed 64-bit integers."""
        if cython.compiled:
            return cython.cast(cython.p_longlong, self._allocate(8 * count))
        else:
            return array("q", [0]) * count

    def doubles(self, count: int) -> MutableSequence[float]:
        """A new array of `count` 64-bit floats."""
        if cython.compiled:
            return cython.cast(cython.p_double, self._allocate(8 * count))
        else:
            return array("d", [0]) * count

    def _allocate(self, size: int) -> Any:
        # The system clears a page when it is first used, so nobody waits for the whole block.
        if size >= LARGE_BYTES:
            self._large.append(_mapped(size))
            return PyMemoryView_GET_BUFFER(self._large[-1]).buf
        block = cython.cast(cython.pp_void, calloc(size + 2 * ALIGNMENT, 1))
        if not block:
            raise MemoryError
        block[0] = self._last
        self._last = block
        # At least the link is passed over.
        skipped = 2 * ALIGNMENT - cython.cast(cython.size_t, block) % ALIGNMENT
        return cython.address(cython.cast(cython.p_uchar, block)[skipped])

    def __dealloc__(self) -> None:
        with cython.nogil:
            while self._last:
                block = self._last
                self._last = cython.cast(cython.pp_void, block[0])
                free(block)
