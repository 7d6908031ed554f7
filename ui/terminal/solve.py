"""`boardgames-cli solve`."""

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


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="positions in .mine text; - reads a stream")


def run(options: Namespace) -> None:
    """Answer each position as soon as its last row has been read."""
    warn_if_uncompiled()
    for count, survey in enumerate(_surveys(options.file)):
        advice = advise(survey)
        if options.json:
            _print_fields(survey, advice)
        else:
            print("\n" * (count > 0) + _for_people(survey, advice), flush=True)


def _surveys(name: str) -> Iterator[Survey]:
    is_stream, found = name == "-", False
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
    proof = advice.proof if isinstance(advice, Hint) else None
    print_object(
        probabilities=survey.chances,
        safe=survey.safe,
        mines=survey.mines,
        best=advice.cell if isinstance(advice, Guess) else proof and proof.cell,
        exact=survey.exact and (proof is None or proof.minimal),
        hint=proof and {"cell": proof.cell, "clues": proof.clues, "uses_total": proof.uses_total},
    )


def _for_people(survey: Survey, advice: Hint | Guess | None) -> str:
    width, height = survey.position.size
    lines = ["".join(_cell(survey, (x, y)).rjust(5) for x in range(width)) for y in range(height)]
    if not survey.exact:
        lines.append("Partial: too hard to count exactly. The chances are estimates.")
    if isinstance(advice, Hint):
        proof = advice.proof
        grounds = [f"the {survey.position.face(it)} at {place(it)}" for it in proof.clues]
        grounds += ["the mine total"] * proof.uses_total
        lines.append(f"Open {place(proof.cell)}. It is safe by {'; '.join(grounds)}.")
    elif advice:
        lines.append(f"Nothing is proven. Guess {place(advice.cell)}, at {advice.risk:.1%} risk.")
    else:
        lines.append("Every hidden cell is a mine.")
    return "\n".join(lines)


def _cell(survey: Survey, cell: Point) -> str:
    face, chance = survey.position.face(cell), survey.chance(cell)
    if face.isdigit():
        return face
    return {0.0: "safe", 1.0: "mine"}.get(chance) or f"{min(max(chance, 0.01), 0.99):.0%}"
