"""The dialog that tells how a game ended."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from ui import widgets
from ui.widgets.overriding import override


class Figures(NamedTuple):
    """A finished game's figures by name, and a remark on whether it set a record."""

    values: Mapping[str, str]
    remark: str = ""
    is_record: bool = False


class EndDialog(QDialog):
    """Tells the outcome and the figures, and offers what to do next.

    It sits inside the side panel. As a window of its own it could not be kept off the board:
    Wayland, and some X11 window managers, centre a dialog on its parent whatever it asks for.
    """

    new_game_requested = Signal()
    exit_requested = Signal()

    def __init__(self, parent: QWidget, headline: str, details: str, figures: Figures) -> None:
        super().__init__(parent)
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setObjectName("card")
        self.setProperty("active", True)
        self.setAccessibleName(headline)
        self.setAccessibleDescription(details)
        # The dialog itself takes the focus, so that one Space too many presses no button.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        close = widgets.action(self, self.tr("Close"), self.reject, icon_name="close")
        title = widgets.row()
        title.addWidget(widgets.label(headline, scale=1.2, bold=True), stretch=1)
        title.addWidget(widgets.ActionButton(close, "flat", caption=False))
        values = widgets.row()
        for name, value in figures.values.items():
            figure = widgets.column(spacing=0)
            figure.addWidget(widgets.label(name, muted=True))
            figure.addWidget(widgets.label(value, scale=1.15, bold=True))
            values.addLayout(figure)
        self._body = widgets.column(self, margin=12)
        self._body.addLayout(title)
        self._body.addWidget(widgets.paragraph(details))
        self._body.addLayout(values)
        if figures.remark:
            remark = widgets.paragraph(figures.remark, muted=True)
            if figures.is_record:
                remark.setObjectName("record")
            self._body.addWidget(remark)

    def add_actions(self, actions: Sequence[QAction]) -> None:
        """Add a row of buttons, of which the first stands out."""
        row = widgets.row(spacing=6)
        self._body.addLayout(row)
        for action, style in zip(actions, ("accented", "tool"), strict=False):
            row.addWidget(widgets.ActionButton(action, style))

    def offer(self, actions: Sequence[QAction], *, exits: bool) -> None:
        """Add the actions, then New Game and Exit. With `exits`, closing the dialog exits."""
        if actions:
            self._body.addWidget(widgets.tool_row(actions))
        buttons = widgets.row(spacing=6)
        self._body.addLayout(buttons)
        leave = QPushButton(self.tr("Exit"))
        leave.clicked.connect(self.exit_requested)
        if exits:
            self.rejected.connect(self.exit_requested)
            default = leave
        else:
            default = QPushButton(self.tr("New Game"))
            default.clicked.connect(self.new_game_requested)
            buttons.addWidget(default, stretch=1)
        buttons.addWidget(leave)
        default.setDefault(True)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter, held down from the last move, must not wipe the board before it is seen.
        if not event.isAutoRepeat():
            super().keyPressEvent(event)
