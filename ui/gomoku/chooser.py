"""The panel's button for the opponent and the rule."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from boardgames.gomoku import Level, RenjuOpening, Rule, Setup
from boardgames.gomoku.codec import opponent_of, step_of
from ui import widgets
from ui.board.area import SomeArea
from ui.gomoku import names, openings
from ui.gomoku.settings import OPPONENT, RULE, SIDE, chosen_program
from ui.settings.setting import Setting, SomeSetting
from ui.settings.store import Settings
from ui.widgets.actions import MenuButton
from ui.widgets.file_dialog import FileDialog
from ui.widgets.question import Question

T = TypeVar("T")


def ask_for_program(window: QWidget, last: Path | None, then: Callable[[Path], object]) -> None:
    """Let the player pick another engine's file, near the `last` one."""
    title = QCoreApplication.translate("Chooser", "Choose an Engine")
    kinds = QCoreApplication.translate("Chooser", "Gomocup engines (pbrain-*);;All files (*)")
    dialog = FileDialog(window, title, last.parent if last else Path.home(), kinds)
    dialog.setFileMode(FileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)) if name else None)
    widgets.open_dialog(dialog, window)


class Chooser(MenuButton):
    """Names the game on the board. Its menu shows and changes the settings for a new one."""

    def __init__(self, settings: Settings, area: SomeArea) -> None:
        super().__init__("", [])
        self.setObjectName("")
        self._area = area
        self._settings = settings
        self._entries: list[tuple[QAction, SomeSetting, object]] = []
        self.choices = self.menu()
        self.choices.setTitle(self.tr("&Opponent and Rule"))
        opponents = self._add_group(OPPONENT, names.opponent_names())
        self._steps = self._gather_steps()
        self._program = opponents.addAction(self.choices.addAction("", self._ask_for_program))
        self._program.setCheckable(True)
        self.choices.addSeparator()
        self._sides = self._add_group(SIDE, names.side_names())
        self.choices.addSeparator()
        self._add_group(RULE, names.rule_names())
        self.choices.addSeparator()
        self._openings = {
            opening: self.choices.addAction(name, partial(self._switch_opening, opening))
            for opening, name in openings.names().items()
            if opening is not None
        }
        for action in self._openings.values():
            action.setCheckable(True)
        self.setToolTip(self.tr("Choose the opponent, your colour and the rule"))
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

    @cached_property
    def _question(self) -> Question:
        question = Question(self._area.view)
        self._area.add_above_notice(question)
        self._area.model.moved.connect(self._drop_offer)
        self._settings.changed.connect(question.dismiss)
        return question

    def _offer_renju_board(self) -> None:
        self._question.ask(
            self.tr("Renju is played on 15×15, with the first stone in the centre."),
            self.tr("Play It So"),
            self.tr("Keep My Board"),
            partial(self._switch_opening, RenjuOpening.CENTRE),
        )
        self._area.scroller.reveal(self._question)

    def _drop_offer(self) -> None:
        if self._area.model.session.in_progress:
            self._question.dismiss()

    def _ask_for_program(self) -> None:
        self._tick()  # Nothing is chosen yet.
        ask_for_program(
            self.window(), chosen_program(self._settings), partial(self._store, OPPONENT)
        )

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
        if value is Rule.RENJU and openings.chosen(self._settings) is None:
            self._offer_renju_board()

    def _switch_opening(self, opening: openings.OpeningChoice) -> None:
        is_on = openings.chosen(self._settings) != opening
        self._settings.store(openings.values_for(opening if is_on else None))

    def _tick(self) -> None:
        for action, setting, value in self._entries:
            action.setChecked(self._settings[setting] == value)
        for opening, action in self._openings.items():
            action.setChecked(openings.chosen(self._settings) == opening)
        chosen = self._settings[OPPONENT]
        self._steps.menuAction().setChecked(isinstance(chosen, int))
        self._sides.setEnabled(chosen is not None)
        self._program.setChecked(isinstance(chosen, Path))
        name = names.opponent_names(chosen)[chosen].replace("&", "&&")
        other = self.tr("Another Engine ({0})…").format(name)
        self._program.setText(other if isinstance(chosen, Path) else self.tr("Another Engine…"))
