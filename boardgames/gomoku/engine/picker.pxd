cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.gomoku.engine.board cimport Board
from boardgames.gomoku.engine.network cimport Network
from boardgames.gomoku.engine.threats cimport Threats
from boardgames.support.memory cimport Memory


@cython.final
cdef class MovePicker:
    cdef Board _board
    cdef Threats _threats
    cdef Network _network
    cdef Memory _memory
    cdef int *_entries
    cdef int *_cells
    cdef int *_scores
    cdef int *_history
    cdef int *_countermoves
    cdef int *_killers
    cdef int *_odds
    cdef int *_doubts
    cdef int doubt

    cpdef void clear(self) noexcept nogil
    @cython.locals(count=int, priority=int, start=Py_ssize_t, own=Py_ssize_t)
    cdef int generate(self, int ply, int situation) noexcept nogil
    @cython.locals(count=Py_ssize_t)
    cdef int _list_quiet_moves(self) noexcept nogil
    cdef int _list_defences(self, int situation) noexcept nogil
    @cython.locals(best=int)
    cdef int shortlist(self, int ply, int count, int gap) noexcept nogil
    cdef int pick(self, int ply, int picked, int count) noexcept nogil
    @cython.locals(rate=int)
    cdef void record_cutoff(self, int ply, int cell, int failures, int depth) noexcept nogil
