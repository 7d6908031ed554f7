cimport cython

from boardgames.support.memory cimport Memory
from boardgames.minesweeper.solver.deduction cimport Deducer
from boardgames.minesweeper.solver.frontier cimport Frontier
from boardgames.minesweeper.solver.tally cimport Tally
from boardgames.minesweeper.solver.trellis cimport Trellis

cdef int NO_CLUE, INTERIOR

cdef bint _is_certain(double chance) noexcept nogil


@cython.final
cdef class LayoutCounter:
    cdef Deducer _deducer
    cdef Frontier _frontier
    cdef Tally _tally
    cdef Trellis _trellis
    cdef Memory _memory
    cdef double *_chances
    cdef int *_tree
    cdef int _interior_size, _layouts, _mine_weight, _safe_weight
    cdef readonly bint impossible
    cdef readonly int capacity, conflict

    cpdef resize(self, int capacity)
    cpdef bint count(self, int total, int window)
    cdef bint count_nogil(self, int total, int window) noexcept nogil
    cpdef double chance(self, int cell) noexcept nogil
    @cython.locals(open_cell=double)
    cpdef fill(self, double[::1] chances)
    cpdef list cells_with(self, double[::1] chances, double wanted)
    cpdef list frontier_cells(self)
    cpdef tuple lowest_chances(self, int since)
    cpdef void settle_proven(self) noexcept nogil
    cdef void _settle_if_proven(self, int cell) noexcept nogil
    cdef bint _count_components(self) noexcept nogil
    cdef void _allow_any_total(self) noexcept nogil
    cdef bint _apply_total(self, int mines) noexcept nogil
    cdef int _convolve(self, int left, int right) noexcept nogil
    cdef void _pass_down(self, int parent, int child, int sibling) noexcept nogil
    cdef bint _fill_interior(self, int root, int mines) noexcept nogil
