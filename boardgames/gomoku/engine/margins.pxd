cimport cython

cimport boardgames.gomoku.engine.constants as c


cdef int move_cost(int threat, int situation) noexcept nogil
cdef int table_margin(int lacking_depth, bint is_high) noexcept nogil
@cython.locals(margin=int)
cdef int razor_margin(int depth, int volatility, int situation) noexcept nogil
@cython.locals(margin=int)
cdef int futility_margin(int depth, int volatility, int situation) noexcept nogil
cdef int late_move_reduction(int log_order, int log_depth, int gap, int doubt) noexcept nogil
@cython.locals(relief=int)
cdef int node_relief(int situation, int volatility, bint is_pv, bint is_root) noexcept nogil
@cython.locals(deficit=int, shortfall=int)
cdef int window_relief(int alpha, int evaluation, int best) noexcept nogil
