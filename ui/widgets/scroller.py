"""A column that scrolls where the window is too low for it."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QScrollBar, QWidget
from shiboken6 import isValid

from ui.widgets.overriding import override


class Scroller(QScrollArea):
    """It never squeezes its content, and asks for room for all of it beside a scroll bar."""

    def __init__(self, parent: QWidget, content: QWidget) -> None:
        # The content is measured at once, and without a parent it would lack its styles.
        super().__init__(parent, widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Qt's own bar, or the style that knows its width, would be slow for PySide to wrap.
        self._bar = QScrollBar()
        self.setVerticalScrollBar(self._bar)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self._content = content
        self._revealed: QWidget | None = None
        # PySide never lets go of a `singleShot`'s slot if the receiver is deleted before it fires.
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._keep_revealed)

    def reveal(self, part: QWidget) -> None:
        """Scroll to a part, and stay with it while the layout settles round it."""
        if self._revealed is None:
            self._bar.rangeChanged.connect(self._keep_revealed)
        self._revealed = part
        self._soon.start()

    def _keep_revealed(self) -> None:
        if self._revealed is not None and isValid(self._revealed) and self._revealed.isVisible():
            self.ensureWidgetVisible(self._revealed, 0, 0)

    def turn_page(self, key: int) -> bool:
        """Scroll if the key is Page Up or Page Down, and say whether it is."""
        if key not in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            return False
        pages = 1 if key == Qt.Key.Key_PageDown else -1
        self._bar.setValue(self._bar.value() + pages * self._bar.pageStep())
        return True

    @override
    def sizeHint(self) -> QSize:
        return self._content.sizeHint() + QSize(self._bar.sizeHint().width(), 0)


def reveal_focus(window: QWidget) -> None:
    """Scroll to the widget that Tab has reached. Qt does so only within one column."""
    if focus := window.focusWidget():
        for scroller in window.findChildren(Scroller):
            if scroller.isAncestorOf(focus):
                scroller.ensureWidgetVisible(focus, 0, 0)
