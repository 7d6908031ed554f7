cimport cython

from boardgames.support.memory cimport Memory
from boardgames.minesweeper.zini.greedy cimport Greedy
from boardgames.minesweeper.zini.terrain cimport Terrain

cdef int LONGEST_SEARCH
cdef long long MODULUS


@cython.final
cdef class Annealer:
    cdef Terrain _terrain
    cdef Memory _memory
    cdef int *_chorded
    cdef int *_best
    cdef int *_users
    cdef int *_links
    cdef int *_queue
    cdef long long *_visited_in
    cdef long long *_linked_in
    cdef long long _search_number, _random_state
    cdef int _queue_length, _links_left
    cdef readonly int fewest

    cdef void _adopt(self, Greedy greedy)
    cpdef sweep(self, int times, double tolerance)
    cpdef keep_if_best(self)
    cpdef list best_chords(self)
    @cython.locals(fits_if_joined=bint, sign=int, cost=int)
    cdef bint _is_worth(self, int cell, double tolerance) noexcept nogil
    @cython.locals(cost=int)
    cdef int _cost_alone(self, int cell) noexcept nogil
    cdef int _allowed_cost(self, double tolerance) noexcept nogil
    cdef void _toggle(self, int cell) noexcept nogil
    cdef int _list_links(self, int cell) noexcept nogil
    @cython.locals(chains=int)
    cdef int _count_chains(self, int cell, int link_count) noexcept nogil
    @cython.locals(head=int, node=int)
    cdef void _search_chain(self, int start, int limit) noexcept nogil
    cdef void _visit_borders(self, int opening) noexcept nogil
    cdef void _visit_around(self, int cell) noexcept nogil
    cdef void _visit(self, int node) noexcept nogil
    @cython.locals(clicks=int)
    cdef int _count_clicks(self) noexcept nogil
