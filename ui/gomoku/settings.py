"""The settings of Gomoku."""

from pathlib import Path

from boardgames import SetupError
from boardgames.core.clocks import NO_LIMIT, TURN_LIMITS
from boardgames.core.grid import Size
from boardgames.gomoku import Level, Rule, Seat, Setup
from boardgames.gomoku.codec import HUMAN
from ui.settings.setting import Setting, switch

OpponentChoice = Level | Path | None  # Our engine, another, or a person.


def _parse_turn_seconds(text: str) -> int:
    seconds = int(text)
    if seconds != NO_LIMIT and seconds not in TURN_LIMITS:
        raise SetupError(
            f"a turn may last from 1 to {TURN_LIMITS[-1]} seconds, or 0 for no limit, not {seconds}"
        )
    return seconds


def _parse_opponent(text: str) -> OpponentChoice:
    if Path(text).is_absolute():
        return Path(text)
    return None if text == HUMAN else Level(text)


BOARD = Setting(
    "gomoku/board", Setup(), lambda text: Setup(*Size.parse(text)), lambda board: str(board.size)
)
RULE = Setting("gomoku/rule", Rule.FREESTYLE, Rule)
SWAP2 = switch("gomoku/swap2", False)
OPPONENT = Setting("gomoku/opponent", None, _parse_opponent, lambda chosen: str(chosen or HUMAN))
SIDE = Setting("gomoku/side", Seat.FIRST, Seat)
TURN_SECONDS = Setting("gomoku/turn_seconds", 30, _parse_turn_seconds)
MOVE_NUMBERS = switch("gomoku/move_numbers", False)
THREATS = switch("gomoku/mark_threats", False)
