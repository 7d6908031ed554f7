"""Whether the Gomoku review tells a losing move from one that holds, and what it costs."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any

from _games import OPENINGS, Terms, opened, positions, read_openings
from _report import check, compare, finish
from boardgames import Record
from boardgames.core.grid import Point
from boardgames.formats.files import write_game
from boardgames.formats.saved import SavedGame
from boardgames.gomoku import Gomoku, Level, Place
from boardgames.gomoku.coach.analyst import Analyst
from boardgames.gomoku.coach.review import GradedMove, Verdict, review
from boardgames.gomoku.engine import Engine
from boardgames.gomoku.engine.position import Position
from boardgames.support.progress import unwatched

GAMES = 6


def graded(position: Any, point: Point) -> GradedMove:
    """As the last move of a review, with the few before it."""
    record = opened([*position["moves"], point], Terms()).record
    return list(review(record, first=len(record.moves) - 1))[-1]


def losing_moves(position: Any) -> list[Point]:
    """The one that looks best to the engine, and a random one beside the last stone."""
    game, holds = opened(position["moves"], Terms()), [(x, y) for x, y in position["holds"]]
    tempting = Analyst(game.setup.rule, unwatched).look(Position.of(game), 2000, holds).point
    x, y = position["moves"][-1]
    near = [(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)]
    near = [it for it in near if game.size.contains(*it) and not game.stone(*it)]
    stray = Random(x).choice([it for it in near if it not in holds])
    return [it for it in (tempting, stray) if it and it not in holds]


def share(what: str, results: list[bool], least: float, most: float) -> None:
    part = sum(results) / len(results)
    check(what, f"{sum(results)} of {len(results)}, {part:.0%}", least <= part <= most)


def play(opening: list[Point], seed: int) -> tuple[Gomoku, float]:
    """A game of `hard` against `medium`, and the time that `master` takes over its positions."""
    game, master, spent = opened(opening, Terms()), Engine(), 0.0
    players = [Engine(Level.HARD, seed=seed), Engine(Level.MEDIUM, seed=seed)]
    while not game.is_over:
        game.play(players[(len(game.moves) + seed) % 2].choose(game))
    for count in range(len(game.moves)):
        before = Gomoku.from_record(Record(game.setup, game.record.moves[:count]))
        start = perf_counter()
        assert isinstance(master.choose(before, 0.2), Place)
        spent += perf_counter() - start
    return game, spent


def time_review(game: Gomoku) -> tuple[float, float]:
    """From starting the command until its first line, and until its last."""
    with tempfile.TemporaryDirectory() as folder:
        write_game(path := Path(folder, "game.json"), SavedGame("gomoku", game.record))
        command: list[str | Path] = [
            Path(sys.executable).with_name("boardgames-cli"),
            "review",
            "--json",
            path,
        ]
        start = perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            times = [perf_counter() - start for line in process.stdout or () if json.loads(line)]
    return times[0], times[-1]


if __name__ == "__main__":
    defences = positions("defences.jsonl")
    blamed = [
        it.verdict is Verdict.BLUNDER and list(it.better or ()) in position["holds"]
        for position in defences
        for it in (graded(position, point) for point in losing_moves(position))
    ]
    share("Losing moves: a blunder, and a move that holds", blamed, 0.9, 1)
    for name, most in (("The best move", 1), ("Every move", 3)):
        held = [graded(it, (x, y)) for it in defences for x, y in it["holds"][:most]]
        wronged = [it.verdict is Verdict.BLUNDER for it in held]
        share(f"{name} that holds: a blunder", wronged, 0, 0.1)
    games = [play(it, seed) for seed, it in enumerate(read_openings(OPENINGS)[:GAMES])]
    firsts, wholes = zip(*(time_review(game) for game, _ in games), strict=True)
    check("The first verdict, at the latest", f"{max(firsts):.2f} s (at most 1)", max(firsts) <= 1)
    compare("A review, against playing at 200 ms", wholes, [it for _, it in games], "s", 1.25)
    finish()
