cimport cython

from boardgames.support.memory cimport Memory

cdef int NONE


@cython.final
cdef class Deducer:
    cdef readonly int width, height, stride, size
    cdef readonly int clue_count, settled, hidden, mines_found, conflict
    cdef Memory _memory
    cdef int *around
    cdef int *number
    cdef int *unknown
    cdef int *mine
    cdef int *active
    cdef int *need
    cdef int *free
    cdef int *clues
    cdef int *trail
    cdef int *_reasons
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
    cpdef void settle(self, int cell, int is_mine, int first, int second) noexcept nogil
    cpdef tuple step(self, int number)
    cpdef bint is_unknown(self, int cell)
    cpdef void rewind(self, int clue_count, int settled) noexcept nogil
    cdef void alter(self, int cell, int change) noexcept nogil
    cdef void _revisit(self, int clue) noexcept nogil
    cpdef bint use_singles(self) noexcept nogil
    @cython.locals(alive=bint)
    cdef bint use_pair(self) noexcept nogil
    cpdef bint use_all(self) noexcept nogil
    @cython.locals(own=int)
    cdef bint _compare(self, int high, int low) noexcept nogil
    cdef void _settle_apart(self, int clue, int other, int is_mine, int first) noexcept nogil
    cdef bint _adjacent(self, int cell, int other) noexcept nogil
    cpdef bint touches_unknown(self, int cell) noexcept nogil
