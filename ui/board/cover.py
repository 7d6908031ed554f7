"""The card over a veiled board."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from boardgames.core.events import Hold
from boardgames.core.game import SomeGame
from boardgames.core.session import Session
from ui import widgets


class Cover(QFrame):
    """Says why the board is hidden, and how to go on."""

    def __init__(self) -> None:
        super().__init__()
        self._title = widgets.label(scale=1.6, bold=True)
        self._way_on = widgets.label(muted=True)
        lines = widgets.column(self, margin=22, spacing=4)
        for label in (self._title, self._way_on):
            lines.addWidget(label, 0, Qt.AlignmentFlag.AlignCenter)

    def tell_why(self, session: Session[SomeGame]) -> None:
        """Word the reason for which this session's clocks stand."""
        if session.is_held(Hold.PAUSED):
            title, way_on = self.tr("Paused"), self.tr("Click or press P to go on")
        elif session.is_held(Hold.AWAY):
            title, way_on = self.tr("Paused"), self.tr("The clock is stopped")
        else:
            title = self.tr("Your game is waiting")
            way_on = self.tr("Move the pointer here, or press a key")
        self._title.setText(title)
        self._way_on.setText(way_on)
