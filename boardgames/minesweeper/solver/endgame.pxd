cimport cython

from boardgames.support.memory cimport Memory
from boardgames.minesweeper.solver.deduction cimport Deducer

cdef int MINE, FACES, LISTING_STEPS, TABLE_SIZE


@cython.final
cdef class Endgame:
    cdef Deducer _deducer
    cdef Memory _memory
    cdef int *_cells
    cdef unsigned char *_faces
    cdef long long *_zobrist_keys
    cdef int *_stack
    cdef long long *_table_keys
    cdef int *_table_wins
    cdef int _cell_count, _max_layouts, _steps_left
    cdef long long _random_state
    cdef readonly int layout_count

    cpdef bint list_layouts(self, int total)
    cpdef int wins(self, int cell, int to_beat)
    cdef void _backtrack(self, int cell, int total) noexcept nogil
    cdef void _keep_layout(self) noexcept nogil
    cdef int _face(self, int board_cell) noexcept nogil
    cdef long long _random_key(self) noexcept nogil
    @cython.locals(key=cython.longlong)
    cdef int _most_wins(
        self, int layouts, int layout_count, int cells, int cell_count, int top
    ) noexcept nogil
    @cython.locals(safe_count=int)
    cdef int _rank_cells(
        self, int layouts, int layout_count, int cells, int cell_count, int ranked, int survivals
    ) noexcept nogil
    cdef int _open(
        self, int cell, int layouts, int layout_count, int cells, int cell_count, int top, int to_beat
    ) noexcept nogil
    cdef void _group_by_face(
        self, int cell, int layouts, int layout_count, int group_ends, int groups
    ) noexcept nogil
