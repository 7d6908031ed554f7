"""Minesweeper, as the history, the files and the window know it."""

from boardgames.core.kind import GameKind
from boardgames.minesweeper.codec import MinesweeperCodec
from boardgames.minesweeper.game import Minesweeper, Outcome

MINESWEEPER = GameKind("minesweeper", tuple(Outcome), Minesweeper.from_record, MinesweeperCodec())
