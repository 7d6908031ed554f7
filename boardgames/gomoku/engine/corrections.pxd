cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.support.memory cimport Memory


@cython.final
cdef class Corrections:
    cdef Memory _memory
    cdef int *_by_last
    cdef int *_by_previous

    cdef void clear(self) noexcept nogil
    cdef int of(self, int turn, int last, int previous) noexcept nogil
    cdef void learn(self, int turn, int last, int previous, int error, int depth) noexcept nogil
