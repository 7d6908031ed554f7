"""Our SVG artwork, as icons and as a widget."""

from functools import cache

from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.widgets.overriding import override


@cache
def icon(name: str) -> QIcon:
    """The icon that `ui/assets` has under this name."""
    return QIcon(f":/{name}.svg")


class Picture(QWidget):
    """A square piece of artwork, drawn anew for the screen that it is on."""

    def __init__(self, name: str, side: int) -> None:
        super().__init__()
        self.setFixedSize(side, side)
        self.set_artwork(name)

    def set_artwork(self, name: str) -> None:
        """Show another picture from `ui/assets`."""
        self._icon = icon(name)
        self.update()

    @override
    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())
