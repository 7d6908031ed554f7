cimport cython

from boardgames.support.memory cimport Memory

cdef int NONE


@cython.final
cdef class Deducer:
    cdef readonly int width, height, left, top, stride, size
    cdef readonly int clue_count, settled_count, hidden_count, mines_found, conflict
    cdef Memory _memory
    cdef int *offsets
    cdef int *number
    cdef int *unknown
    cdef int *mine
    cdef int *is_clue
    cdef int *mines_needed
    cdef int *unknown_around
    cdef int *clues
    cdef int *trail
    cdef int *_first_reason
    cdef int *_second_reason
    cdef int *_singles
    cdef int *_pairs
    cdef int *_in_singles
    cdef int *_in_pairs
    cdef int _single_count, _pair_count

    cpdef int index(self, int x, int y) noexcept nogil
    cpdef tuple point(self, int cell)
    cpdef list load(self, bytes faces)
    @cython.locals(cell=int)
    cpdef add_clues(self, list cells)
    cpdef void add_clue(self, int cell, int number) noexcept nogil
    cpdef void open(self, int cell, int number)
    cpdef void assume(self, int cell, int is_mine) noexcept nogil
    cpdef bint is_unknown(self, int cell)
    cpdef bint touches_unknown(self, int cell) noexcept nogil
    cpdef tuple settled_cell(self, int step)
    cpdef list reasons(self, int step)
    cpdef tuple checkpoint(self)
    cpdef void rewind(self, int clue_count, int settled_count) noexcept nogil
    cdef void change_mine(self, int cell, int change) noexcept nogil
    cpdef bint propagate(self) noexcept nogil
    cdef bint propagate_singles(self) noexcept nogil
    cdef bint apply_one_pair(self) noexcept nogil
    cdef bint _pair_with_nearby_clue(self, int clue) noexcept nogil
    cdef bint _try_pair(self, int high, int low) noexcept nogil
    cdef bint _is_unknown_beyond(self, int cell, int clue) noexcept nogil
    cdef void _settle(self, int cell, int is_mine, int first_reason, int second_reason) noexcept nogil
    cdef void _enqueue(self, int clue) noexcept nogil
