"""What the build needs to know of the project, all read from where it is declared."""

import ast
import tomllib
from collections.abc import Iterable
from importlib.machinery import all_suffixes
from pathlib import Path
from typing import NamedTuple

from boardgames import __version__

ROOT = Path(__file__).resolve().parent.parent
INSTALLER = ROOT / "installer"
BUILD = ROOT / "build" / "installer"
DIST = ROOT / "dist"
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
NAME: str = PYPROJECT["project"]["name"]
SUMMARY: str = PYPROJECT["project"]["description"]
VERSION = __version__
BUNDLE = DIST / NAME
PACKAGES = (ROOT / "boardgames", ROOT / "ui")


class Command(NamedTuple):
    """An entry point, such as `boardgames = "ui.app:main"`."""

    name: str
    target: str
    windowed: bool

    def script(self, *, is_shared: bool) -> str:
        """Return the source of a script that runs this command, for PyInstaller to freeze.

        In an archive that `is_shared`, every program runs it, and it acts only in its own.
        """
        module, function = self.target.split(":")
        run = f"from {module} import {function}; sys.exit({function}())"
        if is_shared:
            run = f"if sys.executable.endswith('/{self.name}'): {run}"
        return f"import sys\n{run}\n"


def commands() -> list[Command]:
    """Every command that pyproject.toml declares, the windowed app first."""
    return [
        Command(name, target, table == "gui-scripts")
        for table in ("gui-scripts", "scripts")
        for name, target in PYPROJECT["project"].get(table, {}).items()
    ]


def modules(packages: Iterable[Path] = PACKAGES) -> set[str]:
    """Every module of the packages, and every module that their sources import.

    PyInstaller sees neither an import by computed name, nor the imports of a compiled module.
    """
    names = set()
    for package in packages:
        for path in package.rglob("*"):
            stem, dot, suffix = path.name.partition(".")
            if dot + suffix not in all_suffixes() or stem == "__main__":
                continue
            parts = (*path.parent.relative_to(package.parent).parts, stem)
            names.add(".".join(parts).removesuffix(".__init__"))
            if suffix == "py":
                names |= imports(path)
    return names


def imports(source: Path) -> set[str]:
    """Return the modules that a source file imports by their full names, in a function too."""
    names = set()
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module)
    return names
