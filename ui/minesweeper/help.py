"""The solver's help during a game. It is loaded when it is first asked for."""

from ui.board.area import BoardArea
from ui.minesweeper.hinter import MinesweeperHinter
from ui.minesweeper.model import MinesweeperModel
from ui.minesweeper.odds import Odds


class Help:
    """The hint and the odds of one play page."""

    def __init__(self, area: BoardArea[MinesweeperModel]) -> None:
        self.hinter = MinesweeperHinter(area)
        self.odds = Odds(area)
