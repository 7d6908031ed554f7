"""Makes the computer's moves."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from boardgames import Record
from boardgames.gomoku import Gomoku, Move, Setup
from boardgames.gomoku.engine import Engine
from boardgames.gomoku.engine.engine import SECONDS
from ui.board.model import Hold
from ui.gomoku.model import GomokuModel
from ui.worker import Worker

# A stone that lands together with the player's own is easy to miss.
COURTESY_MS = 200


class Opponent(QObject):
    """Thinks on a worker whenever it is the computer's turn and the game is in view."""

    def __init__(self, model: GomokuModel, seed: int | None) -> None:
        super().__init__(model)
        assert model.setup.computer is not None
        self._model, self._engine = model, Engine(model.setup.computer.level, seed=seed)
        self._worker = Worker(self)
        self._question: Record[Setup, Move] | None = None
        self._courtesy = QTimer(self, singleShot=True, interval=COURTESY_MS)
        self._courtesy.timeout.connect(self._think)
        model.holds_changed.connect(self._follow)

    def dismiss(self) -> None:
        self._model.holds_changed.disconnect(self._follow)
        self._ask(None)
        self.deleteLater()

    def _follow(self) -> None:
        model = self._model
        is_held = model.is_held(Hold.PAUSED) or model.is_held(Hold.AWAY)
        self._ask(model.record if model.awaits_computer and not is_held else None)

    def _ask(self, question: Record[Setup, Move] | None) -> None:
        if question != self._question:
            self._question = question
            self._worker.cancel()
            self._courtesy.stop()
            if question is not None:
                self._courtesy.start()

    def _think(self) -> None:
        assert self._question is not None
        clocks, seconds = self._model.clocks, SECONDS
        if clocks.turn_limit:
            seconds = min(seconds, (clocks.turn_limit - clocks.turn_ms / 1000) / 2)
        game = Gomoku.from_record(self._question)
        self._worker.start(partial(self._engine.choose, game, seconds), self._model.play_timed)
