cimport cython

cimport boardgames.gomoku.engine.constants as c
from boardgames.gomoku.engine.board cimport Board
from boardgames.gomoku.engine.lines cimport Lines
from boardgames.gomoku.engine.threats cimport Threats
from boardgames.support.memory cimport Memory


cpdef list line_kinds(Lines lines)
@cython.locals(memory=Memory, cell=int, end=int)
cpdef object describe(Board board, Threats threats, int situation, int chosen)
