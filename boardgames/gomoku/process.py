"""Runs another engine: the manager's side of the Gomocup protocol."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from io import BufferedReader
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, Self, cast

from boardgames.errors import IllegalMoveError
from boardgames.gomoku.game import Gomoku
from boardgames.gomoku.moves import Place
from boardgames.gomoku.setup import Rule
from boardgames.support.isolation import isolated
from boardgames.support.language import tr
from boardgames.support.progress import Progress, unwatched
from boardgames.support.text import printable

RULES = {Rule.FREESTYLE: 0, Rule.STANDARD: 1, Rule.RENJU: 4}
START_SECONDS = 20.0
GRACE_SECONDS = 5.0
SETTLE_SECONDS = 0.005  # Rapfi can drop a command that follows its own answer at once.
POLL_SECONDS = 0.02
MOST_OUTPUT = 1 << 20  # Bytes, for one answer.


class Fault(StrEnum):
    UNKNOWN = "has not been chosen"
    NO_START = "could not be started"
    ENDED = "ended"
    SILENT = "did not answer in time"
    FLOOD = "flooded its output"
    REFUSED = "refused"
    ILLEGAL = "played an illegal move"


class EngineError(Exception):
    """The engine failed. `detail` is short, and may be the engine's own words."""

    def __init__(self, fault: Fault, detail: str = "") -> None:
        self.fault, self.detail = fault, printable(detail, 120)
        super().__init__(f"{fault}: {self.detail}" if detail else fault)


class EngineProcess:
    """One run of an engine, for one game. Use it in a `with`, on one thread."""

    def __init__(self, command: Sequence[str], folder: Path | None = None) -> None:
        self.report = ""  # What it said while it thought about its last move.
        self._lines: SimpleQueue[bytes | Fault] = SimpleQueue()
        self._heard = self._known_moves = self._ms = 0
        if command[0].lower().endswith((".bat", ".cmd")):
            raise EngineError(Fault.NO_START, tr("a batch file needs a shell"))
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        try:
            with isolated() as options:
                self._process = subprocess.Popen(
                    command, stderr=subprocess.DEVNULL, cwd=folder, **pipes, **options
                )
        except OSError as error:
            raise EngineError(Fault.NO_START, error.strerror or "") from error
        Thread(target=self._listen, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Several engines never exit by themselves, and one may have started others."""
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def start(self, game: Gomoku, ms: int, progress: Progress = unwatched) -> None:
        (width, height), self._ms = game.size, ms
        self._say(f"START {width}" if width == height else f"RECTSTART {width},{height}")
        answer = self._answer(START_SECONDS, progress)
        if not answer.upper().startswith("OK"):
            raise EngineError(Fault.REFUSED, answer)
        info = {"timeout_turn": ms, "timeout_match": 0, "time_left": 2**31 - 1}
        info |= {"rule": RULES[game.setup.rule], "thread_num": 1}
        self._say(*(f"INFO {key} {value}" for key, value in info.items()))

    def move(self, game: Gomoku, progress: Progress = unwatched) -> Place:
        """A legal move, with the time that the engine took over it."""
        stones = [move for move in game.moves if isinstance(move, Place)]
        fields = [f"{it.x},{it.y},{2 - (game.stone(it.x, it.y) is game.turn)}" for it in stones]
        time.sleep(SETTLE_SECONDS)
        start = time.monotonic()
        if self._known_moves and self._known_moves == len(stones) - 1:
            self._say(f"TURN {stones[-1].x},{stones[-1].y}")
        else:
            self._say(*(["BOARD", *fields, "DONE"] if stones else ["BEGIN"]))
        self._known_moves = len(stones) + 1
        seconds = self._ms / 1000 + GRACE_SECONDS
        answer = self._answer(seconds, progress, "unknown")  # Its reply to an INFO.
        if not (point := re.fullmatch(r"(?i)(?:suggest )?(-?\d{1,9}) *, *(-?\d{1,9})", answer)):
            raise EngineError(Fault.REFUSED, answer)
        move = Place(int(point[1]), int(point[2]), round(1000 * (time.monotonic() - start)))
        try:
            Gomoku.from_record(game.record).play(move)
        except IllegalMoveError as error:
            raise EngineError(Fault.ILLEGAL, str(error)) from error
        return move

    def _say(self, *lines: str) -> None:
        assert self._process.stdin
        self._heard = 0
        with suppress(OSError):  # The missing answer will show it.
            self._process.stdin.write("".join(f"{line}\n" for line in lines).encode())
            self._process.stdin.flush()

    def _listen(self) -> None:
        rest = b""
        with cast("BufferedReader", self._process.stdout) as stream:
            while self._heard <= MOST_OUTPUT and (chunk := stream.read1(4096)):
                self._heard += len(chunk)
                first, *later = re.split(rb"[\r\n]", chunk)  # A line may end in CR alone.
                *lines, rest = rest + first, *later
                for line in filter(None, lines):
                    self._lines.put(line)
        self._lines.put(Fault.FLOOD if self._heard > MOST_OUTPUT else Fault.ENDED)

    def _answer(self, seconds: float, progress: Progress, *chatter: str) -> str:
        """The next line that has the form of an answer. Engines print banners, too."""
        start, report = time.monotonic(), list[str]()
        while (spent := time.monotonic() - start) < seconds:
            progress(spent / seconds)
            try:
                line = self._lines.get(timeout=POLL_SECONDS)
            except Empty:
                continue
            if isinstance(line, Fault):
                raise EngineError(line)
            text = line.decode("utf-8", "replace").strip()
            is_answer = re.match(r"(?i)ok\b|error|unknown|suggest|-?\d+ *,", text)
            if is_answer and not text.lower().startswith(chatter):
                self.report = "\n".join(report)
                return text
            report.append(text)
        raise EngineError(Fault.SILENT)
