cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.gomoku.engine.board cimport Board
from boardgames.gomoku.engine.network cimport Network
from boardgames.gomoku.engine.threats cimport Threats
from boardgames.support.memory cimport Memory


@cython.final
cdef class Picker:
    cdef Board _board
    cdef Threats _threats
    cdef Network _network
    cdef Memory _memory
    cdef int *entries
    cdef int *_history
    cdef int *_replies
    cdef int *_killers

    cpdef void forget(self) noexcept nogil
    @cython.locals(appeal=int, start=Py_ssize_t)
    cdef int gather(self, int height, int situation) noexcept nogil
    @cython.locals(best=int)
    cdef int shortlist(self, int height, int count, int gap) noexcept nogil
    cdef int take(self, int height, int taken, int count) noexcept nogil
    @cython.locals(step=int)
    cdef void reward(self, int height, int cell, int failures, int depth) noexcept nogil
