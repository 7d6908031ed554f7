"""The actions that the play page of every game has."""

from PySide6.QtCore import QObject

from ui import widgets
from ui.board import routes
from ui.board.model import SomeModel
from ui.board.parts import GameContext
from ui.play.host import Host


class PlayActions(QObject):
    """Pause, undo, replay and the reviews, each enabled while it can be used.

    A game's controls decide which of them get a button and a place in the menu.
    """

    def __init__(self, model: SomeModel, host: Host, context: GameContext) -> None:
        super().__init__(model)
        self._model = model
        self.pause = widgets.action(self, self.tr("&Pause"), model.toggle_pause, ["P"])
        self.undo = widgets.action(self, self.tr("&Undo"), host.undo, ["Ctrl+Z"], "undo")
        self.replay = routes.route_action(
            self, self.tr("Rep&lay"), context.replay, host.saved_game, icon_name="resume"
        )
        self.review = routes.review_action(self, context, host.saved_game)
        self.efficiency = routes.efficiency_action(self, context, host.saved_game)
        model.state_changed.connect(self._follow_model)

    def _follow_model(self) -> None:
        model = self._model
        self.pause.setText(self.tr("&Resume") if model.is_paused else self.tr("&Pause"))
        self.pause.setIcon(widgets.icon("resume" if model.is_paused else "pause"))
        self.pause.setEnabled(not model.is_over)
        self.undo.setEnabled(model.session.can_undo)
        self.replay.setEnabled(model.is_over)
        self.review.setEnabled(model.is_over)
        self.efficiency.setEnabled(model.is_over)
