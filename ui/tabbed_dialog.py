"""The frame that the app's dialogs share."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTabWidget, QWidget

from ui import widgets


class TabbedDialog(QDialog):
    """Tabs above a row of buttons."""

    def __init__(self, parent: QWidget, buttons: QDialogButtonBox.StandardButton) -> None:
        super().__init__(parent)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setDrawBase(False)
        box = QDialogButtonBox(buttons)
        for button in box.buttons():
            button.setIcon(QIcon())  # The desktop's own icons clash with our artwork.
        box.accepted.connect(self.accept)
        box.rejected.connect(self.reject)
        layout = widgets.column(self, margin=16, spacing=12)
        layout.addWidget(self.tabs)
        layout.addWidget(box)
        self.setMinimumWidth(440)
