"""How far a search may go."""

from dataclasses import dataclass
from math import inf


@dataclass(frozen=True)
class Limits:
    """The search stops at the first limit that it meets."""

    seconds: float = inf
    nodes: int = 2**62
    depth: int = 99
    fours: int = 16  # How many it tries at each leaf, for a win by continuous fours.
    attacker: int | None = None  # This colour may only threaten, so its win is a proof.
    noise: int = 0  # Estimates are off by up to this much, which makes games differ.
