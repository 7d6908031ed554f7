"""Labels, cards and bars: the widgets that only show something."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QProgressBar, QWidget

from ui.widgets.layouts import column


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


def card() -> QFrame:
    """An empty frame with rounded corners, on which related figures stand together."""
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


def bar() -> QProgressBar:
    """A thin progress bar without text."""
    made = QProgressBar()
    made.setTextVisible(False)
    made.setFixedHeight(6)
    return made


def set_state(widget: QWidget, name: str, on: bool) -> None:
    """Switch a property that the style sheet selects on."""
    if bool(widget.property(name)) != on:
        widget.setProperty(name, on)
        widget.setStyleSheet(" ")  # Setting one, even blank, makes Qt match the rules again.


def clock_text(seconds: int) -> str:
    """A time as a clock shows it, like "1:05" or "2:01:05"."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
