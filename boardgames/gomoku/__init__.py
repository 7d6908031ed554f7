"""The rules of Gomoku."""

from boardgames.gomoku.board import Stone
from boardgames.gomoku.game import Gomoku, Outcome
from boardgames.gomoku.moves import LostTurn, Move, Place
from boardgames.gomoku.setup import Setup

__all__ = ["Gomoku", "LostTurn", "Move", "Outcome", "Place", "Setup", "Stone"]
