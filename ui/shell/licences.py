"""The licence notices that About shows."""

import sys
from pathlib import Path

from PySide6.QtCore import QResource

from ui.runtime.folders import APP_NAME


def notices() -> dict[str, str]:
    """Each notice by the name of its part, ours first. Only a bundle ships the parts of others."""
    bundle = getattr(sys, "_MEIPASS", None)
    if bundle is None:
        return {APP_NAME: bytes(QResource(":/LICENSE").uncompressedData().data()).decode()}
    files = Path(bundle, "licences").glob("*.txt")
    ordered = sorted(files, key=lambda path: (path.stem != APP_NAME, path.stem.lower()))
    return {path.stem: path.read_text(encoding="utf-8") for path in ordered}
