cimport cython

from boardgames.support.memory cimport Memory
from boardgames.minesweeper.solver.counting cimport LayoutCounter
from boardgames.minesweeper.solver.deduction cimport Deducer

cdef int SINGLE, PAIR, CHAIN, MAX_CHAINS
cdef int NO_CLUE, CLUES_TRIED, FLIP_COST, WRONG_WAY_COST, ABOVE_ANY_COST
cdef int CELLS_COMPARED, OUT_OF_SIGHT_TRIES, LOOKS_IN_STEP


@cython.final
cdef class Repairer:
    cdef Deducer _deducer
    cdef LayoutCounter _counter
    cdef Memory _memory
    cdef int *_has_mine
    cdef int *_candidates
    cdef int *_opened_in
    cdef int *_border
    cdef int _mines, _level, _candidate_count, _start, _mines_owed
    cdef int _game_number, _border_count, _trail_done, _safe_left
    cdef bint _is_first_game, _is_packed
    cdef long long _random_state
    cdef readonly int level_used
    cdef readonly long long work

    cpdef set_start(self, int start_x, int start_y, int radius)
    cpdef void scatter(self, bint packed) noexcept nogil
    cpdef frozenset layout(self)
    cpdef bint play(self)
    @cython.locals(is_sound=bint)
    cdef bint _play(self) noexcept nogil
    cdef bint _open_safe_cells(self) noexcept nogil
    cdef void _open(self, int cell) noexcept nogil
    cdef bint _settle_by_counting(self) noexcept nogil
    @cython.locals(fill=bint)
    cdef bint _repair_a_clue(self) noexcept nogil
    cdef int _random_border_clue(self) noexcept nogil
    cdef bint _breach_wall(self) noexcept nogil
    @cython.locals(must_lift=bint)
    cdef void _restore_total(self, bint out_of_sight) noexcept nogil
    cdef void _flip(self, int cell) noexcept nogil
    cdef int _mines_around(self, int cell) noexcept nogil
    cdef bint _is_in_sight(self, int cell) noexcept nogil
    cdef bint _touches_clue(self, int cell) noexcept nogil
    cdef int _random(self, int count) noexcept nogil
