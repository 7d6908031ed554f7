"""What all commands share in speaking to a person or a program."""

import json
import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING

from boardgames.core.grid import Point
from boardgames.errors import FormatError, PositionError, SetupError, cause_of
from boardgames.support.progress import Progress

if TYPE_CHECKING:
    from boardgames.formats.files import Content

PROGRAM = "boardgames-cli"
INTERRUPTED = 130
PATIENCE_SECONDS = 0.5
BAR_WIDTH = 30


class RefusalError(Exception):
    """The command cannot go on. Its message is the line that the user gets."""


def warn(text: str) -> None:
    printable = "".join(letter if letter.isprintable() else "?" for letter in text)
    print(f"{PROGRAM}: {printable}", file=sys.stderr)


def print_object(**fields: object) -> None:
    print(json.dumps(fields, separators=(",", ":")), flush=True)


def drop_output() -> None:
    """After a write has failed, or Python would try the same output again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def place(point: Point) -> str:
    return f"{point[0]},{point[1]}"


def warn_if_uncompiled() -> None:
    from boardgames.support.memory import COMPILED

    if not COMPILED:
        warn("this install had no C compiler, so the solver and the engine are slow")


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turn the trouble with an input into a refusal that names it."""
    try:
        yield
    except BrokenPipeError:
        raise
    except (OSError, FormatError, PositionError, SetupError) as error:
        raise RefusalError(f"{name}: {cause_of(error)}") from error


def read_file(name: str) -> list["Content"]:
    """All that a file holds. What its reader assumed or left out goes to standard error."""
    from boardgames.formats.files import read_games

    with reading(name):
        games = read_games(name)
    for note in dict.fromkeys(note for it in games for note in getattr(it, "notes", ())):
        warn(f"{name}: {note}")
    return games


def add_index_option(parser: ArgumentParser) -> None:
    parser.add_argument("--index", type=int, metavar="N", help="which game of a file, from 1")


def read_one(name: str, index: int | None) -> "Content":
    games = read_file(name)
    if index is None and len(games) == 1:
        return games[0]
    if index is None or not 1 <= index <= len(games):
        raise RefusalError(f"{name}: choose a game with --index, from 1 to {len(games)}")
    return games[index - 1]


@contextmanager
def progress_bar(*, beside_output: bool = False) -> Iterator[Progress]:
    """A bar on standard error, if that is a terminal and the work turns out slow.

    With `beside_output` there is none where it would be mixed up with the lines being printed.
    """
    start, drawn = monotonic(), -1
    is_wanted = sys.stderr.isatty() and not (beside_output and sys.stdout.isatty())

    def draw(done: float) -> None:
        nonlocal drawn
        filled = round(done * BAR_WIDTH)
        if filled != drawn and monotonic() - start > PATIENCE_SECONDS and is_wanted:
            drawn = filled
            print(
                f"\r[{'#' * filled:<{BAR_WIDTH}}] {done:4.0%}", end="", file=sys.stderr, flush=True
            )

    try:
        yield draw
    finally:
        if drawn >= 0:
            print("\r" + " " * (BAR_WIDTH + 7), end="\r", file=sys.stderr, flush=True)
