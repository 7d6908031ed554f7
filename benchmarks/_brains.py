"""The programs that play in a match, with an account of their time and speed."""

import os
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from boardgames.gomoku import Gomoku, Place
from boardgames.gomoku.programs.process import EngineProcess

MULTIPLIERS = {"": 1, "k": 1000, "m": 1_000_000}

# scripts/bench.py puts the checkout on this path. Another version of our engine would inherit it,
# import the checkout's code for its own, and so have today's engine play against itself.
os.environ.pop("PYTHONPATH", None)


@dataclass
class Program:
    """An engine's command line, and the depths, speeds and times that its moves have shown."""

    name: str
    command: list[str]
    time_factor: int = 1  # It gets so many times the match's time for a move.
    threads: int = 1
    longest_ms: float = 0
    depths: list[int] = field(default_factory=list)
    speeds: list[float] = field(default_factory=list)

    def figures(self) -> str:
        """One line with the median depth and speed, and the longest move."""
        depth = f"{median(self.depths):.0f}" if self.depths else "unknown"
        speed = f"{median(self.speeds):,.0f}" if self.speeds else "unknown"
        return f"depth {depth}, nodes a second {speed}, longest move {self.longest_ms:.0f} ms"

    def move(self, process: EngineProcess, game: Gomoku) -> Place:
        """Ask a running copy of this program for its move, and note what it reports."""
        move = process.move(game)
        self._note(process.report.lower(), move.ms, process.turn_ms)
        return move

    def _note(self, report: str, ms: int, limit_ms: int) -> None:
        self.longest_ms = max(self.longest_ms, ms)
        if ms <= limit_ms / 4:  # Only a move that took some time says much of depth and speed.
            return
        if depths := re.findall(r"depth[ =](\d+)", report):
            self.depths.append(int(depths[-1]))
        if speeds := re.findall(r"(?:speed |nps=)(\d+)([km]?)", report):
            digits, suffix = speeds[-1]
            self.speeds.append(int(digits) * MULTIPLIERS[suffix])
        elif nodes := re.findall(r"nodes (\d+)", report):
            self.speeds.append(1000 * int(nodes[-1]) / ms)


def ours(threads: int = 1) -> Program:
    """Our own engine at its top step, as the program `pbrain-boardgames`."""
    name = "master" if threads == 1 else f"master on {threads} threads"
    return Program(
        name, [str(Path(sys.executable).with_name("pbrain-boardgames"))], threads=threads
    )


def peer_file(name: str) -> Path | None:
    """The program of this name in or below the folder that `GOMOKU_PEERS` names."""
    folder = os.environ.get("GOMOKU_PEERS")
    found = next(filter(Path.is_file, Path(folder).rglob(name)), None) if folder else None
    if found is None:
        print(f"Skipped: GOMOKU_PEERS names no folder that holds {name}.")
    return found


def peer(name: str, time_factor: int = 1) -> Program | None:
    """The engine `pbrain-NAME` among the peers."""
    found = peer_file(f"pbrain-{name}")
    title = name if time_factor == 1 else f"{name} x{time_factor}"
    return Program(title, [str(found)], time_factor) if found else None
