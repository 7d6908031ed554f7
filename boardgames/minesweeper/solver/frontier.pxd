cimport cython

from boardgames.support.memory cimport Memory
from boardgames.minesweeper.solver.deduction cimport Deducer


@cython.final
cdef class Frontier:
    cdef Deducer _deducer
    cdef Memory _memory
    cdef int *box_of
    cdef int *cells
    cdef int *box_size
    cdef int *box_clues
    cdef int *box_clue_count
    cdef int *order
    cdef int *part_end
    cdef int *_clue_boxes
    cdef int *_clue_box_count
    cdef int *_boxes_left
    cdef int *_placed
    cdef int *_muted
    cdef int *_seen
    cdef int *_found
    cdef int *_begun
    cdef int cell_count, box_count, part_count, _ordered, _search

    cdef void build(self, int window) noexcept nogil
    cdef bint _counts(self, int clue) noexcept nogil
    cdef void _make_boxes(self) noexcept nogil
    cdef void _box_cell(self, int cell) noexcept nogil
    cdef bint _have_same_clues(self, int box, int other) noexcept nogil
    cdef int _find_part(self, int start) noexcept nogil
    cdef void _mute_between_windows(self, int window) noexcept nogil
    @cython.locals(begun=int, kept=int)
    cdef void _order_part(self, int start) noexcept nogil
    @cython.locals(lowest=int, cost=int)
    cdef int _cheapest_box(self, int begun) noexcept nogil
