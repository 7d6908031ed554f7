"""The rules of Gomoku. The computer opponent is in `boardgames.gomoku.engine`."""

from boardgames.gomoku.board import Stone
from boardgames.gomoku.game import Gomoku, Outcome
from boardgames.gomoku.moves import AddTwo, LostTurn, Move, Place, TakeColour
from boardgames.gomoku.renju import Foul
from boardgames.gomoku.setup import Computer, Rule, Seat, Setup, Start
from boardgames.gomoku.steps import Level
from boardgames.gomoku.swap2 import Stage

__all__ = [
    "AddTwo",
    "Computer",
    "Foul",
    "Gomoku",
    "Level",
    "LostTurn",
    "Move",
    "Outcome",
    "Place",
    "Rule",
    "Seat",
    "Setup",
    "Stage",
    "Start",
    "Stone",
    "TakeColour",
]
