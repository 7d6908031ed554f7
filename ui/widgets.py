"""The small parts from which the window and the panels are made."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QFont, QIcon, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog

LayoutT = TypeVar("LayoutT", bound=QLayout)


@cache
def icon(name: str) -> QIcon:
    return QIcon(f":/{name}.svg")


def action(
    parent: QObject,
    text: str,
    slot: Callable[[], object],
    keys: Sequence[str] = (),
    icon_name: str = "",
) -> QAction:
    """A menu action with its shortcuts, the first of which its tooltip names."""
    made = QAction(text, parent)
    made.setShortcuts([QKeySequence(key) for key in keys])
    if keys:
        shortcut = made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        made.setToolTip(f"{made.iconText()} ({shortcut})")
    if icon_name:
        made.setIcon(icon(icon_name))
    made.setIconVisibleInMenu(False)
    made.triggered.connect(slot)
    return made


def label(text: str = "", *, scale: float = 1, bold: bool = False, muted: bool = False) -> QLabel:
    """A label that shows its text as it is, never as markup."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    if muted:
        made.setObjectName("muted")
    if bold or scale != 1:
        font = QFont(made.font())
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setBold(bold)
        made.setFont(font)
    return made


def paragraph(text: str = "", *, muted: bool = False) -> QLabel:
    """A label that wraps."""
    made = label(text, muted=muted)
    made.setWordWrap(True)
    return made


class Picture(QWidget):
    """A square piece of artwork, drawn anew for the screen that it is on."""

    def __init__(self, name: str, side: int) -> None:
        super().__init__()
        self.setFixedSize(side, side)
        self.set_artwork(name)

    def set_artwork(self, name: str) -> None:
        self._icon = icon(name)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())


class ActionButton(QPushButton):
    """A button that follows an action. A click on it leaves the keyboard with the board."""

    def __init__(self, source: QAction, style: str = "", *, caption: bool = True) -> None:
        super().__init__()
        self._source = source
        self._caption = caption
        self.setObjectName(style)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(source.trigger)
        source.changed.connect(self._follow)
        self._follow()

    def show_caption(self, shown: bool) -> None:
        if shown != self._caption:
            self._caption = shown
            self._follow()

    def nextCheckState(self) -> None:
        """The action alone decides whether the button is checked."""

    def _follow(self) -> None:
        source = self._source
        gap = "" if source.icon().isNull() else " "  # Qt sets the text hard against the icon.
        self.setText(gap + source.iconText() if self._caption else "")
        self.setAccessibleName(source.iconText())
        self.setIcon(source.icon())
        self.setToolTip(source.toolTip())
        self.setEnabled(source.isEnabled())
        self.setCheckable(source.isCheckable())
        self.setChecked(source.isChecked())


def tool_row(actions: Sequence[QAction], *, captions: bool = True) -> QWidget:
    """A row of buttons that share its width."""
    holder = QWidget()
    layout = row(holder, spacing=6)
    for source in actions:
        layout.addWidget(ActionButton(source, "tool", caption=captions))
    return holder


def card() -> QFrame:
    frame = QFrame()
    frame.setObjectName("card")
    return frame


def add_figure(cards: QHBoxLayout, name: str, scale: float = 1.75) -> QLabel:
    """Add a card with a caption to a row, and return the label for its figure."""
    frame, value = card(), label(scale=scale, bold=True)
    lines = column(frame, margin=11, spacing=2)
    lines.addWidget(label(name, muted=True))
    lines.addWidget(value)
    cards.addWidget(frame, stretch=1)
    return value


def open_dialog(dialog: "QDialog", parent: QWidget) -> None:
    """Show a dialog that blocks the window, and is deleted once closed."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Without a window manager, nothing else hands the keyboard there and back.
    dialog.finished.connect(parent.activateWindow)
    dialog.open()
    dialog.resize(dialog.size().boundedTo(room_on_screen(dialog)))
    dialog.activateWindow()


def room_on_screen(window: QWidget) -> QSize:
    """The most that a window may ask for. The rest is for its frame."""
    return window.screen().availableSize() - QSize(16, 48)


def bar() -> QProgressBar:
    made = QProgressBar()
    made.setTextVisible(False)
    made.setFixedHeight(6)
    return made


def row(parent: QWidget | None = None, *, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _spaced(QHBoxLayout(), parent, spacing, margin)


def column(parent: QWidget | None = None, *, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _spaced(QVBoxLayout(), parent, spacing, margin)


def _spaced(layout: LayoutT, parent: QWidget | None, spacing: int, margin: int) -> LayoutT:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    if parent is not None:
        parent.setLayout(layout)
    return layout


def replace(layout: QBoxLayout, old: QWidget, new: QWidget) -> QWidget:
    """Delete a widget, and return the one that is put in its place."""
    layout.insertWidget(layout.indexOf(old), new)
    old.hide()
    old.deleteLater()
    return new


def set_state(widget: QWidget, name: str, on: bool) -> None:
    """Switch a property that the style sheet selects on."""
    if bool(widget.property(name)) != on:
        widget.setProperty(name, on)
        widget.setStyleSheet(" ")  # Setting one, even blank, makes Qt match the rules again.


def clock_text(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
