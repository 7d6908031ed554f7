"""Installs the project as a user's pip would, apart from the checkout, without a download."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tools.environment.bootstrap import ROOT


def copy_checkout(target: Path) -> Path:
    """Copy into `target` the files that a clone would have, with any edits, and return it."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, target / name)
    return target


def install(requirement: str | Path, folder: Path) -> Path:
    """Install a requirement into a new environment in `folder`, and return its commands' folder.

    The environment borrows our dependencies, so nothing is downloaded.
    """
    venv.create(folder, symlinks=True)
    paths = sysconfig.get_paths(vars={"base": folder, "platbase": folder})
    # A folder named in a .pth file is searched, but its own .pth files, and with them the
    # editable install of the checkout, are not read.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    commands = Path(paths["scripts"])
    pip: list[str | Path] = [commands / Path(sys.executable).name, "-I", "-m", "pip", "install"]
    options = ["-q", "--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"]
    subprocess.run([*pip, *options, requirement], cwd=folder, check=True)
    return commands
