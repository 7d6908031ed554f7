cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.gomoku.engine.board cimport Board
from boardgames.support.memory cimport Memory


@cython.locals(across=int, down=int)
cpdef int distance_between(int cell, int other) noexcept nogil


@cython.final
cdef class Network:
    cdef Board _board
    cdef Memory _memory
    cdef short *_lines
    cdef short *_hidden
    cdef int *_biases
    cdef int *_value
    cdef short *_appeal
    cdef short *threat_appeal
    cdef short *nearness
    cdef short *_numbers
    cdef int *_totals
    cdef short *_scratch
    cdef short *calm_appeal

    cdef void catch_up(self) noexcept nogil
    @cython.locals(
        number=short, lane=Py_ssize_t, old=Py_ssize_t, new=Py_ssize_t,
        one=Py_ssize_t, two=Py_ssize_t, three=Py_ssize_t, four=Py_ssize_t,
    )
    cdef void _follow(self, int ply) noexcept nogil
    @cython.locals(
        total=int, active=cython.longlong, result=cython.longlong, lane=Py_ssize_t, start=Py_ssize_t
    )
    cpdef int score(self, int situation) noexcept nogil
    @cython.locals(total=int, lane=Py_ssize_t, own=Py_ssize_t, start=Py_ssize_t)
    cdef int appeal(self, int slot, int situation) noexcept nogil
