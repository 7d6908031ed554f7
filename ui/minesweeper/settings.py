"""The settings of Minesweeper."""

from boardgames.core.grid import Size
from boardgames.minesweeper import Reasoning, Setup
from boardgames.minesweeper.setup import PRESETS
from ui.settings.setting import Setting, switch


def _parse_board(text: str) -> Setup:
    size, mines = text.split("/")
    return Setup(*Size.parse(size), int(mines))


# Size and count are one setting, like 30x16/99, so that no damage can pair them impossibly.
BOARD = Setting(
    "minesweeper/board",
    PRESETS["classic"],
    _parse_board,
    lambda board: f"{board.size}/{board.mines}",
)
OPENING = switch("minesweeper/opening", True)
QUESTION_MARKS = switch("minesweeper/question_marks", False)
NO_GUESS: Setting[Reasoning | None] = Setting(
    "minesweeper/no_guess",
    None,
    lambda text: None if text == "off" else Reasoning(text),
    lambda level: str(level or "off"),
)
