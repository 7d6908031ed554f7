"""Launch time of the bundle, against the app as pip installs it."""

import subprocess
import sys
import tempfile
from pathlib import Path

from _launching import launch_costs
from _report import compare, finish
from tools.environment.bootstrap import ROOT
from tools.environment.desktop import virtual_desktop
from tools.environment.plain_install import copy_checkout, install

if __name__ == "__main__":
    subprocess.run([sys.executable, ROOT / "scripts/package.py"], check=True, stdout=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch, virtual_desktop() as desktop:
        commands = install(copy_checkout(Path(scratch, "source")), Path(scratch, "venv"))
        folders = {"installed": commands, "frozen": ROOT / "dist/boardgames"}
        costs = launch_costs(desktop, {name: [it / "boardgames"] for name, it in folders.items()})
    compare(
        "Launch, frozen against installed", costs["frozen"].ms, costs["installed"].ms, "ms", 1.3
    )
    finish()
