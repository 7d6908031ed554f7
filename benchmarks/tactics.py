"""Won positions that the Gomoku engine has to win, and threatened ones that it has to hold."""

import json
from contextlib import closing
from typing import Any

from _brains import Brain, Program, ours, peer
from _games import DATA, Terms, check_time, opened, play_out
from _report import check, finish

TERMS = Terms(ms=100)


def positions(name: str) -> list[Any]:
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def converts(program: Program, defender: Program, position: Any) -> bool:
    game = opened(position["moves"], TERMS)
    result = play_out(game, program, defender, game.turn, TERMS.ms)
    return game.winner is result.colour


def holds(program: Program, position: Any) -> bool:
    game = opened(position["moves"], TERMS)
    with closing(Brain(program, TERMS.ms)) as brain:
        brain.start(game)
        move = brain.move(game)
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
