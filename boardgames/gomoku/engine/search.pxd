cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.gomoku.engine.board cimport Board
from boardgames.gomoku.engine.network cimport Network
from boardgames.gomoku.engine.picker cimport MovePicker
from boardgames.gomoku.engine.table cimport TranspositionTable
from boardgames.gomoku.engine.threats cimport Threats
from boardgames.support.memory cimport Memory


cdef int _win_in(int plies) noexcept nogil
cdef int _loss_in(int plies) noexcept nogil
cdef int _cost(int threat, int situation) noexcept nogil


@cython.final
cdef class Search:
    cdef Board _board
    cdef TranspositionTable _table
    cdef readonly Threats threats
    cdef readonly Network network
    cdef MovePicker _picker
    cdef Memory _memory
    cdef object _may_continue
    cdef public object interruption
    cdef unsigned char *_excluded
    cdef int *_logarithms
    cdef int *_evaluations
    cdef long long _nodes, _next_poll, _max_nodes, _noise_key
    cdef int _poll_interval, _noise, _vcf_fours, _defender
    cdef bint _has_excluded
    cdef readonly bint stopped
    cdef readonly int best_cell, best_score

    cpdef long long nodes(self) noexcept nogil
    cpdef int table_move(self) noexcept nogil
    cpdef int run(self, int alpha, int beta, int depth)
    cdef inline void _count_node(self) noexcept nogil
    cdef void _poll(self) noexcept nogil
    cdef void _ask_to_continue(self) noexcept
    @cython.locals(is_pv=bint, table_move=int)
    cdef int _search(self, int alpha, int beta, int depth, int ply) noexcept nogil
    cdef int _block_four(self, int alpha, int beta, int depth, int ply) noexcept nogil
    @cython.locals(is_deep=bint, is_decided=bint)
    cdef inline bint _is_table_cutoff(self, int alpha, int beta, int depth) noexcept nogil
    cdef int _evaluate(self, int situation) noexcept nogil
    cdef bint _is_settled(self, int evaluation, int beta, int situation) noexcept nogil
    cdef int _quiesce(self, int evaluation, int beta, int ply) noexcept nogil
    @cython.locals(caution=int)
    cdef int _prune_node(self, int beta, int depth, int ply, int situation) noexcept nogil
    @cython.locals(
        may_prune=bint, best=int, bound=int, cell=int, slack=int, threat_plies=int,
        entry=int, first_entry=int, is_first=bint,
    )
    cdef int _search_moves(
        self, int alpha, int beta, int depth, int ply, int situation, int table_move
    ) noexcept nogil
    cdef bint _is_playable(self, int cell, int ply) noexcept nogil
    cdef int _late_move_reduction(self, int depth, int tried, int gap, int doubt) noexcept nogil
    @cython.locals(relief=int)
    cdef int _relief(self, int alpha, bint is_pv, int ply, int situation) noexcept nogil
    cdef int _search_move(
        self, int cell, int alpha, int beta, int depth, int ply, int situation, int reduction,
        bint is_first,
    ) noexcept nogil
