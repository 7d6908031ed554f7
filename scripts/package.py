"""Builds dist/boardgames/ with PyInstaller, and this platform's installer beside it."""

import argparse
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import bootstrap, system_packages

BUILD_TOOLS = {"objdump": "binutils", "dpkg-shlibdeps": "dpkg-dev", "patchelf": "patchelf"}
# The bundle also runs under Wayland, so the package must learn where these come from.
WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
# Debian's own Python keeps the library that PyInstaller needs in a package of its own.
LIBPYTHON = f"libpython3.{sys.version_info.minor}"
SHARED_PYTHON = {f"{LIBPYTHON}.so.1.0": LIBPYTHON} if sys.base_prefix == "/usr" else {}
TEST_TOOLS = system_packages.DESKTOP_PROGRAMS | {
    "lintian": "lintian",
    "desktop-file-validate": "desktop-file-utils",
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--test", action="store_true", help="then test what was built (Linux)")
    testing = parser.parse_args().test
    if sys.platform == "linux" and not shutil.which("dpkg-deb"):
        sys.exit("The Linux build needs Debian or Ubuntu. Its .tar.gz then runs elsewhere too.")
    bootstrap.prepare("package", BUILD_TOOLS | WAYLAND | SHARED_PYTHON)
    if bootstrap.run("-c", "from boardgames.support.memory import COMPILED; exit(not COMPILED)"):
        sys.exit("The bundle needs the compiled modules. Install a C compiler, and delete .venv.")
    status = bootstrap.run("installer/build.py")
    if testing and status == 0:
        bootstrap.prepare("dev", TEST_TOOLS)
        status = bootstrap.run("-m", "pytest", "-m", "bundle")
    sys.exit(status)
