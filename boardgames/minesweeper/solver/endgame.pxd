cimport cython

from boardgames.support.memory cimport Memory
from boardgames.minesweeper.solver.deduction cimport Deducer

cdef int MINE, MEMO_SIZE


@cython.final
cdef class Endgame:
    cdef Deducer _deducer
    cdef Memory _memory
    cdef int *_cells
    cdef unsigned char *_faces
    cdef long long *_salts
    cdef int *_stack
    cdef long long *_memo_keys
    cdef int *_memo_wins
    cdef int _width, _most, _steps
    cdef long long _noise
    cdef readonly int layouts

    cpdef bint list_layouts(self, int total)
    cpdef int wins(self, int at, int to_beat)
    cdef void _lay(self, int at, int total) noexcept nogil
    cdef void _keep_layout(self) noexcept nogil
    cdef int _best(self, int first, int count, int cells, int width, int top) noexcept nogil
    @cython.locals(safe=int)
    cdef int _rank_cells(self, int first, int count, int cells, int width, int top) noexcept nogil
    cdef int _open(
        self, int cell, int first, int count, int cells, int width, int top, int to_beat
    ) noexcept nogil
