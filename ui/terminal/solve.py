"""`boardgames-cli solve`: the chances and the next move for Minesweeper positions."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from boardgames.core.grid import Point
from boardgames.errors import PositionError
from boardgames.minesweeper import Position
from boardgames.minesweeper.coach.hints import Hint, advise
from boardgames.minesweeper.solver.guessing import Guess
from boardgames.minesweeper.solver.survey import Survey
from boardgames.support.text import read_lines
from ui.terminal.output import place, print_object, reading, warn_if_uncompiled

PURPOSE = "give each cell's chance of a mine, and the move to make"
CELL_WIDTH = 5


def add_options(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("file", metavar="FILE", help="positions in .mine text; - reads a stream")


def run(options: Namespace) -> None:
    """Answer each position as soon as its last row has been read."""
    warn_if_uncompiled()
    for index, survey in enumerate(_surveys(options.file)):
        advice = advise(survey)
        if options.json:
            _print_fields(survey, advice)
        else:
            if index > 0:
                print()
            print(_for_people(survey, advice), flush=True)


def _surveys(name: str) -> Iterator[Survey]:
    is_stream = name == "-"
    found = False
    with (
        reading("standard input" if is_stream else name),
        open(0, "rb", closefd=False) if is_stream else Path(name).open("rb") as source,
    ):
        for position in Position.parse_all(read_lines(source)):
            found = True
            yield Survey(position)
        if not (found or is_stream):
            raise PositionError("it is empty")


def _print_fields(survey: Survey, advice: Hint | Guess | None) -> None:
    best = None
    hint = None
    exact = survey.exact
    if isinstance(advice, Hint):
        proof = advice.proof
        best = proof.cell
        hint = {"cell": proof.cell, "clues": proof.clues, "uses_total": proof.uses_total}
        exact = survey.exact and proof.minimal
    elif isinstance(advice, Guess):
        best = advice.cell
    print_object(
        probabilities=survey.chances,
        safe=survey.safe,
        mines=survey.mines,
        best=best,
        exact=exact,
        hint=hint,
    )


def _for_people(survey: Survey, advice: Hint | Guess | None) -> str:
    width, height = survey.position.size
    lines = []
    for y in range(height):
        lines.append("".join(_cell_text(survey, (x, y)).rjust(CELL_WIDTH) for x in range(width)))
    if not survey.exact:
        lines.append("Partial: too hard to count exactly. The chances are estimates.")
    if isinstance(advice, Hint):
        proof = advice.proof
        grounds = [f"the {survey.position.face(clue)} at {place(clue)}" for clue in proof.clues]
        if proof.uses_total:
            grounds.append("the mine total")
        lines.append(f"Open {place(proof.cell)}. It is safe by {'; '.join(grounds)}.")
    elif isinstance(advice, Guess):
        lines.append(f"Nothing is proven. Guess {place(advice.cell)}, at {advice.risk:.1%} risk.")
    else:
        lines.append("Every hidden cell is a mine.")
    return "\n".join(lines)


def _cell_text(survey: Survey, cell: Point) -> str:
    face = survey.position.face(cell)
    if face.isdigit():
        return face
    chance = survey.chance(cell)
    if chance == 0:
        return "safe"
    if chance == 1:
        return "mine"
    # Rounding to 0% or 100% would pass for a proof.
    return f"{min(max(chance, 0.01), 0.99):.0%}"
