"""The dialog that tells how a game ended."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from ui import widgets


class EndDialog(QDialog):
    """Tells the outcome, and offers New Game and Exit; with `exits`, closing it exits.

    It sits inside the side panel. As a window of its own it could not be kept off the board:
    Wayland, and some X11 window managers, centre a dialog on its parent whatever it asks for.
    """

    new_game_requested = Signal()
    exit_requested = Signal()

    def __init__(self, parent: QWidget, headline: str, details: str, *, exits: bool) -> None:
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
        buttons = widgets.row(spacing=6)
        layout = widgets.column(self, margin=12, spacing=6)
        layout.addLayout(title)
        layout.addWidget(widgets.paragraph(details))
        layout.addSpacing(2)
        layout.addLayout(buttons)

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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter, held down from the last move, must not wipe the board before it is seen.
        if not event.isAutoRepeat():
            super().keyPressEvent(event)
