"""Makes the computer's moves."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames import Record
from boardgames.gomoku import Gomoku, Move, Setup
from boardgames.gomoku.engine import Engine
from boardgames.gomoku.engine.engine import SECONDS
from boardgames.gomoku.process import EngineError, EngineProcess, Fault
from boardgames.support.progress import Progress
from boardgames.support.text import printable
from ui.board.model import Hold
from ui.gomoku.model import GomokuModel
from ui.worker import Worker

# A stone that lands together with the player's own is easy to miss.
COURTESY_MS = 200


class Opponent(QObject):
    """Thinks on a worker whenever it is the computer's turn and the game is in view.

    A game knows another engine only by name, so that no file can have a program run. What is run
    is the one of that name which the player chose, and which `offer` was given.
    """

    failed = Signal(object)  # The `EngineError`.

    def __init__(self, model: GomokuModel, seed: int | None) -> None:
        super().__init__(model)
        assert model.setup.computer is not None
        self._program: Path | None = None
        self._model, self._computer = model, model.setup.computer
        self._engine, self._worker = Engine(self._computer.level, seed=seed), Worker(self)
        self._question: Record[Setup, Move] | None = None
        self._courtesy = QTimer(self, singleShot=True, interval=COURTESY_MS)
        self._courtesy.timeout.connect(self._think)
        model.holds_changed.connect(self._follow)

    def offer(self, program: Path) -> None:
        if printable(program.name) == self._computer.program:
            self._program = program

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
        work: Callable[[Progress], Move] = partial(self._engine.choose, game, seconds)
        if self._computer.program and game.stage is None:  # Few other engines know Swap2.
            work = partial(_ask_program, self._program, game, seconds)
        self._worker.start(work, self._model.play_timed, {EngineError: self.failed.emit})


def _ask_program(path: Path | None, game: Gomoku, seconds: float, progress: Progress) -> Move:
    """The engine runs for one move, so there is never one to leave behind."""
    if path is None:
        raise EngineError(Fault.UNKNOWN)
    with EngineProcess([str(path)], path.parent) as process:
        process.start(game, max(100, round(1000 * seconds)), progress)
        return process.move(game, progress)
