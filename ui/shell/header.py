"""The row of buttons above the pages."""

from collections.abc import Sequence

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from ui import widgets
from ui.widgets.overriding import override


class Header(QWidget):
    """The tabs, and the buttons of every page. In a narrow window the last tabs lose their text."""

    def __init__(
        self, tabs: Sequence[QAction], new_game: QAction, configure: QAction, leave: QAction
    ) -> None:
        super().__init__()
        self.setMinimumWidth(1)  # Or the captions would hold the window open.
        self._tabs = [widgets.ActionButton(tab, "tab") for tab in tabs]
        self._row = widgets.row(self, spacing=6)
        for tab in self._tabs:
            self._row.addWidget(tab)
        self._row.addStretch()
        self._row.addWidget(widgets.ActionButton(new_game, "primary"))
        self._row.addWidget(widgets.ActionButton(configure, "square", caption=False))
        self._row.addWidget(widgets.ActionButton(leave))

    @override
    def resizeEvent(self, _event: QResizeEvent) -> None:
        for tab in self._tabs:
            tab.show_caption(True)
        for tab in reversed(self._tabs):
            tab.show_caption(self._row.sizeHint().width() <= self.width())
