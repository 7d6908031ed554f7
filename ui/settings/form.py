"""The base of each tab of the settings dialog."""

from abc import abstractmethod

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QWidget

from ui import widgets
from ui.settings.setting import Values


class SettingsForm(QWidget):
    """One tab of the settings dialog. Its fields can hold only possible values."""

    def __init__(self) -> None:
        super().__init__()
        # A QFormLayout would set each caption above the middle of our tall fields.
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(16)
        self._grid.setColumnStretch(1, 1)
        layout = widgets.column(self, margin=16, spacing=10)
        layout.addLayout(self._grid)
        layout.addStretch()

    def add_row(self, caption: str | QCheckBox, field: QWidget | None = None) -> None:
        """Add a field with its caption, or a check box with or without a field beside it."""
        row = self._grid.rowCount() if self._grid.count() else 0
        first = widgets.label(caption) if isinstance(caption, str) else caption
        self._grid.addWidget(first, row, 0, 1, 2 if field is None else 1)
        if field is not None:
            self._grid.addWidget(field, row, 1)
            if isinstance(first, QLabel):
                first.setBuddy(field)

    @abstractmethod
    def values(self) -> Values:
        """What the fields say now."""
