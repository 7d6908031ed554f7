cimport cython

from boardgames.support.memory cimport Memory
from boardgames.minesweeper.solver.deduction cimport Deducer
from boardgames.minesweeper.solver.frontier cimport Frontier
from boardgames.minesweeper.solver.tally cimport Tally

cdef int NONE, SLOT_BITS, SLOT_MASK, SLOTS_IN_WORD, HASH_SHIFT, BOX_SIZES
cdef long long HASH_PRIME, LOW_MULTIPLIER, HIGH_MULTIPLIER

cdef long long _shifted(long long value, int bits) noexcept nogil


@cython.final
cdef class Trellis:
    cdef Deducer _deducer
    cdef Frontier _frontier
    cdef Tally _tally
    cdef Memory _memory
    cdef int *min_mines
    cdef int *max_mines
    cdef int *forward
    cdef long long *_keys
    cdef int *_edge_source
    cdef int *_edge_target
    cdef int *_edge_mines
    cdef int *_layer_start
    cdef int *_slot
    cdef int *_cells_left
    cdef int *_hash_table
    cdef double *_binomials
    cdef long long _slots_used
    cdef int _max_states, _max_edges, _state_count, _edge_count, _hash_mask, conflict

    cdef void clear(self) noexcept nogil
    cdef int new_state(self, int min_mines, int max_mines) noexcept nogil
    cdef int new_start_state(self) noexcept nogil
    cdef int span(self, int state) noexcept nogil
    cdef int backward(self, int state) noexcept nogil
    cdef int forward_pass(self, int start_layer, int end_layer) noexcept nogil
    cdef double backward_step(self, int layer, int mine_weight, int safe_weight) noexcept nogil
    cdef void _fill_pascals_triangle(self) noexcept nogil
    cdef bint _allocate_vectors(self, int state) noexcept nogil
    cdef int _offset_in_target(self, int edge) noexcept nogil
    cdef bint _enter_box(self, int box) noexcept nogil
    cdef bint _add_edges(self, int box, int first_source, int first_target) noexcept nogil
    cdef void _clear_hash_table(self, int most_states) noexcept nogil
    @cython.locals(low_step=cython.longlong, high_step=cython.longlong)
    cdef bint _add_edges_from(self, int source, int box) noexcept nogil
    cdef void _add_edge(
        self, int source, int mines, long long low_word, long long high_word
    ) noexcept nogil
    cdef int _find_bucket(self, long long low_word, long long high_word) noexcept nogil
    cdef bint _carry_forward(self, int layer, int first_target) noexcept nogil
