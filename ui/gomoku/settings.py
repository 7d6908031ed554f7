"""The settings of Gomoku."""

from boardgames import SetupError
from boardgames.gomoku import Level, Rule, Seat, Setup
from boardgames.gomoku.codec import HUMAN
from boardgames.grid import Size
from ui.settings import Setting, switch

TURN_LIMITS = range(1, 3601)
NO_LIMIT = 0


def _parse_turn_seconds(text: str) -> int:
    seconds = int(text)
    if seconds != NO_LIMIT and seconds not in TURN_LIMITS:
        raise SetupError(
            f"a turn may last from 1 to {TURN_LIMITS[-1]} seconds, or 0 for no limit, not {seconds}"
        )
    return seconds


BOARD = Setting(
    "gomoku/board", Setup(), lambda text: Setup(*Size.parse(text)), lambda it: str(it.size)
)
RULE = Setting("gomoku/rule", Rule.FREESTYLE, Rule)
SWAP2 = switch("gomoku/swap2", False)
OPPONENT = Setting[Level | None](
    "gomoku/opponent",
    None,
    lambda text: None if text == HUMAN else Level(text),
    lambda it: it or HUMAN,
)
SIDE = Setting("gomoku/side", Seat.FIRST, Seat)
TURN_SECONDS = Setting("gomoku/turn_seconds", 30, _parse_turn_seconds)
MOVE_NUMBERS = switch("gomoku/move_numbers", False)
