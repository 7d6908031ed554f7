"""What the panels of all games share."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QWidget

from ui import widgets


def heading(headline: QLabel, subline: QLabel) -> QWidget:
    holder = QWidget()
    lines = widgets.column(holder, spacing=2)
    lines.addWidget(headline)
    lines.addWidget(subline)
    lines.addSpacing(2)
    return holder


class Panel(QWidget):
    """The figures beside a board, under a headline that says how the game stands.

    A panel holds no model: all that it knows comes through signals.
    """

    headline_changed = Signal()
    concluded = Signal(str, str)  # The outcome and its details, in words.

    def __init__(self) -> None:
        super().__init__()
        self._headline = widgets.label(scale=1.45, bold=True)
        self._subline = widgets.paragraph(muted=True)
        self.body = widgets.column(self)
        self._heading = heading(self._headline, self._subline)
        self.body.addWidget(self._heading)

    def hide_heading(self) -> None:
        """For a page that speaks for itself, as the headline speaks to a player."""
        self._heading.hide()

    @property
    def headline(self) -> str:
        return self._headline.text()

    def _announce(self, headline: str, subline: str) -> None:
        self._subline.setText(subline)
        if headline != self.headline:
            self._headline.setText(headline)
            self.headline_changed.emit()
