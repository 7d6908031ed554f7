cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.gomoku.engine.board cimport Board
from boardgames.gomoku.engine.network cimport Network, distance_class
from boardgames.gomoku.engine.threats cimport Threats
from boardgames.support.memory cimport Memory

@cython.locals(memory=Memory, is_in_sight=bint, move=int, end=int)
cpdef int describe_position(Board board, Threats threats, int situation, int chosen, short[::1] rows)
cpdef void evaluate_repeatedly(Board board, Network network, int count)
