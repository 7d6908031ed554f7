cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.support.memory cimport Memory


cdef int _pair(int one, int other)


@cython.final
cdef class Lines:
    cdef Memory _memory
    cdef bint renju
    cdef int reach, _side_count
    cdef unsigned char *next_side
    cdef unsigned char *empty_side
    cdef int *shapes
    cdef unsigned char *blocks
    cdef unsigned char *four_makers
    cdef short *pattern_numbers
    cdef readonly list patterns
    cdef unsigned char *threats
    cdef unsigned char *legality
    cdef unsigned char *_runs
    cdef unsigned char *_vacant

    cdef void _find_shapes(self, int colour, bint exact) noexcept nogil
    cdef void _find_key_cells(self, int colour) noexcept nogil
    @cython.locals(restricted=bint)
    cdef int _classify(self, int line, int colour, bint exact, int missing) noexcept nogil
    cdef int _shape(self, int line, int colour) noexcept nogil
    cdef int _cells_giving(self, int line, int placed, int colour, int shape) noexcept nogil
