"""The rules of Minesweeper, and the chance of a mine in each cell."""

from boardgames.errors import NoBoardError, PositionError, TooHardError
from boardgames.minesweeper.cell import Cell, Face
from boardgames.minesweeper.game import Minesweeper, Outcome
from boardgames.minesweeper.moves import Chord, Flag, Move, Question, Reveal, Revealed
from boardgames.minesweeper.position import Position
from boardgames.minesweeper.setup import Reasoning, Setup

__all__ = [
    "Cell",
    "Chord",
    "Face",
    "Flag",
    "Minesweeper",
    "Move",
    "NoBoardError",
    "Outcome",
    "Position",
    "PositionError",
    "Question",
    "Reasoning",
    "Reveal",
    "Revealed",
    "Setup",
    "TooHardError",
    "mine_probabilities",
]


def mine_probabilities(position: Position) -> list[list[float | None]]:
    """Each hidden cell's exact chance of a mine, row by row, and `None` for an open cell.

    A chance is 0 or 1 only if that is proven. Raises `PositionError` if no layout fits the
    position, and `TooHardError` if the solver's budget runs out.
    """
    # Imported here, so that a game can be played without loading the solver.
    from boardgames.minesweeper.solver.survey import Survey

    survey = Survey(position)
    if not survey.exact:
        raise TooHardError("the position is too hard to count exactly within the solver's budget")
    return survey.chances
