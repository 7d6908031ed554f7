"""Times programs from the outside: from their start until their pixels are on the screen."""

import re
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tools.environment.desktop import Desktop, wait_for

ROUNDS = 40
SETTLE_SECONDS = 0.25  # After the first paint, before memory is read.
PROBE = (60, 60)  # Inside every window, which paints all of itself in one go.


class Costs(NamedTuple):
    """A program's time until its first paint, and its resident memory, in each round."""

    ms: list[float]
    megabytes: list[float]


def launch_costs(
    desktop: Desktop, commands: Mapping[str, Sequence[str | Path]]
) -> dict[str, Costs]:
    """Each command's cost in every round. They take turns, after a round that warms the caches."""
    costs = {name: Costs([], []) for name in commands}
    for round_number in range(1 + ROUNDS):
        for name, command in commands.items():
            ms, megabytes = _launch(desktop, command)
            if round_number > 0:
                costs[name].ms.append(ms)
                costs[name].megabytes.append(megabytes)
    return costs


def _launch(desktop: Desktop, command: Sequence[str | Path]) -> tuple[float, float]:
    wait_for(lambda: not desktop.is_painted(*PROBE), "an empty screen")
    start = time.perf_counter()
    process = desktop.start(command)
    wait_for(lambda: desktop.is_painted(*PROBE), "the first paint", pause=0.001)
    ms = 1000 * (time.perf_counter() - start)
    time.sleep(SETTLE_SECONDS)
    (kilobytes,) = re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    process.kill()
    process.wait()
    return ms, int(kilobytes) / 1024
