cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.support.memory cimport Memory

cdef int HUGE_PAGE_WORD_BITS


@cython.final
cdef class TranspositionTable:
    cdef Memory _memory
    cdef long long *_words
    cdef long long *_generation
    cdef long long _bucket_mask
    cdef int move, bound, depth, score

    @cython.locals(page=cython.longlong)
    cdef void _touch_pages(self) noexcept nogil
    @cython.locals(other=TranspositionTable)
    cpdef TranspositionTable shared(self)
    cpdef void new_search(self) noexcept nogil
    cdef void prefetch(self, long long key) noexcept nogil
    cdef bint probe(self, long long key, int ply) noexcept nogil
    @cython.locals(
        is_known=bint, data=cython.longlong,
        stored_score=cython.longlong, stored_depth=cython.longlong,
    )
    cdef void store(
        self, long long key, int ply, int move, int bound, int depth, int score
    ) noexcept nogil
    cdef inline bint _holds(self, long long entry, long long key) noexcept nogil
    cdef int _worth(self, long long entry) noexcept nogil
    cdef int _nearer(self, int score, int plies) noexcept nogil
