"""Gathers the licence notice of everything that the bundle ships."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from project import INSTALLER, NAME, ROOT
from pruning import Entry, is_from_system

# Their wheels hold no licence text, so installer/notices does.
COVERED_BY_NOTICES = ("pyside6", "shiboken6", NAME)


def gather(entries: Iterable[Entry], folder: Path) -> list[Entry]:
    """Write one text file for each part into `folder`, and return them as files of the bundle."""
    entries = list(entries)
    texts = {path.stem: _read(path) for path in (INSTALLER / "notices").glob("*.txt")}
    texts[NAME] = _read(ROOT / "LICENSE")
    texts["Python"] = _read(_python_licence())
    if not any("libicu" in place for place, _, _ in entries):
        del texts["ICU"]

    providers = metadata.packages_distributions()
    top_names = {Path(place).parts[0].partition(".")[0] for place, _, _ in entries}
    distributions = {name for top_name in top_names for name in providers.get(top_name, ())}
    distributions.add("pyinstaller")  # Its bootloader starts each command.
    for name in distributions:
        if not name.lower().startswith(COVERED_BY_NOTICES):
            texts[name] = _distribution_licence(name)
    if sys.platform == "linux":
        for _, source, kind in entries:
            if kind == "BINARY" and is_from_system(source):
                package = _debian_package(Path(source))
                texts[package] = _read(Path("/usr/share/doc", package, "copyright"))

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return [(f"licences/{path.name}", str(path), "DATA") for path in sorted(folder.iterdir())]


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).exists():
            return path
    sys.exit("This Python has no LICENSE.txt for the bundle to carry.")


def _distribution_licence(name: str) -> str:
    files = [
        Path(file.locate())
        for file in metadata.files(name) or ()
        if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
        and file.parts[0].endswith(".dist-info")
    ]
    if not files:
        sys.exit(f"The bundle ships {name}, which has no licence file to carry.")
    return "\n\n".join(map(_read, files))


def _debian_package(library: Path) -> str:
    # By name alone, as dpkg may know the file under /lib or under /usr/lib.
    search = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
    found = subprocess.run(search, capture_output=True, text=True, check=False).stdout
    if not found:
        sys.exit(f"The bundle ships {library}, but no Debian package gives its licence.")
    package, _, _ = found.partition(":")
    return package


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
