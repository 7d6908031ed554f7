"""Minesweeper and Gomoku without a screen: the rules, and the record that both games share."""

from boardgames.core.game import Record
from boardgames.core.header import Ending, Header, Result
from boardgames.errors import (
    ForbiddenError,
    FormatError,
    GameOverError,
    IllegalMoveError,
    OccupiedError,
    OffBoardError,
    SetupError,
)

__version__ = "0.1.0"
__all__ = [
    "Ending",
    "ForbiddenError",
    "FormatError",
    "GameOverError",
    "Header",
    "IllegalMoveError",
    "OccupiedError",
    "OffBoardError",
    "Record",
    "Result",
    "SetupError",
    "__version__",
]
