"""Whether the Gomoku review tells a losing move from one that holds, and what it costs."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from time import perf_counter

from _positions import Tactic, Terms, game_after, read_openings, read_tactics
from _report import check, compare, finish
from boardgames.core.game import up_to
from boardgames.core.grid import Point
from boardgames.formats.files import SavedGame, write_game
from boardgames.gomoku import Gomoku, Level, Place
from boardgames.gomoku.coach.analyst import Analyst
from boardgames.gomoku.coach.review import GradedMove, Verdict, review
from boardgames.gomoku.engine import Engine
from boardgames.gomoku.engine.position import Position
from boardgames.support.progress import unwatched

GAMES = 6
TEMPTING_NODES = 2000
NEARBY = range(-2, 3)
MASTER_SECONDS = 0.2

LEAST_BLAMED = 0.9
MOST_WRONGED = 0.1
MOST_FIRST_SECONDS = 1
MOST_REVIEW_RATIO = 1.25


def graded(tactic: Tactic, point: Point) -> GradedMove:
    """What the review says of playing on this point, as the last move of a game."""
    record = game_after([*tactic.moves, point], Terms()).record
    return list(review(record, first=len(record.moves) - 1))[-1]


def losing_moves(tactic: Tactic) -> list[Point]:
    """Moves that fail to defend: the engine's favourite, and a random one near the last stone."""
    game = game_after(tactic.moves, Terms())
    analyst = Analyst(game.setup.rule, unwatched)
    tempting = analyst.look(Position.of(game), TEMPTING_NODES, tactic.holds).point
    x, y = tactic.moves[-1]
    near = [(x + dx, y + dy) for dx in NEARBY for dy in NEARBY]
    empty = [point for point in near if game.size.contains(*point) and not game.stone(*point)]
    stray = Random(x).choice([point for point in empty if point not in tactic.holds])
    if tempting is None or tempting in tactic.holds:
        return [stray]
    return [tempting, stray]


def is_blamed(tactic: Tactic, point: Point) -> bool:
    """Whether the review calls a move a blunder, and offers one that holds in its place."""
    move = graded(tactic, point)
    return move.verdict is Verdict.BLUNDER and move.better in tactic.holds


def check_share(what: str, results: list[bool], *, least: float = 0, most: float = 1) -> None:
    """Print the share of true results, which has to lie between the bounds."""
    share = sum(results) / len(results)
    check(what, f"{sum(results)} of {len(results)}, {share:.0%}", least <= share <= most)


def play(opening: list[Point], seed: int) -> Gomoku:
    """A game of Hard against Medium to review. The seed also says which has Black."""
    game = game_after(opening, Terms())
    players = [Engine(Level.HARD, seed=seed), Engine(Level.MEDIUM, seed=seed)]
    while not game.is_over:
        game.play(players[(len(game.moves) + seed) % 2].choose(game))
    return game


def time_master(game: Gomoku) -> float:
    """The seconds that Master takes to choose a move in every position of a game."""
    master = Engine()
    spent = 0.0
    for count in range(len(game.moves)):
        before = Gomoku.from_record(up_to(game.record, count))
        start = perf_counter()
        assert isinstance(master.choose(before, MASTER_SECONDS), Place)
        spent += perf_counter() - start
    return spent


def time_review(game: Gomoku) -> tuple[float, float]:
    """The seconds from starting `boardgames-cli review` until its first line, and its last."""
    cli = Path(sys.executable).with_name("boardgames-cli")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        write_game(path, SavedGame("gomoku", game.record))
        start = perf_counter()
        with subprocess.Popen([cli, "review", "--json", path], stdout=subprocess.PIPE) as process:
            assert process.stdout
            times = [perf_counter() - start for line in process.stdout if json.loads(line)]
    return times[0], times[-1]


def check_verdicts() -> None:
    """Report how often the review blames moves that lose, and moves that hold."""
    defences = read_tactics("defences.jsonl")
    blamed = [is_blamed(tactic, point) for tactic in defences for point in losing_moves(tactic)]
    check_share("Losing moves: a blunder, and a move that holds", blamed, least=LEAST_BLAMED)
    for name, count in (("The best move", 1), ("Every move", 3)):
        held = [graded(tactic, point) for tactic in defences for point in tactic.holds[:count]]
        wronged = [move.verdict is Verdict.BLUNDER for move in held]
        check_share(f"{name} that holds: a blunder", wronged, most=MOST_WRONGED)


def check_speed() -> None:
    """Report how soon a review's first verdict comes, and how long the whole takes."""
    openings = read_openings(Terms().openings)[:GAMES]
    games = [play(opening, seed) for seed, opening in enumerate(openings)]
    playing = [time_master(game) for game in games]
    firsts, wholes = zip(*map(time_review, games), strict=True)
    figures = f"{max(firsts):.2f} s (at most {MOST_FIRST_SECONDS})"
    check("The first verdict, at the latest", figures, max(firsts) <= MOST_FIRST_SECONDS)
    compare("A review, against playing at 200 ms", wholes, playing, "s", MOST_REVIEW_RATIO)


if __name__ == "__main__":
    check_verdicts()
    check_speed()
    finish()
