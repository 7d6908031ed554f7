"""What can be proven of a position, and what to do when nothing can. docs/solver.md has the method."""
