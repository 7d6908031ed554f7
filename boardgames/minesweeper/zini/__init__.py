"""How few clicks clear a board whose mines are known. docs/solver.md has the method.

Start at `plan`. The modules with a `.pxd` beside them are the compiled inner loops:

    terrain     the numbers, the openings, and what 3BV a chord on each number solves
    greedy      ZiNi, the estimate that players compare
    annealing   a search for the best set of numbers to chord
"""
