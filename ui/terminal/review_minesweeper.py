"""A Minesweeper game's review, in the terminal."""

import math

from boardgames import Record
from boardgames.minesweeper import Move, Setup
from boardgames.minesweeper.coach.review import GradedMove, Verdict, review
from boardgames.minesweeper.codec import KINDS
from ui.terminal.output import place, print_object, progress_bar

LINE = "{:>5}  {:<8}  {:<14}  {:>6}  {}"


def show(record: Record[Setup, Move], *, as_json: bool) -> None:
    """Review a game and print the result: JSON for every move, or a table of its guesses."""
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
        unavoidable=bool(grade.coin_toss),
    )


def _for_people(guesses: list[GradedMove], moves: int) -> str:
    lines = []
    if guesses:
        lines.append(LINE.format("Move", "At", "Verdict", "Risk", "Notes"))
        lines += [_table_line(guess) for guess in guesses]
    lines.append(f"Safe moves: {moves - len(guesses)} of {moves}.")
    if guesses:
        survival = math.prod(1 - guess.grade.risk for guess in guesses)
        lines[-1] += f" Chance of surviving all the others: {survival:.1%}."
    return "\n".join(lines)


def _table_line(guess: GradedMove) -> str:
    grade = guess.grade
    notes = []
    if grade.better is not None:
        notes.append(f"better: {place(grade.better)}")
    if grade.coin_toss:
        notes.append("unavoidable")
    if guess.fatal:
        notes.append("hit a mine")
    if not grade.exact:
        notes.append("estimated")
    cell = place((guess.move.x, guess.move.y))
    risk = f"{grade.risk:.1%}"
    return LINE.format(guess.number, cell, grade.verdict, risk, "; ".join(notes)).rstrip()
