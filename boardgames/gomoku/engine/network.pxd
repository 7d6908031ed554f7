cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.gomoku.engine.board cimport Board
from boardgames.support.memory cimport Memory


@cython.locals(across=int, down=int, longer=int)
cpdef int distance_class(int cell, int other) noexcept nogil


@cython.final
cdef class Network:
    cdef Board _board
    cdef Memory _memory
    cdef short *_embeddings
    cdef short *_hidden
    cdef int *_biases
    cdef int *_value
    cdef short *_policy
    cdef short *threat_policy
    cdef short *distance_policy
    cdef short *_features
    cdef int *_accumulators
    cdef short *_scratch
    cdef short *policy_cache

    cdef void catch_up(self) noexcept nogil
    @cython.locals(
        feature=short, lane=Py_ssize_t, old=Py_ssize_t, new=Py_ssize_t,
        row=Py_ssize_t, column=Py_ssize_t, falling=Py_ssize_t, rising=Py_ssize_t,
    )
    cdef void _accumulate(self, int ply) noexcept nogil
    @cython.locals(
        total=int, activation=cython.longlong, logit=cython.longlong, score=cython.longlong,
        lane=Py_ssize_t, start=Py_ssize_t,
    )
    cpdef int evaluate(self, int situation) noexcept nogil
    @cython.locals(total=int, lane=Py_ssize_t, first_feature=Py_ssize_t, first_weight=Py_ssize_t)
    cdef int policy(self, int slot, int situation) noexcept nogil
    cdef int distance_table(self, int situation, int moves_ago) noexcept nogil
