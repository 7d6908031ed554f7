"""The counters of a Minesweeper game, as `info` and `history` print them."""

from boardgames.formats.saved import SavedGame
from boardgames.minesweeper.mouse.recording import Recording

COUNTERS = ("left", "right", "double", "effective", "solved_bbbv", "zini", "path")
NO_COUNTERS: dict[str, object] = {**dict.fromkeys(COUNTERS), "mouse_events": 0}


def counter_fields(saved: SavedGame) -> dict[str, object]:
    """The fields for a game's clicks, what they achieved, and its mouse trace."""
    recording = Recording(saved.record)
    effort = recording.last_effort(saved.ms)
    counters = recording.last_counters(saved.ms)
    trace = saved.record.trace
    return {
        **effort.clicks._asdict(),
        "effective": counters.effective if counters else 0,
        "solved_bbbv": counters.solved_bbbv if counters else 0,
        "zini": counters.zini if counters else None,
        "path": effort.path,
        "mouse_events": 0 if trace is None else len(trace.times),
    }
