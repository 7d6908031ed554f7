"""The Gomoku engine plays itself on two threads, built with GCC's sanitizers."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from _report import check, finish
from boardgames.gomoku import Gomoku, Place, Rule
from boardgames.gomoku.engine import kernels
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.setup import SIDES
from boardgames.support import memory
from tools.environment.bootstrap import ROOT

GAMES = 1000
FLAGS = "-fsanitize=address,undefined -fno-sanitize-recover=all -fno-wrapv"
TABLE_BYTES = 1 << 16  # So small that the threads often meet in one bucket.


def play_games() -> None:
    """On boards of every shape, from random stones, under each rule and on each kind of kernel."""
    assert memory.COMPILED
    assert Path(memory.__file__).is_relative_to(Path.cwd())
    memory.LARGE_BYTES = sys.maxsize  # The sanitizer cannot see the ends of a mapped block.
    chance = Random(0)
    for number in range(1, GAMES + 1):
        kernels.use(chance.choice(kernels.available()))
        game = Gomoku(chance.choice(SIDES), chance.choice(SIDES), rule=chance.choice(list(Rule)))
        width, height = game.size
        for cell in chance.sample(range(width * height), chance.randint(1, 6)):
            game.play(Place(cell % width, cell // width))
        deepening = IterativeDeepening(game.setup.rule, chance, TABLE_BYTES, threads=2)
        while not game.is_over:
            point = deepening.think(Position.of(game), Limits(nodes=chance.randrange(2000))).point
            assert point is not None
            game.play(Place(*point))
        if number % 100 == 0:
            print(f"{number:,} games played", flush=True)


def build_and_play(folder: Path) -> int:
    """Returns the exit status of the games."""
    ignored = shutil.ignore_patterns("*.so", "__pycache__")
    for package in ("boardgames", "ui", "tools"):
        shutil.copytree(ROOT / package, folder / package, ignore=ignored)
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    build = [sys.executable, "setup.py", "-q", "build_ext", "-i"]
    subprocess.run(build, cwd=folder, env=os.environ | {"CFLAGS": FLAGS}, check=True)
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    # Python itself leaves much unfreed at its exit.
    settings = {"LD_PRELOAD": runtime, "ASAN_OPTIONS": "detect_leaks=0", "PYTHONPATH": str(folder)}
    command = [sys.executable, __file__, "play"]
    return subprocess.run(command, cwd=folder, env=os.environ | settings, check=False).returncode


if __name__ == "__main__":
    if sys.argv[1:] == ["play"]:
        play_games()
    else:
        with tempfile.TemporaryDirectory() as scratch:
            status = build_and_play(Path(scratch))
        check(f"{GAMES:,} games under the sanitizers", f"exit status {status}", status == 0)
        finish()
