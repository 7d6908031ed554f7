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

MOST_RATIO = 1.3

if __name__ == "__main__":
    subprocess.run([sys.executable, ROOT / "scripts/package.py"], check=True, stdout=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch, virtual_desktop() as desktop:
        commands = install(copy_checkout(Path(scratch, "source")), Path(scratch, "venv"))
        programs = {
            "installed": [commands / "boardgames"],
            "frozen": [ROOT / "dist/boardgames/boardgames"],
        }
        costs = launch_costs(desktop, programs)
    frozen, installed = costs["frozen"], costs["installed"]
    compare("Launch, frozen against installed", frozen.ms, installed.ms, "ms", MOST_RATIO)
    finish()
