"""The one build step that pyproject.toml cannot declare: compiling the artwork."""

import subprocess
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithResources(build_py):
    """Compiles resources.qrc into ui/resources_rc.py, so nothing generated is committed."""

    def run(self) -> None:
        super().run()
        target = Path("." if self.editable_mode else self.build_lib) / "ui" / "resources_rc.py"
        # pyside6-rcc's own entry point: the command need not be on the PATH of a build.
        rcc = [sys.executable, "-c", "from PySide6.scripts.pyside_tool import rcc; rcc()"]
        subprocess.run([*rcc, "--no-compress", "resources.qrc", "-o", target], check=True)


setup(cmdclass={"build_py": BuildWithResources})
