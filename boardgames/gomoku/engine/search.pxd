cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.gomoku.engine.board cimport Board
from boardgames.gomoku.engine.network cimport Network
from boardgames.gomoku.engine.picker cimport Picker
from boardgames.gomoku.engine.table cimport Table
from boardgames.gomoku.engine.threats cimport Threats
from boardgames.support.memory cimport Memory


@cython.final
cdef class Search:
    cdef Board _board
    cdef Table _table
    cdef readonly Threats threats
    cdef readonly Network network
    cdef readonly Picker picker
    cdef Memory _memory
    cdef object _go_on
    cdef unsigned char *_barred
    cdef int *_logarithms
    cdef long long _nodes, _next_poll, _most_nodes, _salt
    cdef int _poll_interval, _noise, _fours, _defender
    cdef bint _has_barred
    cdef readonly bint stopped
    cdef readonly int best_cell, best_score

    cpdef long long nodes(self) noexcept nogil
    cpdef int remembered_move(self) noexcept nogil
    cpdef int run(self, int alpha, int beta, int depth)
    cdef void _poll(self) noexcept nogil
    @cython.locals(principal=bint, deep=bint, proven=bint, hint=int)
    cdef int _node(self, int alpha, int beta, int depth, int height) noexcept nogil
    cdef int _block_four(self, int alpha, int beta, int depth, int height) noexcept nogil
    cdef int _estimate(self, int situation) noexcept nogil
    cdef int _leaf(self, int estimate, int beta, int height) noexcept nogil
    cdef int _prune(self, int beta, int depth, int height, int situation) noexcept nogil
    @cython.locals(principal=bint, best=int, bound=int, cell=int, top=int, entry=int)
    cdef int _try_moves(
        self, int alpha, int beta, int depth, int height, int situation, int hint
    ) noexcept nogil
    cdef bint _is_playable(self, int cell, int height) noexcept nogil
    cdef int _reduction(self, int depth, int tried, int gap, bint principal) noexcept nogil
    cdef int _try(
        self, int cell, int alpha, int beta, int depth, int height, int situation, int reduction,
        bint first,
    ) noexcept nogil
