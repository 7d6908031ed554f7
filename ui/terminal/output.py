"""What all commands share in speaking to a person or a program."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from boardgames.errors import FormatError, PositionError, SetupError
from boardgames.grid import Point
from boardgames.progress import Progress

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


def place(point: Point) -> str:
    return f"{point[0]},{point[1]}"


def warn_if_uncompiled() -> None:
    from boardgames.memory import COMPILED

    if not COMPILED:
        warn("this install had no C compiler, so the solver and the engine are slow")


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turn the trouble with an input into a refusal that names it."""
    try:
        yield
    except OSError as error:
        raise RefusalError(f"{name}: {error.strerror}") from error
    except (FormatError, PositionError, SetupError) as error:
        raise RefusalError(f"{name}: {error}") from error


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
