cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.support.memory cimport Memory


@cython.final
cdef class Table:
    cdef Memory _memory
    cdef long long *_words
    cdef long long _mask
    cdef int _age, cell, bound, depth, score

    cpdef void grow_older(self) noexcept nogil
    cdef bint look_up(self, long long key, int height) noexcept nogil
    @cython.locals(facts=cython.longlong)
    cdef void store(
        self, long long key, int height, int cell, int bound, int depth, int score
    ) noexcept nogil
    cdef int _worth(self, long long at) noexcept nogil
    cdef int _shifted(self, int score, int plies) noexcept nogil
