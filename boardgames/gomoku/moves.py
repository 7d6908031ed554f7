"""The moves of Gomoku. `ms` is the time on the game's clock."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    """Put a stone on an empty intersection."""

    x: int
    y: int
    ms: int = 0


@dataclass(frozen=True, slots=True)
class LostTurn:
    """The turn goes to the other player without a stone."""

    ms: int = 0


Move = Place | LostTurn
