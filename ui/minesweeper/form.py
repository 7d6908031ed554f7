"""Minesweeper's tab of the settings dialog."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox

from boardgames.core.grid import Size
from boardgames.minesweeper import Reasoning, Setup
from boardgames.minesweeper.setup import PRESETS, SIDES, mine_counts, nearest_mines
from ui.minesweeper.mouse_fields import MouseFields
from ui.minesweeper.presets import board_title, no_guess_title
from ui.minesweeper.settings import (
    BOARD,
    NO_GUESS,
    OPENING,
)
from ui.settings.form import SettingsForm
from ui.settings.setting import Values
from ui.settings.store import Settings
from ui.widgets.fields import Choice, number_field, settle_after_typing


class MinesweeperForm(SettingsForm):
    """The board and its options. The mine count and the percentage follow each other.

    A new size keeps whichever of the two was set last.
    """

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        board = settings[BOARD]
        self._difficulty: float | None = board.mines / board.size.area  # None keeps the count.
        presets: dict[Setup | None, str] = {
            preset: board_title(*preset.size, preset.mines) for preset in PRESETS.values()
        }
        self._preset = Choice(presets | {None: self.tr("Custom")}, None)
        self._width = number_field(SIDES, board.width)
        self._height = number_field(SIDES, board.height)
        self._mines = number_field(mine_counts(board.size), board.mines)
        self._percent = QDoubleSpinBox(decimals=1, minimum=0.1, maximum=99.9, suffix=" %")
        settle_after_typing(self._percent)
        levels: dict[Reasoning | None, str] = {None: self.tr("Random, may need a guess")}
        self._no_guess = Choice(
            levels | {level: no_guess_title(level) for level in Reasoning}, settings[NO_GUESS]
        )
        self._opening = QCheckBox(self.tr("The first click &opens an area"))
        self._opening.setChecked(settings[OPENING])

        self.add_row(self.tr("&Board"), self._preset)
        self.add_row(self.tr("&Width"), self._width)
        self.add_row(self.tr("&Height"), self._height)
        self.add_row(self.tr("&Mines"), self._mines)
        self.add_row(self.tr("&Difficulty"), self._percent)
        self.add_row(self.tr("&Layout"), self._no_guess)
        self.add_row(self._opening)
        self._mouse = MouseFields(self, settings)

        self._show(board)
        self._follow_layout()
        self._no_guess.currentIndexChanged.connect(self._follow_layout)
        self._preset.activated.connect(self._take_preset)
        self._width.valueChanged.connect(self._recount)
        self._height.valueChanged.connect(self._recount)
        self._mines.valueChanged.connect(self._take_count)
        self._percent.valueChanged.connect(self._take_percentage)

    def values(self) -> Values:
        """The board and its options, as the fields have them."""
        return {
            BOARD: Setup(self._width.value(), self._height.value(), self._mines.value()),
            NO_GUESS: self._no_guess.value(),
            OPENING: self._opening.isChecked(),
            **self._mouse.values(),
        }

    def _follow_layout(self) -> None:
        self._opening.setEnabled(self._no_guess.value() is None)  # Such a board always has one.

    def _take_preset(self) -> None:
        if (board := self._preset.value()) is not None:
            self._difficulty = board.mines / board.size.area
            self._show(board)

    def _take_count(self) -> None:
        self._difficulty = None
        self._recount()

    def _take_percentage(self, percent: float) -> None:
        self._difficulty = percent / 100
        self._recount()

    def _recount(self) -> None:
        size = Size(self._width.value(), self._height.value())
        if self._difficulty is None:
            mines = min(self._mines.value(), mine_counts(size)[-1])
        else:
            mines = nearest_mines(size, self._difficulty)
        self._show(Setup(size.width, size.height, mines))

    def _show(self, board: Setup) -> None:
        self._preset.choose(board if board in PRESETS.values() else None)
        with (
            QSignalBlocker(self._width),
            QSignalBlocker(self._height),
            QSignalBlocker(self._mines),
            QSignalBlocker(self._percent),
        ):
            self._width.setValue(board.width)
            self._height.setValue(board.height)
            self._mines.setMaximum(mine_counts(board.size)[-1])
            self._mines.setValue(board.mines)
            # A step of less than one mine would be rounded back to where it began.
            self._percent.setSingleStep(max(1, 100 / board.size.area))
            self._percent.setValue(100 * board.mines / board.size.area)
