cimport cython

from boardgames.support.memory cimport Memory
from boardgames.minesweeper.solver.counting cimport LayoutCounter
from boardgames.minesweeper.solver.deduction cimport Deducer

cdef int SINGLE, PAIR, CHAIN, CHAINS, CLUES_TRIED, CELLS_COMPARED


@cython.final
cdef class Repairer:
    cdef Deducer _deducer
    cdef LayoutCounter _counter
    cdef Memory _memory
    cdef int *_layout
    cdef int *_cells
    cdef int *_waiting
    cdef int *_opened_in
    cdef int _mines, _level, _cell_count, _waiting_count, _start, _opened, _safe_left, _spare, _game
    cdef bint _fresh, _packed
    cdef long long _state
    cdef readonly int level_used
    cdef readonly long long work

    cpdef spare(self, int start_x, int start_y, int reach)
    cpdef void scatter(self, bint packed) noexcept nogil
    cpdef frozenset layout(self)
    cpdef bint play(self)
    cdef bint _play(self) noexcept nogil
    cdef bint _open_safe_cells(self) noexcept nogil
    cdef void _open(self, int cell) noexcept nogil
    cdef bint _use_chain(self) noexcept nogil
    @cython.locals(to_lift=bint, fill=bint)
    cdef bint _repair(self) noexcept nogil
    cdef int _random_clue(self) noexcept nogil
    cdef bint _breach_wall(self) noexcept nogil
    @cython.locals(unseen=bint)
    cdef void _restore_total(self, int tries) noexcept nogil
    cdef int _number(self, int cell) noexcept nogil
    cdef void _flip(self, int cell) noexcept nogil
    cdef bint _touches_clue(self, int cell) noexcept nogil
    cdef int _random(self, int count) noexcept nogil
