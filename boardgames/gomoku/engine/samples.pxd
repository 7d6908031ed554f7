cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.gomoku.engine.board cimport Board
from boardgames.gomoku.engine.lines cimport Lines
from boardgames.gomoku.engine.threats cimport Threats
from boardgames.support.memory cimport Memory


cpdef list describe_patterns(Lines lines)
@cython.locals(memory=Memory, cell=int, end=int, is_in_sight=bint)
cpdef object describe_position(Board board, Threats threats, int situation, int chosen)
