"""The rules of Minesweeper."""

from boardgames.minesweeper.cell import Cell, Face
from boardgames.minesweeper.game import Minesweeper, Outcome
from boardgames.minesweeper.moves import Chord, Flag, Move, Question, Reveal, Revealed
from boardgames.minesweeper.setup import Setup

__all__ = [
    "Cell",
    "Chord",
    "Face",
    "Flag",
    "Minesweeper",
    "Move",
    "Outcome",
    "Question",
    "Reveal",
    "Revealed",
    "Setup",
]
