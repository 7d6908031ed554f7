"""How far a search may go."""

from dataclasses import dataclass
from math import inf


@dataclass(frozen=True)
class Limits:
    """The budget of one search, and how it is restricted. It stops at the first limit it meets."""

    seconds: float = inf
    nodes: int = 2**62
    depth: int = 99
    vcf_fours: int = 16  # How many fours the quiescence search tries at each leaf.
    attacker: int | None = None  # This colour may only make threats, so its win is a proof.
    noise: int = 0  # Evaluations are off by up to this much, which makes games differ.
