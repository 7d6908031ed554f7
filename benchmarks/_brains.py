"""Runs a program that speaks the Gomocup protocol, and keeps account of its time and speed."""

import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from statistics import median
from threading import Thread

from boardgames.gomoku import Gomoku, Place, Rule

RULES = {Rule.FREESTYLE: 0, Rule.STANDARD: 1, Rule.RENJU: 4}
START_SECONDS = 20
GRACE_SECONDS = 2
SETTLE_SECONDS = 0.005  # Rapfi can drop a command that follows its own answer at once.
THOUSANDS = {"": 1, "k": 1000, "m": 1_000_000}


class ForfeitError(Exception):
    """The program crashed, hung, or answered with no legal move."""


@dataclass
class Program:
    """A command, and what its moves have shown so far."""

    name: str
    command: list[str]
    longest_ms: float = 0
    depths: list[int] = field(default_factory=list)
    speeds: list[float] = field(default_factory=list)

    def figures(self) -> str:
        depth = f"{median(self.depths):.0f}" if self.depths else "unknown"
        speed = f"{median(self.speeds):,.0f}" if self.speeds else "unknown"
        return f"depth {depth}, nodes a second {speed}, longest move {self.longest_ms:.0f} ms"

    def note(self, report: str, ms: float, limit_ms: int) -> None:
        """Only a move that took some time says much of depth and speed."""
        self.longest_ms = max(self.longest_ms, ms)
        if ms < limit_ms / 4:
            return
        if depths := re.findall(r"depth[ =](\d+)", report):
            self.depths.append(int(depths[-1]))
        if speeds := re.findall(r"(?:speed |nps=)(\d+)([km]?)", report):
            self.speeds.append(int(speeds[-1][0]) * THOUSANDS[speeds[-1][1]])
        elif nodes := re.findall(r"nodes (\d+)", report):
            self.speeds.append(1000 * int(nodes[-1]) / ms)


def ours(level: str = "master") -> Program:
    return Program(
        level, [str(Path(sys.executable).with_name("pbrain-boardgames")), "--level", level]
    )


def peer(name: str) -> Program | None:
    """The program `pbrain-NAME` in or below the folder that `GOMOKU_PEERS` names."""
    folder = os.environ.get("GOMOKU_PEERS")
    found = next(Path(folder).rglob(f"pbrain-{name}"), None) if folder else None
    if found is None:
        print(f"Skipped {name}: GOMOKU_PEERS names no folder that holds pbrain-{name}.")
        return None
    return Program(name, [str(found)])


class Brain:
    """One run of a program, for one game."""

    def __init__(self, program: Program, ms: int) -> None:
        self._program, self._ms, self._has_board = program, ms, False
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._process = subprocess.Popen(
            program.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        Thread(target=self._listen, daemon=True).start()

    def close(self) -> None:
        """Some never exit by themselves."""
        self._process.kill()
        self._process.wait()
        assert self._process.stdin
        with suppress(BrokenPipeError):
            self._process.stdin.close()

    def start(self, game: Gomoku) -> None:
        self._say(f"START {game.size.width}")
        if (answer := self._answer(START_SECONDS)[0]) != "ok":
            raise ForfeitError(f"answered START with {answer!r}")
        info = {"timeout_turn": self._ms, "timeout_match": 0, "time_left": 2**31 - 1}
        info |= {"rule": RULES[game.setup.rule], "thread_num": 1}
        self._say(*(f"INFO {key} {value}" for key, value in info.items()))

    def move(self, game: Gomoku) -> Place:
        stones = [move for move in game.moves if isinstance(move, Place)]
        fields = [
            f"{it.x},{it.y},{1 if game.stone(it.x, it.y) is game.turn else 2}" for it in stones
        ]
        time.sleep(SETTLE_SECONDS)
        start = time.monotonic()
        if self._has_board:
            self._say(f"TURN {stones[-1].x},{stones[-1].y}")
        else:
            self._say("BOARD", *fields, "DONE")
        self._has_board = True
        answer, report = self._answer(self._ms / 1000 + GRACE_SECONDS)
        ms = 1000 * (time.monotonic() - start)
        self._program.note(report, ms, self._ms)
        if not (point := re.fullmatch(r"(\d+) *, *(\d+)", answer)):
            raise ForfeitError(f"answered {answer!r}")
        return Place(int(point[1]), int(point[2]), round(ms))

    def _say(self, *lines: str) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):  # The missing answer will show it.
            self._process.stdin.write("".join(f"{line}\n" for line in lines).encode())
            self._process.stdin.flush()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._lines.put(line.decode("ascii", "replace").strip().lower())
        self._lines.put(None)

    def _answer(self, seconds: float) -> tuple[str, str]:
        """The next answer, and the messages before it."""
        end = time.monotonic() + seconds
        report: list[str] = []
        with suppress(Empty):
            while (left := end - time.monotonic()) > 0:
                if (line := self._lines.get(timeout=left)) is None:
                    raise ForfeitError("ended")
                if line and not line.startswith(("message", "debug", "unknown")):
                    return line, "\n".join(report)
                report.append(line)
        raise ForfeitError("did not answer in time")
