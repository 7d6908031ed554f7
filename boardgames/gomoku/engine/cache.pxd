cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.support.memory cimport Memory


@cython.final
cdef class EvaluationCache:
    cdef Memory _memory
    cdef long long *_words
    cdef int situation, evaluation, volatility, vcf_plies

    cdef bint probe(self, long long key) noexcept nogil
    @cython.locals(evaluation=cython.longlong, word=cython.longlong)
    cdef void store(self, long long key) noexcept nogil
