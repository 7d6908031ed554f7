cimport cython

from boardgames.support.memory cimport Memory
from boardgames.minesweeper.solver.deduction cimport Deducer

cdef int WINDOW_GAP, ACTIVE_CLUES_TRIED, ACTIVE_CLUE_COST, ABOVE_ANY_COST


@cython.final
cdef class Frontier:
    cdef Deducer _deducer
    cdef Memory _memory
    cdef int *cells
    cdef int *order
    cdef int *component_end
    cdef int *box_of
    cdef int *box_size
    cdef int *box_clues
    cdef int *box_clue_count
    cdef int *_is_ordered
    cdef int *_clue_boxes
    cdef int *_clue_box_count
    cdef int *_boxes_left
    cdef int *_is_ignored
    cdef int *_visited_in
    cdef int *_queue
    cdef int *_active
    cdef int cell_count, box_count, component_count, _ordered_count, _search_number

    cdef void build(self, int window) noexcept nogil
    cdef bint _is_constraint(self, int cell) noexcept nogil
    cdef void _make_boxes(self) noexcept nogil
    cdef void _add_cell(self, int cell) noexcept nogil
    cdef int _equal_box(self, int draft) noexcept nogil
    cdef bint _have_same_clues(self, int box, int other) noexcept nogil
    cdef void _add_box(self, int box) noexcept nogil
    cdef int _search_component(self, int start_box) noexcept nogil
    cdef void _ignore_between_windows(self, int window) noexcept nogil
    @cython.locals(active_count=int)
    cdef void _order_component(self, int start_clue) noexcept nogil
    cdef bint _is_untouched(self, int clue) noexcept nogil
    cdef int _drop_finished_clues(self, int active_count) noexcept nogil
    cdef int _cheapest_box(self, int active_count) noexcept nogil
    cdef int _growth_in_active(self, int box) noexcept nogil
