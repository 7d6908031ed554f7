cimport cython

from boardgames.support.memory cimport Memory

cdef int NONE


@cython.final
cdef class Terrain:
    cdef readonly int width, height, stride, size
    cdef Memory _memory
    cdef int *offsets
    cdef int *is_mine
    cdef int *is_safe
    cdef int *number
    cdef int *unit
    cdef int *reach
    cdef int *reach_count
    cdef int *borders
    cdef int *border_start
    cdef int *border_end
    cdef int *_last_bordered
    cdef int *_queue
    cdef int _border_count

    cpdef int index(self, int x, int y) noexcept nogil
    cpdef tuple point(self, int cell)
    cpdef int unit_at(self, int x, int y)
    cdef bint is_opening(self, int unit) noexcept nogil
    cdef void _count_numbers(self) noexcept nogil
    cdef void _find_units(self) noexcept nogil
    cdef void _flood(self, int opening) noexcept nogil
    cdef void _list_reach(self, int cell) noexcept nogil
    cdef void _add_to_reach(self, int cell, int unit) noexcept nogil
