"""The panel's button for the opponent and the rule."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QPushButton

from boardgames.gomoku import Setup
from ui.gomoku import names
from ui.gomoku.settings import OPPONENT, RULE, SIDE, SWAP2
from ui.settings import Setting, Settings


class Chooser(QPushButton):
    """Names the game on the board. Its menu shows and changes the settings for a new one."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._entries: list[tuple[QAction, Setting[Any], object]] = []
        self.choices = QMenu(self.tr("&Opponent and Rule"), self)
        self._add_group(OPPONENT, names.opponent_names())
        self._sides = self._add_group(SIDE, names.side_names())
        self._add_group(RULE, names.rule_names())
        swap2 = self.choices.addAction(self.tr("Swap2 opening"))
        swap2.setCheckable(True)
        swap2.triggered.connect(self._switch_swap2)
        self._entries.append((swap2, SWAP2, True))
        self.setToolTip(self.tr("Choose the opponent, your colour and the rule"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMenu(self.choices)
        settings.changed.connect(self._tick)
        self._tick()

    def name_game(self, setup: Setup) -> None:
        self.setText(names.opponent_names()[setup.computer.level if setup.computer else None])

    def _add_group(self, setting: Setting[Any], values: Mapping[Any, str]) -> QActionGroup:
        group = QActionGroup(self)
        for value, name in values.items():
            action = group.addAction(self.choices.addAction(name))
            action.setCheckable(True)
            action.triggered.connect(partial(self._store, setting, value))
            self._entries.append((action, setting, value))
        self.choices.addSeparator()
        return group

    def _store(self, setting: Setting[Any], value: object, _checked: bool = True) -> None:
        self._settings.store({setting: value})

    def _switch_swap2(self, on: bool) -> None:
        self._store(SWAP2, on)

    def _tick(self) -> None:
        for action, setting, value in self._entries:
            action.setChecked(self._settings[setting] == value)
        self._sides.setEnabled(self._settings[OPPONENT] is not None)
