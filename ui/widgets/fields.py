"""Fields that can hold only possible values."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QSpinBox, QStyledItemDelegate

T = TypeVar("T")


class Choice(QComboBox, Generic[T]):
    """A drop-down list of named values."""

    def __init__(self, names: Mapping[T, str], chosen: T) -> None:
        super().__init__()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setItemDelegate(QStyledItemDelegate(self))  # The default one ignores style sheets.
        self.offer(names, chosen)

    def offer(self, names: Mapping[T, str], chosen: T) -> None:
        """Replace the values on offer, each shown by its name."""
        self._values = list(names)
        self.clear()
        self.addItems(list(names.values()))
        self.choose(chosen)

    def choose(self, value: T) -> None:
        """Select one of the values on offer."""
        self.setCurrentIndex(self._values.index(value))

    def value(self) -> T:
        """The value that is selected."""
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
    """Have a field report its value only once the typing is done, and correct it into range."""
    # On the way to 30, a width of 3 would squeeze the mine count that depends on it.
    field.setKeyboardTracking(False)
    field.setCorrectionMode(QAbstractSpinBox.CorrectionMode.CorrectToNearestValue)
