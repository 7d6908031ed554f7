"""The games of the app. The first is the one that a new player meets."""

from ui.entry import GameEntry
from ui.gomoku.entry import GomokuEntry
from ui.minesweeper.entry import MinesweeperEntry

GAMES: dict[str, GameEntry] = {game.name: game for game in (MinesweeperEntry(), GomokuEntry())}
