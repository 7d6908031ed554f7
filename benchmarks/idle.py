"""CPU time that the window takes while nobody touches it."""

import sys
import time
from pathlib import Path

from _report import check, finish
from tools.environment.desktop import virtual_desktop

SETTLE_SECONDS = 2
WATCH_SECONDS = 5
# The options, the keys to press first, and whether a clock then runs.
STATES = {
    "Minesweeper before the first click": (["--game", "minesweeper"], [], False),
    "Minesweeper paused": (["--game", "minesweeper"], ["space", "p"], False),
    "Gomoku before the first input": (["--game", "gomoku"], [], False),
    "Gomoku with no turn limit": (["--turn-seconds", "0"], ["space"], False),
    "Gomoku counting down, for comparison": (["--game", "gomoku"], ["space"], True),
}


def cpu_ms(pid: int) -> float:
    """The CPU time that a process's threads have used so far."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    nanoseconds = [int(thread.read_text().split()[0]) for thread in threads]
    return sum(nanoseconds) / 1e6


if __name__ == "__main__":
    for state, (options, keys, ticking) in STATES.items():
        with virtual_desktop() as desktop:
            process = desktop.start([sys.executable, "-m", "ui", *options])
            window = desktop.window("Minesweeper|Gomoku")
            for key in keys:
                window.keys(key)
            time.sleep(SETTLE_SECONDS)
            before = cpu_ms(process.pid)
            time.sleep(WATCH_SECONDS)
            used = cpu_ms(process.pid) - before
        check(state, f"{used:.2f} ms of CPU in {WATCH_SECONDS} s", (used > 0) == ticking)
    finish()
