"""A Minesweeper game's review, in the terminal."""

import math

from boardgames import Record
from boardgames.minesweeper import Move, Setup
from boardgames.minesweeper.coach.review import GradedMove, Verdict, review
from boardgames.minesweeper.codec import KINDS
from ui.terminal.output import place, print_object, progress_bar

LINE = "{:>5}  {:<8}  {:<14}  {:>6}  {}"


def show(record: Record[Setup, Move], *, as_json: bool) -> None:
    """Print a line for each move, or for people one for each guess."""
    guesses = []
    with progress_bar() as progress:
        for graded in review(record):
            if as_json:
                _print_fields(graded)
                continue
            progress(graded.number / len(record.moves))
            if graded.grade.verdict is not Verdict.SAFE:
                guesses.append(graded)
    if not as_json:
        print(_for_people(guesses, len(record.moves)), flush=True)


def _print_fields(graded: GradedMove) -> None:
    move, grade = graded.move, graded.grade
    print_object(
        move=graded.number,
        kind=KINDS[type(move)],
        at=(move.x, move.y),
        verdict=grade.verdict,
        risk=grade.risk,
        better=grade.better,
        fatal=graded.fatal,
        exact=grade.exact,
    )


def _for_people(guesses: list[GradedMove], moves: int) -> str:
    lines = [LINE.format("Move", "At", "Verdict", "Risk", "Notes")] * bool(guesses)
    for number, move, grade, fatal, _ in guesses:
        notes = [f"better: {place(grade.better)}"] if grade.better else []
        notes += ["hit a mine"] * fatal + ["estimated"] * (not grade.exact)
        at, risk = place((move.x, move.y)), f"{grade.risk:.1%}"
        lines.append(LINE.format(number, at, grade.verdict, risk, "; ".join(notes)).rstrip())
    lines.append(f"Safe moves: {moves - len(guesses)} of {moves}.")
    if guesses:
        survival = math.prod(1 - guess.grade.risk for guess in guesses)
        lines[-1] += f" Chance of surviving all the others: {survival:.1%}."
    return "\n".join(lines)
