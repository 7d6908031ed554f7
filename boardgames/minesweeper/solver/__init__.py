"""What can be proven of a position, and how to guess. docs/solver.md has the method.

Start at `survey`, which counts a position's layouts. `proofs`, `guessing`, `coin_toss` and
`no_guess` answer the other questions. The modules with a `.pxd` are the compiled inner loops:

    deduction   constraint propagation with one number or two
    frontier    the cells that remain, as boxes and independent components
    trellis     dynamic programming over one component
    counting    all components and the mine total together
    tally       arithmetic on counts that would overflow a float
    endgame     exhaustive search for the guess that wins most
    repair      plays a layout, and moves its mines until it needs no guess
"""
