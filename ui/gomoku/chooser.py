"""The panel's button for the opponent and the rule."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QFileDialog, QMenu, QPushButton

from boardgames.gomoku import Level, Setup
from boardgames.gomoku.codec import opponent_of, step_of
from ui import widgets
from ui.gomoku import names
from ui.gomoku.settings import OPPONENT, RULE, SIDE, SWAP2
from ui.settings.setting import Setting, SomeSetting
from ui.settings.store import Settings

T = TypeVar("T")


class Chooser(QPushButton):
    """Names the game on the board. Its menu shows and changes the settings for a new one."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._entries: list[tuple[QAction, SomeSetting, object]] = []
        self.choices = QMenu(self.tr("&Opponent and Rule"), self)
        opponents = self._add_group(OPPONENT, names.opponent_names())
        self._steps = self._gather_steps()
        self._program = opponents.addAction(self.choices.addAction("", self._ask_for_program))
        self._program.setCheckable(True)
        self.choices.addSeparator()
        self._sides = self._add_group(SIDE, names.side_names())
        self.choices.addSeparator()
        self._add_group(RULE, names.rule_names())
        self.choices.addSeparator()
        swap2 = self.choices.addAction(self.tr("Swap2 opening"))
        swap2.setCheckable(True)
        swap2.triggered.connect(self._switch_swap2)
        self._entries.append((swap2, SWAP2, True))
        self.setToolTip(self.tr("Choose the opponent, your colour and the rule"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMenu(self.choices)
        # A button is not told that the pointer left it for its menu, and so would stay lit.
        self.choices.aboutToHide.connect(self._forget_pointer)
        settings.changed.connect(self._tick)
        self._tick()

    def name_game(self, setup: Setup) -> None:
        """Show on the button who is played in the game on the board."""
        name = names.stored_opponent_name(opponent_of(setup), step_of(setup))
        self.setText(name.replace("&", "&&"))

    def _gather_steps(self) -> QMenu:
        """All twenty go into a menu of their own. Only those with a name stay in the first."""
        steps = QMenu(self.tr("All Steps"), self.choices)
        self.choices.addMenu(steps).setCheckable(True)
        for action, _, value in self._entries:
            if isinstance(value, Level | int):
                steps.addAction(action)
            if isinstance(value, int):
                self.choices.removeAction(action)
        return steps

    def _forget_pointer(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)

    def _ask_for_program(self) -> None:
        self._tick()  # Nothing is chosen yet.
        chosen = self._settings[OPPONENT]
        folder = chosen.parent if isinstance(chosen, Path) else Path.home()
        kinds = self.tr("Gomocup engines (pbrain-*);;All files (*)")
        dialog = QFileDialog(self.window(), self.tr("Choose an Engine"), str(folder), kinds)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(
            lambda name: self._store(OPPONENT, Path(name)) if name else None
        )
        widgets.open_dialog(dialog, self.window())

    def _add_group(self, setting: Setting[T], values: Mapping[T, str]) -> QActionGroup:
        group = QActionGroup(self)
        for value, name in values.items():
            action = group.addAction(self.choices.addAction(name))
            action.setCheckable(True)
            action.triggered.connect(partial(self._store, setting, value))
            self._entries.append((action, setting, value))
        return group

    def _store(self, setting: SomeSetting, value: object, _checked: bool = True) -> None:
        self._settings.store({setting: value})

    def _switch_swap2(self, on: bool) -> None:
        self._store(SWAP2, on)

    def _tick(self) -> None:
        for action, setting, value in self._entries:
            action.setChecked(self._settings[setting] == value)
        chosen = self._settings[OPPONENT]
        self._steps.menuAction().setChecked(isinstance(chosen, int))
        self._sides.setEnabled(chosen is not None)
        self._program.setChecked(isinstance(chosen, Path))
        name = names.opponent_names(chosen)[chosen].replace("&", "&&")
        other = self.tr("Another Engine ({0})…").format(name)
        self._program.setText(other if isinstance(chosen, Path) else self.tr("Another Engine…"))
