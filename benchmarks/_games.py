"""Games between two programs, and their score."""

import json
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from math import sqrt
from pathlib import Path
from typing import Any, NamedTuple

from _brains import Program
from _report import check
from boardgames.core.grid import Point
from boardgames.formats.files import SavedGame, write_game
from boardgames.gomoku import Gomoku, Place, Rule, Stone
from boardgames.gomoku.process import EngineError, EngineProcess
from tools.environment.bootstrap import ROOT

DATA = ROOT / "benchmarks" / "data"
OPENINGS = DATA / "openings-freestyle20.txt"
GAMES = ROOT / "build" / "matches"
OVERRUN_MS = 50
Z = 1.96  # For 95% confidence.


class Terms(NamedTuple):
    side: int = 20
    rule: Rule = Rule.FREESTYLE
    ms: int = 200


class Result(NamedTuple):
    """A game in which the first program had `colour`. `forfeit` is who gave it up, and how."""

    game: Gomoku
    colour: Stone
    forfeit: tuple[Stone, str] | None = None


class Score(NamedTuple):
    """For the first program. Its own forfeits are among the losses, and the other's in nothing."""

    wins: int
    draws: int
    losses: int
    forfeits: int
    forfeits_against: int

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Score":
        quitters = [it.forfeit[0] is it.colour for it in results if it.forfeit]
        played = [it for it in results if not it.forfeit]
        wins = sum(it.game.winner is it.colour for it in played)
        draws = sum(it.game.winner is None for it in played)
        own = sum(quitters)
        return cls(wins, draws, len(played) - wins - draws + own, own, len(quitters) - own)

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / max(1, self.games)

    def interval(self) -> tuple[float, float]:
        """Wilson's, which unlike the usual one does not shrink to nothing at 100%."""
        games, share = max(1, self.games), self.share
        middle = share + Z**2 / (2 * games)
        margin = Z * sqrt(share * (1 - share) / games + Z**2 / (4 * games**2))
        return (middle - margin) / (1 + Z**2 / games), (middle + margin) / (1 + Z**2 / games)

    def __str__(self) -> str:
        low, high = self.interval()
        return (
            f"{self.share:.1%} ({low:.0%} to {high:.0%}), +{self.wins} ={self.draws} "
            f"-{self.losses}; forfeits: {self.forfeits} own, {self.forfeits_against} the other's"
        )


def read_openings(path: Path) -> list[list[Point]]:
    """One to a line, as `x,y x,y ...`."""
    lines = [line.split() for line in path.read_text(encoding="utf-8-sig").splitlines()]
    pairs = [[word.split(",") for word in line] for line in lines if line]
    return [[(int(x), int(y)) for x, y in opening] for opening in pairs]


def positions(name: str) -> list[Any]:
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def opened(opening: Sequence[Point], terms: Terms) -> Gomoku:
    game = Gomoku(terms.side, rule=terms.rule)
    for point in opening:
        game.play(Place(*point))
    return game


def play_out(game: Gomoku, one: Program, other: Program, colour: Stone, ms: int) -> Result:
    """Finish the game with `one` as `colour`."""
    with ExitStack() as running:
        programs = {colour: one, colour.other: other}
        brains = {it: running.enter_context(EngineProcess(programs[it].command)) for it in Stone}
        try:
            for player in Stone:
                brains[player].start(game, ms)
            while not game.is_over:
                player = game.turn
                move = programs[player].move(brains[player], game, ms)
                game.play(replace(move, ms=move.ms + (game.moves[-1].ms if game.moves else 0)))
        except EngineError as error:
            return Result(game, colour, (player, str(error)))
    return Result(game, colour)


def play_match(
    one: Program, other: Program, openings: Sequence[Sequence[Point]], terms: Terms, folder: Path
) -> Score:
    """Each opening with both colours, a game to a core. The games are saved in the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    games = [(opened(opening, terms), colour) for opening in openings for colour in Stone]

    def play(number: int) -> Result:
        result = play_out(games[number][0], one, other, games[number][1], terms.ms)
        names = (one.name, other.name) if result.colour is Stone.BLACK else (other.name, one.name)
        saved = SavedGame("gomoku", result.game.record, players=names)
        write_game(folder / f"{number + 1:03}.psq", saved)
        if result.forfeit:
            name = names[result.forfeit[0] is Stone.WHITE]
            print(f"{name} forfeited game {number + 1}: {result.forfeit[1]}", flush=True)
        return result

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return Score.of(list(pool.map(play, range(len(games)))))


def check_match(one: Program, other: Program, target: float) -> None:
    terms, folder = Terms(), GAMES / f"{one.name}-{other.name}"
    score = play_match(one, other, read_openings(OPENINGS), terms, folder)
    met = score.share >= target and not score.forfeits
    check(f"{one.name} against {other.name} (at least {target:.0%})", str(score), met)
    check_time(one, terms.ms)
    print(f"  {other.name:<44} {other.figures()}", flush=True)


def check_time(program: Program, ms: int) -> None:
    check(f"  {program.name}", program.figures(), program.longest_ms <= ms + OVERRUN_MS)
