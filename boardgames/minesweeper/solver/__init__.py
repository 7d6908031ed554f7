"""What can be proven of a position, and how to guess. docs/solver.md has the method."""
