"""Builds dist/boardgames/ with PyInstaller, and this platform's installer beside it."""

import argparse
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import bootstrap, system_packages

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--test", action="store_true", help="then test what was built (Linux)")
    testing = parser.parse_args().test
    if sys.platform == "linux" and not shutil.which("dpkg-deb"):
        sys.exit("The Linux build needs Debian or Ubuntu. Its .tar.gz then runs elsewhere too.")
    bootstrap.prepare("package", system_packages.PACKAGE_BUILD)
    if bootstrap.run("-c", "from boardgames.support.memory import COMPILED; exit(not COMPILED)"):
        sys.exit("The bundle needs the compiled modules. Install a C compiler, and delete .venv.")
    status = bootstrap.run("installer/build.py")
    if testing and status == 0:
        bootstrap.prepare("dev", system_packages.PACKAGE_TEST)
        status = bootstrap.run("-m", "pytest", "-m", "bundle")
    sys.exit(status)
