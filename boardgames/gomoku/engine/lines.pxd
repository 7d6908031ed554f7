cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.support.memory cimport Memory


cdef int _kind(int one, int other)


@cython.final
cdef class Lines:
    cdef Memory _memory
    cdef bint renju
    cdef int reach, _side_count
    cdef unsigned char *after
    cdef unsigned char *bare
    cdef int *shapes
    cdef unsigned char *stoppers
    cdef unsigned char *makers
    cdef short *kinds
    cdef short *opposites
    cdef unsigned char *threats
    cdef unsigned char *legality
    cdef unsigned char *_runs
    cdef unsigned char *_vacant

    cdef void _find_shapes(self, int colour, bint exact) noexcept nogil
    @cython.locals(restricted=bint)
    cdef int _judge(self, int line, int colour, bint exact, int missing) noexcept nogil
    cdef int _shape(self, int line, int colour) noexcept nogil
    cdef int _turning(self, int line, int placed, int colour, int shape) noexcept nogil
