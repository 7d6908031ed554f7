"""The buttons with which a person makes the choices of an opening rule."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QWidget

from boardgames.gomoku import AddTwo, Declare, Move, Stage, Stone, TakeColour
from boardgames.gomoku.opening import CHOICES
from ui import widgets
from ui.board.panel import Panel
from ui.gomoku.model import GomokuModel

COUNTS_IN_A_ROW = 4


class OpeningChoices(QObject):
    """An action for each choice, with a button below the panel's heading, shown while it is due."""

    def __init__(self, model: GomokuModel, panel: Panel) -> None:
        super().__init__(panel)
        self._model = model
        self._actions: dict[Move, QAction] = {}
        self._holder = QWidget()
        self._grid = QGridLayout(self._holder)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        panel.body.insertWidget(1, self._holder)
        wide: tuple[tuple[Move, str, str, str], ...] = (
            (TakeColour(Stone.BLACK), self.tr("Take &Black"), "B", "stone-black"),
            (TakeColour(Stone.WHITE), self.tr("Take &White"), "W", "stone-white"),
            (AddTwo(), self.tr("&Add Two Stones"), "A", ""),
            (Declare(10), self.tr("Offer Ten &Fifth Moves"), "F", ""),
        )
        for row, (move, text, key, icon) in enumerate(wide):
            self._grid.addWidget(self._add(move, text, key, icon), row, 0, 1, COUNTS_IN_A_ROW)
        for index, count in enumerate(CHOICES[Stage.DECLARE]):
            row, column = divmod(index, COUNTS_IN_A_ROW)
            button = self._add(count, str(index + 1), str(index + 1), "")
            self._grid.addWidget(button, len(wide) + row, column)
        self.actions = list(self._actions.values())
        model.state_changed.connect(self._follow_model)

    def _add(self, move: Move, text: str, key: str, icon: str) -> QWidget:
        self._actions[move] = widgets.action(self, text, partial(self._choose, move), [key], icon)
        return widgets.ActionButton(self._actions[move], "tool")

    def _choose(self, move: Move, _checked: bool = False) -> None:
        self._model.session.offer(move)

    def _follow_model(self) -> None:
        choices = self._model.choices
        self._holder.setVisible(bool(choices))
        for move, action in self._actions.items():
            action.setVisible(move in choices)
