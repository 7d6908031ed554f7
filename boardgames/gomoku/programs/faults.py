"""How another engine can fail."""

from enum import StrEnum

from boardgames.core.player import PlayerError
from boardgames.support.text import printable

LONGEST_DETAIL = 120


class Fault(StrEnum):
    """The ways in which another engine can fail."""

    UNKNOWN = "has not been chosen"
    NO_START = "could not be started"
    ENDED = "ended"
    SILENT = "did not answer in time"
    FLOOD = "flooded its output"
    REFUSED = "refused"
    ILLEGAL = "played an illegal move"


class EngineError(PlayerError):
    """Another engine failed. `detail` is short, and may be the engine's own words."""

    def __init__(self, fault: Fault, detail: str = "") -> None:
        self.fault = fault
        self.detail = printable(detail, LONGEST_DETAIL)
        super().__init__(f"{fault}: {self.detail}" if detail else fault)
