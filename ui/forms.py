"""The fields from which the tabs of the settings dialog are made."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLabel,
    QSpinBox,
    QStyledItemDelegate,
    QWidget,
)

from ui import widgets
from ui.settings import Values

T = TypeVar("T")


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


class Choice(QComboBox, Generic[T]):
    """A drop-down list of named values."""

    def __init__(self, names: Mapping[T, str], chosen: T) -> None:
        super().__init__()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setItemDelegate(QStyledItemDelegate(self))  # The default one ignores style sheets.
        self.offer(names, chosen)

    def offer(self, names: Mapping[T, str], chosen: T) -> None:
        self._values = list(names)
        self.clear()
        self.addItems(list(names.values()))
        self.choose(chosen)

    def choose(self, value: T) -> None:
        self.setCurrentIndex(self._values.index(value))

    def value(self) -> T:
        return self._values[self.currentIndex()]


def number_field(allowed: range, value: int, suffix: str = "") -> QSpinBox:
    """A field for a whole number, which reports it once the typing is done."""
    field = QSpinBox()
    field.setRange(allowed[0], allowed[-1])
    field.setValue(value)
    field.setSuffix(suffix)
    settle_after_typing(field)
    return field


def settle_after_typing(field: QAbstractSpinBox) -> None:
    # On the way to 30, a width of 3 would squeeze the mine count that depends on it.
    field.setKeyboardTracking(False)
    field.setCorrectionMode(QAbstractSpinBox.CorrectionMode.CorrectToNearestValue)
