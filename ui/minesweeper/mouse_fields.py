"""The rows of Minesweeper's settings that are about the hand, and not the board."""

from PySide6.QtWidgets import QCheckBox

from boardgames.minesweeper.mouse.hand import Chording
from ui.minesweeper.settings import (
    CELL_SIDE,
    CELL_SIDES,
    CHORDING,
    FLAGGING,
    POINTER_KEYS,
    QUESTION_MARKS,
    SHOW_COUNTERS,
)
from ui.settings.form import SettingsForm
from ui.settings.setting import Values
from ui.settings.store import Settings
from ui.widgets.fields import Choice, number_field
from ui.widgets.wording import Wording

USUAL_SIDE = 24


class MouseFields(Wording):
    """How Minesweeper answers the hand, and what it shows a competitor."""

    def __init__(self, form: SettingsForm, settings: Settings) -> None:
        self._is_fixed = QCheckBox(self.tr("Fixed cell &size"))
        self._is_fixed.setToolTip(self.tr("The window fits itself to the board, not the reverse"))
        self._is_fixed.setChecked(settings[CELL_SIDE] is not None)
        self._side = number_field(CELL_SIDES, settings[CELL_SIDE] or USUAL_SIDE, self.tr(" px"))
        self._side.setAccessibleName(self.tr("Cell size"))
        self._side.setEnabled(self._is_fixed.isChecked())
        self._is_fixed.toggled.connect(self._side.setEnabled)
        chordings = {
            Chording.EITHER: self.tr("Left click or both buttons"),
            Chording.LEFT: self.tr("Left click"),
            Chording.BOTH: self.tr("Both buttons"),
        }
        self._chording = Choice(chordings, settings[CHORDING])
        form.add_row(self._is_fixed, self._side)
        form.add_row(self.tr("&Chord with"), self._chording)
        texts = {
            FLAGGING: self.tr("A right-click sets a &flag"),
            QUESTION_MARKS: self.tr("A second right-click sets a &question mark"),
            POINTER_KEYS: self.tr("Keys act on the cell under the &pointer"),
            SHOW_COUNTERS: self.tr("Show the cou&nters"),
        }
        self._switches = {setting: QCheckBox(text) for setting, text in texts.items()}
        for setting, box in self._switches.items():
            box.setChecked(settings[setting])
            form.add_row(box)
        self._switches[QUESTION_MARKS].setEnabled(settings[FLAGGING])
        self._switches[FLAGGING].toggled.connect(self._switches[QUESTION_MARKS].setEnabled)

    def values(self) -> Values:
        """The size of a cell, what the buttons and keys do, and whether counters are shown."""
        return {
            CELL_SIDE: self._side.value() if self._is_fixed.isChecked() else None,
            CHORDING: self._chording.value(),
            **{setting: box.isChecked() for setting, box in self._switches.items()},
        }
