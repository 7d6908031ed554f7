cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.gomoku.engine cimport kernels
from boardgames.gomoku.engine.board cimport Board
from boardgames.support.memory cimport Memory


@cython.locals(across=int, down=int, longer=int)
cpdef int distance_class(int cell, int other) noexcept nogil


@cython.final
cdef class Network:
    cdef Board _board
    cdef Memory _memory
    cdef short *_embeddings
    cdef short *_hidden_weights
    cdef short *_hidden_biases
    cdef short *_second_weights
    cdef short *_second_biases
    cdef short *_value_weights
    cdef short *_volatility_weights
    cdef short *_context_weights
    cdef short *_context_biases
    cdef short *_near_weights
    cdef short *_threat_policy
    cdef short *_features
    cdef short *_accumulators
    cdef short *_hidden
    cdef long long _hidden_key
    cdef short *_second
    cdef short *_context
    cdef unsigned char *_distances

    cdef short *_load(self, short[::1] numbers) except NULL
    cdef void _catch_up(self) noexcept nogil
    cdef void _fill_hidden(self, int situation) noexcept nogil
    cpdef int evaluate(self, int situation) noexcept nogil
    cdef int volatility(self, int situation) noexcept nogil
    @cython.locals(logit=int, score=int, unit=Py_ssize_t, first=Py_ssize_t)
    cdef inline int _head(self, short *weights, int situation) noexcept nogil
    @cython.locals(by_lines=int, table=Py_ssize_t)
    cdef void score_moves(self, int situation, int *cells, int count, int *scores) noexcept nogil
