cimport cython

from boardgames.support.memory cimport Memory
from boardgames.minesweeper.solver.deduction cimport Deducer
from boardgames.minesweeper.solver.frontier cimport Frontier
from boardgames.minesweeper.solver.tally cimport Tally

cdef int SLOTS_IN_WORD
cdef long long PRIME

cdef long long _shifted(long long value, int bits) noexcept nogil


@cython.final
cdef class Trellis:
    cdef Deducer _deducer
    cdef Frontier _frontier
    cdef Tally _tally
    cdef Memory _memory
    cdef int *low
    cdef int *high
    cdef int *run
    cdef long long *_keys
    cdef int *_table
    cdef int *_edges
    cdef int *_layer_end
    cdef int *_slot
    cdef int *_room
    cdef double *_ways
    cdef long long _slots_used
    cdef int _most_states, _state_count, _edge_count, _mask, conflict

    cdef void clear(self) noexcept nogil
    cdef int new_state(self, int low, int high) noexcept nogil
    cdef int span(self, int state) noexcept nogil
    cdef int count_part(self, int start, int end) noexcept nogil
    cdef double weigh_box(self, int place, int sums) noexcept nogil
    cdef bint _take_slots(self, int box) noexcept nogil
    @cython.locals(ends=int)
    cdef bint _branch(self, int box, int first, int last) noexcept nogil
    cdef bint _link(self, int source, int mines, long long key, long long other_key) noexcept nogil
    cdef bint _carry_forward(self, int place, int first_new) noexcept nogil
