"""Memory over 200,000 random actions in one real window. It takes ten to twenty minutes."""

import json
import subprocess
import sys
from statistics import median

from _report import check, compare, finish
from tools.environment.bootstrap import ROOT
from tools.environment.desktop import virtual_desktop

ACTIONS = 200_000
MOST_GROWTH = 1.15

if __name__ == "__main__":
    with virtual_desktop(1366, 900) as desktop:
        done = subprocess.run(
            [sys.executable, "-m", "tests.ui.monkey", str(ACTIONS)],
            env=desktop.environment,
            cwd=ROOT,
            stdout=subprocess.PIPE,
            check=False,
        )
    samples = [json.loads(line) for line in done.stdout.splitlines()]
    check("No exception, warning, hang or lost move", str(samples[-1]), done.returncode == 0)
    memory = [sample["mb"] for sample in samples]
    print("MB:", *(f"{megabytes:.0f}" for megabytes in memory))
    quarter = len(memory) // 4
    second = median(memory[quarter : 2 * quarter])
    last = median(memory[-quarter:])
    compare("Memory in the last quarter, against the second", [last], [second], "MB", MOST_GROWTH)
    finish()
