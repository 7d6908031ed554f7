"""Times programs from the outside: from their start until their pixels are on the screen."""

import re
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from desktop import Desktop, wait_for

ROUNDS = 40
PROBE = (60, 60)  # Inside every window, which paints all of itself in one go.


class Cost(NamedTuple):
    ms: float
    megabytes: float


def launch_costs(desktop: Desktop, commands: Mapping[str, Sequence[str | Path]]) -> dict[str, Cost]:
    """The median cost of each command. They take turns, after a round that warms the caches."""
    rounds = [
        {name: _launch(desktop, command) for name, command in commands.items()}
        for _ in range(1 + ROUNDS)
    ][1:]
    return {
        name: Cost(*map(median, zip(*(each[name] for each in rounds), strict=True)))
        for name in commands
    }


def _launch(desktop: Desktop, command: Sequence[str | Path]) -> Cost:
    wait_for(lambda: not desktop.is_painted(*PROBE), "an empty screen")
    start = time.perf_counter()
    process = desktop.start(command)
    wait_for(lambda: desktop.is_painted(*PROBE), "the first paint", pause=0.001)
    ms = 1000 * (time.perf_counter() - start)
    time.sleep(0.25)
    (kilobytes,) = re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    process.kill()
    process.wait()
    return Cost(ms, int(kilobytes) / 1024)
