"""The fields and buttons of the position editor."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QSpinBox, QWidget

from boardgames.core.grid import Size
from boardgames.minesweeper import Position
from boardgames.minesweeper.position import LONGEST_SIDE
from ui import widgets
from ui.widgets.fields import number_field

SIDES = range(1, LONGEST_SIDE + 1)


class PositionForm(QFrame):
    """The board's size and mine total. The page places `faces`, a button for each kind of cell."""

    changed = Signal(object, int)  # The `Size`, and the mines.
    face_chosen = Signal(str)

    def __init__(self, parent: QWidget, *, trusts_flags: bool) -> None:
        super().__init__(parent)
        self.setObjectName("card")
        self._width, self._height, self._mines = (number_field(SIDES, 1) for _ in range(3))
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setHorizontalSpacing(4)
        fields = {
            self.tr("&Width"): self._width,
            self.tr("Hei&ght"): self._height,
            self.tr("&Mines"): self._mines,
        }
        for column, (name, field) in enumerate(fields.items()):
            caption = widgets.label(name, muted=True)
            caption.setBuddy(field)
            field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
            field.valueChanged.connect(self._tell)
            grid.addWidget(caption, 0, column)
            grid.addWidget(field, 1, column)
        self._trust = QCheckBox(self.tr("Take the &flags for mines"))
        self._trust.setChecked(trusts_flags)
        self._trust.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._trust.toggled.connect(self._tell)
        lines = widgets.column(self, margin=11)
        lines.addLayout(grid)
        lines.addWidget(self._trust)
        names = {str(number): str(number) for number in range(9)}
        names |= {"F": self.tr("Flag"), "H": self.tr("Hidden")}
        typing = [
            widgets.action(self, name, partial(self._choose, face), [face])
            for face, name in names.items()
        ]
        self.addActions(typing)
        self.faces = widgets.tool_row(typing)

    @property
    def trusts_flags(self) -> bool:
        """Whether each flag is to count as a known mine."""
        return self._trust.isChecked()

    def show_position(self, position: Position) -> None:
        """Have the fields say a position's size and mines."""
        with QSignalBlocker(self._width), QSignalBlocker(self._height), QSignalBlocker(self._mines):
            self._width.setValue(position.size.width)
            self._height.setValue(position.size.height)
            self._mines.setRange(0, position.size.area)
            self._mines.setValue(position.mines)

    def _choose(self, face: str, _checked: bool = False) -> None:
        self.face_chosen.emit(face)

    def _tell(self) -> None:
        self.changed.emit(Size(self._width.value(), self._height.value()), self._mines.value())
