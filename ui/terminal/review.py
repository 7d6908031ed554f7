"""`boardgames-cli review`."""

from argparse import ArgumentParser, Namespace
from importlib import import_module
from pathlib import Path

from boardgames.formats.files import read_game
from ui.terminal.output import reading, warn, warn_if_uncompiled

PURPOSE = "grade every move of a game"


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a saved game or a replay")


def run(options: Namespace) -> None:
    """Each game has a module that prints its review."""
    with reading(options.file):
        saved = read_game(Path(options.file))
    for note in saved.notes:
        warn(f"{options.file}: {note}")
    warn_if_uncompiled()
    import_module(f"ui.terminal.review_{saved.game}").show(saved.record, as_json=options.json)
