"""The buttons with which a person makes the choices of a Swap2 opening."""

from functools import partial

from PySide6.QtCore import QObject

from boardgames.gomoku import AddTwo, Move, Stage, Stone, TakeColour
from ui import widgets
from ui.board.panel import Panel
from ui.gomoku.model import GomokuModel


class Swap2Choices(QObject):
    """An action for each choice, with a button below the panel's heading, shown while it is due."""

    def __init__(self, model: GomokuModel, panel: Panel) -> None:
        super().__init__(panel)
        self._model = model
        self.actions = [
            widgets.action(self, text, partial(self._choose, move), [key], icon)
            for text, move, key, icon in (
                (self.tr("Take &Black"), TakeColour(Stone.BLACK), "B", "stone-black"),
                (self.tr("Take &White"), TakeColour(Stone.WHITE), "W", "stone-white"),
                (self.tr("&Add Two Stones"), AddTwo(), "A", ""),
            )
        ]
        self._buttons = [widgets.ActionButton(action) for action in self.actions]
        for place, button in enumerate(self._buttons, start=1):
            panel.body.insertWidget(place, button)
        model.state_changed.connect(self._follow_model)

    def _choose(self, move: Move, _checked: bool = False) -> None:
        self._model.session.offer(move)

    def _follow_model(self) -> None:
        choice = self._model.choice
        take_black, take_white, add_two = self.actions
        take_black.setVisible(choice is not None)
        take_white.setVisible(choice is not None)
        add_two.setVisible(choice is Stage.FIRST_CHOICE)
        for action, button in zip(self.actions, self._buttons, strict=True):
            button.setVisible(action.isVisible())
