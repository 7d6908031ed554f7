"""Gomoku's tab of the settings dialog."""

from PySide6.QtWidgets import QCheckBox

from boardgames.core.clocks import NO_LIMIT, TURN_LIMITS
from boardgames.gomoku import Setup
from boardgames.gomoku.setup import SIDES
from ui.gomoku import names
from ui.gomoku.settings import (
    BOARD,
    MOVE_NUMBERS,
    OPPONENT,
    PONDER,
    RULE,
    SIDE,
    SWAP2,
    THREATS,
    TURN_SECONDS,
)
from ui.settings.form import SettingsForm
from ui.settings.setting import Values
from ui.settings.store import Settings
from ui.widgets.fields import Choice, number_field


class GomokuForm(SettingsForm):
    """The players, the rule, the board and the turn limit. A square board stays square."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        board = settings[BOARD]
        seconds = settings[TURN_SECONDS]
        self._opponent = Choice(names.opponent_names(settings[OPPONENT]), settings[OPPONENT])
        self._side = Choice(names.side_names(), settings[SIDE])
        self._rule = Choice(names.rule_names(), settings[RULE])
        self._swap2 = QCheckBox(self.tr("Choose colours by the &Swap2 opening"))
        self._swap2.setChecked(settings[SWAP2])
        self._last_width = board.width
        self._width = number_field(SIDES, board.width)
        self._height = number_field(SIDES, board.height)
        self._limited = QCheckBox(self.tr("&Limit each turn to"))
        self._limited.setChecked(seconds != NO_LIMIT)
        self._seconds = number_field(TURN_LIMITS, seconds or TURN_SECONDS.default, self.tr(" s"))
        self._seconds.setAccessibleName(self.tr("Seconds for each turn"))
        self._seconds.setEnabled(seconds != NO_LIMIT)
        self._numbers = QCheckBox(self.tr("Show move &numbers"))
        self._numbers.setChecked(settings[MOVE_NUMBERS])
        self._threats = QCheckBox(self.tr("&Mark open threes and fours"))
        self._threats.setChecked(settings[THREATS])
        self._ponder = QCheckBox(self.tr("Master &thinks on your time too"))
        self._ponder.setChecked(settings[PONDER])

        self.add_row(self.tr("&Opponent"), self._opponent)
        self.add_row(self.tr("&Colour"), self._side)
        self.add_row(self.tr("&Rule"), self._rule)
        self.add_row(self._swap2)
        self.add_row(self.tr("&Width"), self._width)
        self.add_row(self.tr("&Height"), self._height)
        self.add_row(self._limited, self._seconds)
        self.add_row(self._numbers)
        self.add_row(self._threats)
        self.add_row(self._ponder)
        self._limited.toggled.connect(self._seconds.setEnabled)
        self._width.valueChanged.connect(self._keep_square)
        self._opponent.currentIndexChanged.connect(self._offer_sides)
        self._offer_sides()

    def values(self) -> Values:
        """The players, the rule, the board, the limit and the marks, as the fields have them."""
        return {
            OPPONENT: self._opponent.value(),
            SIDE: self._side.value(),
            RULE: self._rule.value(),
            SWAP2: self._swap2.isChecked(),
            BOARD: Setup(self._width.value(), self._height.value()),
            TURN_SECONDS: self._seconds.value() if self._limited.isChecked() else NO_LIMIT,
            MOVE_NUMBERS: self._numbers.isChecked(),
            THREATS: self._threats.isChecked(),
            PONDER: self._ponder.isChecked(),
        }

    def _offer_sides(self) -> None:
        self._side.setEnabled(self._opponent.value() is not None)

    def _keep_square(self, width: int) -> None:
        if self._height.value() == self._last_width:
            self._height.setValue(width)
        self._last_width = width
