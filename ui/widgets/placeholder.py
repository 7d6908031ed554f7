"""What a page shows while it has nothing else."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ui import widgets
from ui.widgets import speech


class Placeholder(QWidget):
    """A picture above a sentence, in the middle of its room."""

    def __init__(self, artwork: str) -> None:
        super().__init__()
        self._text = widgets.paragraph(muted=True)
        self._text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = widgets.column(self, spacing=12)
        layout.addStretch(4)
        layout.addWidget(widgets.Picture(artwork, 48), alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addWidget(self._text)
        layout.addStretch(5)

    def tell(self, text: str) -> None:
        """Show a sentence, or hide for an empty one."""
        self._text.setText(text)
        self.setVisible(bool(text))
        if text:
            speech.say(self, text)
