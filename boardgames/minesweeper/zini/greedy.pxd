cimport cython

from boardgames.support.memory cimport Memory
from boardgames.minesweeper.zini.terrain cimport Terrain

cdef int NO_CELL


@cython.final
cdef class Greedy:
    cdef Terrain _terrain
    cdef Memory _memory
    cdef int *chorded
    cdef int *_is_done
    cdef int *_is_solved
    cdef int *_premium
    cdef int *_column_best
    cdef int *_is_stale
    cdef int _clicks

    cpdef int run(self)
    cdef int _best_number(self) noexcept nogil
    cdef void _search_column(self, int column) noexcept nogil
    cdef void _chord(self, int cell) noexcept nogil
    cdef void _open(self, int cell) noexcept nogil
    cdef void _change_around(self, int cell, int change) noexcept nogil
    cdef void _change_premium(self, int cell, int change) noexcept nogil
