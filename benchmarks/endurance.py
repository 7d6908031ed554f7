"""Memory over 200,000 random actions in one real window. It takes ten to twenty minutes."""

import json
import subprocess
import sys
from statistics import median

from _report import check, compare, finish
from tools.environment.bootstrap import ROOT
from tools.environment.desktop import virtual_desktop

ACTIONS = 200_000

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
    memory, quarter = [it["mb"] for it in samples], len(samples) // 4
    print("MB:", *(f"{it:.0f}" for it in memory))
    last, second = median(memory[-quarter:]), median(memory[quarter : 2 * quarter])
    compare("Memory in the last quarter, against the second", [last], [second], "MB", 1.05)
    finish()
