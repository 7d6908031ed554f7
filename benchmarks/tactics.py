"""Won positions that the Gomoku engine has to win, and threatened ones that it has to hold."""

from typing import Any

from _brains import Program, ours, peer
from _games import Terms, check_time, opened, play_out, positions
from _report import check, finish
from boardgames.gomoku.process import EngineProcess

TERMS = Terms(ms=100)


def converts(program: Program, defender: Program, position: Any) -> bool:
    game = opened(position["moves"], TERMS)
    result = play_out(game, program, defender, game.turn, TERMS.ms)
    return game.winner is result.colour


def holds(program: Program, position: Any) -> bool:
    game = opened(position["moves"], TERMS)
    with EngineProcess(program.command) as process:
        process.start(game, TERMS.ms)
        move = program.move(process, game, TERMS.ms)
    return [move.x, move.y] in position["holds"]


def report(what: str, results: list[bool], target: float) -> None:
    share = sum(results) / len(results)
    figures = f"{sum(results)} of {len(results)}, {share:.0%}"
    check(what, figures + (f" (at least {target:.0%})" if target else ""), share >= target)


if __name__ == "__main__":
    engine, rapfi = ours(), peer("rapfi")
    defender = rapfi or ours()
    for program in filter(None, (engine, peer("wine"), rapfi)):
        wins = [converts(program, defender, it) for it in positions("wins.jsonl")]
        report(f"{program.name}: wins against {defender.name}", wins, 0.95 * (program is engine))
        held = [holds(program, it) for it in positions("defences.jsonl")]
        report(f"{program.name}: defences", held, 0.9 * (program is engine))
    check_time(engine, TERMS.ms)
    finish()
