"""Plays games and matches of Gomoku between two programs."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from _brains import Program
from _positions import Terms, game_after, read_openings
from _report import check
from _score import Forfeit, Result, Score
from boardgames.core.game import last_ms
from boardgames.core.grid import Point
from boardgames.formats.files import SavedGame, write_game
from boardgames.gomoku import Gomoku, Stone
from boardgames.gomoku.programs.faults import EngineError, Fault
from boardgames.gomoku.programs.process import EngineProcess
from tools.environment.bootstrap import ROOT

GAMES = ROOT / "build" / "matches"
GAMES_IN_A_MATCH = 160


def play_out(game: Gomoku, one: Program, other: Program, colour: Stone, ms: int) -> Result:
    """Have two programs finish a game, with `one` as `colour` and `ms` for each move."""
    programs = {colour: one, colour.other: other}
    with ExitStack() as running:
        processes = {}
        try:
            # One after the other: two that start at once would take the core of another game.
            for side, program in programs.items():
                process = EngineProcess(program.command, threads=program.threads)
                processes[side] = running.enter_context(process)
                process.start(game, ms * program.time_factor)
            while not game.is_over:
                side = game.turn
                move = programs[side].move(processes[side], game)
                game.play(replace(move, ms=last_ms(game.moves) + move.ms))
        except EngineError as error:
            if error.fault is Fault.NO_START:  # A wrong command line, and no result.
                raise
            return Result(game, colour, Forfeit(side, str(error)))
    return Result(game, colour)


def play_match(
    one: Program, other: Program, openings: Sequence[Sequence[Point]], terms: Terms, folder: Path
) -> Score:
    """Play each opening with both colours, a thread to a core, and save the games in the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    pairings = [(game_after(opening, terms), colour) for opening in openings for colour in Stone]

    def play(number: int, game: Gomoku, colour: Stone) -> Result:
        result = play_out(game, one, other, colour, terms.ms)
        names = {colour: one.name, colour.other: other.name}
        saved = SavedGame("gomoku", game.record, players=(names[Stone.BLACK], names[Stone.WHITE]))
        write_game(folder / f"{number:03}.psq", saved)
        if result.forfeit is not None:
            name = names[result.forfeit.colour]
            print(f"{name} forfeited game {number}: {result.forfeit.reason}", flush=True)
        return result

    with ThreadPoolExecutor(games_at_once(one, other)) as pool:
        results = pool.map(lambda index: play(index + 1, *pairings[index]), range(len(pairings)))
        return Score.of(list(results))


def games_at_once(one: Program, other: Program) -> int:
    """How many games between two programs leave a core for each thread that is thinking."""
    return max(1, (os.cpu_count() or 1) // max(one.threads, other.threads))


def check_match(one: Program, other: Program, terms: Terms, least_score: float) -> None:
    """Play a match, and report whether `one` scored enough, in time and with no forfeit."""
    folder = GAMES / f"{terms.rule}-{one.name}-{other.name}"
    openings = list(islice(cycle(read_openings(terms.openings)), GAMES_IN_A_MATCH // 2))
    score = play_match(one, other, openings, terms, folder)
    met = score.share >= least_score and not score.forfeits
    check(f"{terms.rule} against {other.name} (at least {least_score:.0%})", str(score), met)
    check_time(one, terms.ms)
    print(f"  {other.name:<44} {other.figures()}", flush=True)


def check_time(program: Program, ms: int) -> None:
    """Report a program's figures, and whether all its moves kept to the time."""
    check(f"  {program.name}", program.figures(), program.longest_ms <= ms)
