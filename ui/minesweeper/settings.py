"""The settings of Minesweeper."""

from enum import StrEnum

from boardgames.core.grid import Size
from boardgames.minesweeper import Reasoning, Setup
from boardgames.minesweeper.mouse.hand import Chording
from boardgames.minesweeper.setup import PRESETS
from ui.settings.setting import Setting, switch

CELL_SIDES = range(12, 97)  # In logical pixels.


class Counter(StrEnum):
    """The counters that the player can pick."""

    TIME = "time"
    BBBV = "3bv"
    RATE = "3bv/s"
    ESTIMATE = "estimate"
    LEFT = "left"
    RIGHT = "right"
    DOUBLE = "double"
    IOE = "ioe"
    CORRECTNESS = "correctness"
    THROUGHPUT = "throughput"
    PATH = "path"
    ZINI = "zini"
    STNB = "stnb"


def _parse_cell_side(text: str) -> int | None:
    if text == "fit":
        return None
    if int(text) not in CELL_SIDES:
        raise ValueError(f"{text} is no size for a cell")
    return int(text)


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
CELL_SIDE: Setting[int | None] = Setting(
    "minesweeper/cell_size", None, _parse_cell_side, lambda side: str(side or "fit")
)
CHORDING = Setting("minesweeper/chording", Chording.EITHER, Chording)
FLAGGING = switch("minesweeper/flagging", True)
POINTER_KEYS = switch("minesweeper/pointer_keys", False)
SHOW_PATH = switch("minesweeper/show_path", False)
SHOW_COUNTERS = switch("minesweeper/show_counters", False)
COUNTERS: Setting[tuple[Counter, ...]] = Setting(
    "minesweeper/counters", tuple(Counter), lambda text: tuple(map(Counter, text.split())), " ".join
)
