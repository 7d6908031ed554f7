"""The app's icon as the bitmaps that desktops and installers ask for."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from project import ROOT

SOURCE = ROOT / "ui" / "assets" / "boardgames.svg"


def write_png(side: int, target: Path) -> None:
    """Draw the icon into a square PNG file, `side` pixels wide."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["icons", "-platform", "offscreen"])
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    target.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(target)):
        raise OSError(f"could not write {target}")
