"""What Minesweeper gives to the History page."""

from PySide6.QtCore import QCoreApplication

from boardgames.history.summary import Summary
from boardgames.minesweeper import Outcome
from ui.history.parts import HistoryParts
from ui.minesweeper.presets import board_title
from ui.minesweeper.statistics import MinesweeperStatistics


def history_parts() -> HistoryParts:
    """The words for a stored game, in the player's language, and the statistics."""
    outcomes: dict[str, str] = {
        Outcome.WON: QCoreApplication.translate("minesweeper", "Won"),
        Outcome.LOST: QCoreApplication.translate("minesweeper", "Lost"),
    }
    return HistoryParts(outcomes, _describe, MinesweeperStatistics, is_race=True)


def _describe(game: Summary) -> str:
    title = board_title(game.width, game.height, game.mines or 0)
    if game.no_guess:
        return QCoreApplication.translate("minesweeper", "{0}, no guessing").format(title)
    return title
