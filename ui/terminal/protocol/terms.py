"""What the manager has said by `INFO`: the rule, and the time, memory and threads to use."""

from math import inf

from boardgames.gomoku import Rule
from boardgames.gomoku.engine.deepening import TABLE_BYTES
from boardgames.gomoku.engine.helpers import MAX_THREADS
from boardgames.gomoku.engine.limits import Limits
from ui.terminal.protocol.words import numbers

# The bits of `INFO rule`. Yixin-Board says 2 for Renju, which others say for a continuous game.
EXACTLY_FIVE = 1
YIXIN_RENJU = 2
RENJU = 4
CARO = 8
# For all but `timeout_turn`, 0 means no limit, or the usual amount.
DEFAULTS = {
    "timeout_turn": 5000,
    "timeout_match": 0,
    "time_increment": 0,
    "max_node": 0,
    "max_depth": 0,
    "max_memory": 0,
    "hash_size": 0,
    "pondering": 0,
    "show_detail": 0,
    "rule": 0,
}
# A little of a move's time is left for the answer to reach the manager. A busy system can keep a
# process waiting for 10 ms and more.
USABLE_SHARE = 0.98
SPARE_SECONDS = 0.015
# Of the match's remaining time, a usual move gets one part in so many, and one in doubt in so many.
USUAL_PARTS = 18
LEAST_PARTS = 6
# What the process needs besides its table.
BASE_BYTES = 36 << 20
THREAD_BYTES = 4 << 20
LEAST_TABLE_BYTES = 1 << 16
MOST_TABLE_BITS = 20  # Of `hash_size`, which is in KB.


class Terms:
    """The values of `INFO` so far, and what follows from them."""

    def __init__(self, threads: int) -> None:
        self.is_yixin = False  # Whether the manager has shown itself to be Yixin-Board.
        self._values = DEFAULTS | {"thread_num": threads}

    def take(self, key: str, value: str) -> None:
        """Note a value, or raise a `ValueError`. A key that we do not know is passed over."""
        if key in (*self._values, "time_left"):
            (self._values[key],) = numbers(value, key)

    @property
    def rule(self) -> Rule:
        """The rule, if it `is_supported`."""
        bits = self._values["rule"]
        if bits & RENJU or (self.is_yixin and bits == YIXIN_RENJU):
            return Rule.RENJU
        return Rule.STANDARD if bits & EXACTLY_FIVE else Rule.FREESTYLE

    @property
    def is_supported(self) -> bool:
        """Whether the engine knows the rule. It does not know Caro."""
        return not self._values["rule"] & CARO

    @property
    def ponders(self) -> bool:
        """Whether to think on the opponent's time."""
        return self._values["pondering"] > 0

    @property
    def shows_detail(self) -> bool:
        """Whether to report each depth of a search."""
        return self._values["show_detail"] > 0

    @property
    def threads(self) -> int:
        """As many as were asked for, if the memory allows."""
        fitting = (self._spare_bytes - LEAST_TABLE_BYTES) / THREAD_BYTES
        return int(max(1, min(self._values["thread_num"], MAX_THREADS, fitting)))

    @property
    def table_bytes(self) -> int:
        """The size of the transposition table: a power of two that the memory allows."""
        kilobytes = min(self._values["hash_size"], 1 << MOST_TABLE_BITS)
        wanted = kilobytes << 10 if kilobytes > 0 else TABLE_BYTES
        size = max(LEAST_TABLE_BYTES, min(wanted, self._spare_bytes - self.threads * THREAD_BYTES))
        return 1 << (int(size).bit_length() - 1)

    def limits(self, spent_seconds: float) -> Limits:
        """What is allowed for a move, of whose time so much has already gone."""
        values = self._values
        most_ms: float = values["timeout_turn"]
        usual_ms = inf
        if values["timeout_match"] or values.get("time_left"):
            left_ms = values.get("time_left", values["timeout_match"])
            usual_ms = left_ms / USUAL_PARTS + max(0, values["time_increment"])
            most_ms = min(most_ms, left_ms / LEAST_PARTS)
        return Limits(
            seconds=USABLE_SHARE * most_ms / 1000 - SPARE_SECONDS - spent_seconds,
            usual_seconds=usual_ms / 1000,
            nodes=_capped(values["max_node"], Limits.nodes),
            depth=_capped(values["max_depth"], Limits.depth),
        )

    @property
    def _spare_bytes(self) -> float:
        return self._values["max_memory"] - BASE_BYTES if self._values["max_memory"] > 0 else inf


def _capped(asked: int, most: int) -> int:
    return min(asked, most) if asked > 0 else most
