"""The computer as a `Player` of Gomoku: our own engine, or another program."""

import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Lock

from boardgames.core.player import Person, Player, Pondering, Thinking
from boardgames.gomoku.engine.engine import PONDER_SECONDS, SECONDS, Engine
from boardgames.gomoku.game import Gomoku
from boardgames.gomoku.moves import Place
from boardgames.gomoku.programs.faults import EngineError, Fault
from boardgames.gomoku.programs.process import EngineProcess
from boardgames.gomoku.setup import Computer, Seat
from boardgames.gomoku.steps import Level
from boardgames.support.progress import Progress
from boardgames.support.text import printable

MOST_THREADS = 8
LEAST_MS = 100  # What another program is given for a move, however little time is left.
RESTART_SHARE = 0.5  # Of a move's time. A program that needs more to clear its board is replaced.


def against(
    computer: Computer, seed: int | None, chosen: Callable[[], Path | None]
) -> list[Player[Gomoku]]:
    """A person and the set-up's computer, by seat. `chosen` is for a `ProgramPlayer`."""
    opponent: Player[Gomoku]
    if computer.program:
        opponent = ProgramPlayer(computer.program, seed, chosen)
    else:
        opponent = EnginePlayer(computer.step, seed)
    return [opponent if seat == computer.seat else Person() for seat in Seat]


class EnginePlayer:
    """Our engine as one side of a game. It keeps its tables from move to move."""

    def __init__(self, step: int, seed: int | None) -> None:
        threads = min((os.cpu_count() or 1) - 1, MOST_THREADS)  # One core is the window's.
        self._new_engine = partial(Engine, seed=seed, step=step, threads=threads)
        self._engine = self._new_engine()

    def think(self, game: Gomoku, seconds: float) -> Thinking:
        """The work that finds the next move within `seconds`, or `SECONDS` if that is less."""
        return partial(self._engine.choose, Gomoku.from_record(game.record), min(seconds, SECONDS))

    def ponder(self, game: Gomoku) -> Pondering:
        """The work that gets ready for the person's move."""
        return partial(self._engine.ponder, Gomoku.from_record(game.record), PONDER_SECONDS)

    def close(self) -> None:
        """Let go of the engine's tables. A later `think` makes new ones."""
        self._engine = self._new_engine()


class ProgramPlayer:
    """Another Gomocup engine as one side of a game. One process plays all its moves.

    A game knows the program only by `name`, so that no file can have a program run. What runs is
    the file of that name which the user chose, as `chosen` tells.
    """

    def __init__(self, name: str, seed: int | None, chosen: Callable[[], Path | None]) -> None:
        self._name = name
        self._chosen = chosen
        self._path: Path | None = None
        self._runner = _Runner()
        self._opener = EnginePlayer(Level.MASTER.step, seed)  # Few other engines know Swap2.
        self._follow_choice()

    def think(self, game: Gomoku, seconds: float) -> Thinking:
        """The work that asks the program for its move. It raises an `EngineError` if that fails."""
        self._follow_choice()
        if game.stage is not None:
            return self._opener.think(game, seconds)
        copy = Gomoku.from_record(game.record)
        return partial(self._runner.move, self._path, copy, min(seconds, SECONDS))

    def ponder(self, game: Gomoku) -> None:
        """There is no work to do: a program that ponders does so by itself."""

    def close(self) -> None:
        """Kill the program, without waiting for work that is under way. `think` starts it anew."""
        self._runner.close()
        self._runner = _Runner()
        self._opener.close()

    def _follow_choice(self) -> None:
        """A choice of another name is meant for the next game, so this one keeps its path."""
        path = self._chosen()
        if path is not None and printable(path.name) == self._name:
            self._path = path


class _Runner:
    """Keeps a program's process in line with the game, and replaces it where that fails."""

    def __init__(self) -> None:
        self._process: EngineProcess | None = None
        self._is_closed = False
        self._talking = Lock()  # A cancelled thought may not have ended when the next begins.
        self._owning = Lock()  # Held only briefly, so that `close` never waits for a thought.

    def move(self, path: Path | None, game: Gomoku, seconds: float, progress: Progress) -> Place:
        if path is None:
            raise EngineError(Fault.UNKNOWN)
        with self._talking:
            progress(0)  # Work that was cancelled while it waited must not disturb the process.
            if self._process is not None and not self._process.can_continue(game):
                began = time.monotonic()
                self._restart_or_kill(game, seconds, progress)
                seconds -= time.monotonic() - began
            process = self._process or self._launch(path, game, seconds, progress)
            process.turn_ms = _turn_ms(seconds)
            try:
                return process.move(game, progress)
            except EngineError:
                self._kill()
                raise

    def close(self) -> None:
        with self._owning:
            self._is_closed = True
            if self._process is not None:
                self._process.close()

    def _restart_or_kill(self, game: Gomoku, seconds: float, progress: Progress) -> None:
        assert self._process is not None
        try:
            self._process.restart(game, seconds * RESTART_SHARE, progress)
        except EngineError:
            self._kill()

    def _launch(
        self, path: Path, game: Gomoku, seconds: float, progress: Progress
    ) -> EngineProcess:
        with self._owning:
            if self._is_closed:
                raise EngineError(Fault.ENDED)
            self._process = EngineProcess([str(path)], path.parent)
        try:
            self._process.start(game, _turn_ms(seconds), progress)
        except Exception:  # Cancelled or failed, a process that is half started is of no use.
            self._kill()
            raise
        return self._process

    def _kill(self) -> None:
        with self._owning:
            if self._process is not None:
                self._process.close()
                self._process = None


def _turn_ms(seconds: float) -> int:
    return max(LEAST_MS, round(1000 * seconds))
