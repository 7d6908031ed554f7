cimport cython

from boardgames.support.memory cimport Memory
from boardgames.minesweeper.solver.deduction cimport Deducer
from boardgames.minesweeper.solver.frontier cimport Frontier
from boardgames.minesweeper.solver.tally cimport Tally
from boardgames.minesweeper.solver.trellis cimport Trellis


@cython.final
cdef class LayoutCounter:
    cdef Deducer _deducer
    cdef Frontier _frontier
    cdef Tally _tally
    cdef Trellis _trellis
    cdef Memory _memory
    cdef double *_chances
    cdef int *_nodes
    cdef int _layouts
    cdef readonly bint impossible
    cdef readonly int capacity, conflict, inner

    cpdef resize(self, int capacity)
    cpdef bint count(self, int total, int window)
    cdef bint run(self, int total, int window) noexcept nogil
    cpdef double chance(self, int cell) noexcept nogil
    cpdef list table(self)
    cpdef tuple lowest_chances(self, int since)
    @cython.locals(whole=bint)
    cpdef void settle_proven(self) noexcept nogil
    cdef void _allow_any_total(self) noexcept nogil
    cdef bint _share_out(self, int mines) noexcept nogil
    cdef int _join(self, int one, int other) noexcept nogil
    cdef void _hand_down(self, int both, int one, int other) noexcept nogil
    cdef bint _fill_inner(self, int root, int mines) noexcept nogil
