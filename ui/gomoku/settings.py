"""The settings of Gomoku."""

from boardgames.gomoku import Setup
from boardgames.grid import Size
from ui.settings import Setting, switch

TURN_LIMITS = range(1, 3601)
NO_LIMIT = 0


def parse_turn_seconds(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) in range(TURN_LIMITS.stop)):
        raise ValueError(f"takes 1 to {TURN_LIMITS[-1]} seconds, or 0 for no limit, not {text!r}")
    return int(text)


BOARD = Setting(
    "gomoku/board", Setup(), lambda text: Setup(*Size.parse(text)), lambda it: str(it.size)
)
TURN_SECONDS = Setting("gomoku/turn_seconds", 30, parse_turn_seconds)
MOVE_NUMBERS = switch("gomoku/move_numbers", False)
