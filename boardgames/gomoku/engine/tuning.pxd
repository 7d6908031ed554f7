cimport cython


@cython.final
cdef class Tuning:
    cdef public int defence_cost, four_cost, three_cost, gap_reduction, order_reduction
    cdef public int depth_reduction, principal_relief, slack, defence_slack, futility
    cdef public int futility_slope, razor, razor_slope, pass_margin, pass_reduction
    cdef public int unhinted_reduction, killer_appeal, reply_appeal, history_appeal, history_step
    cdef public int fours_budget, window
