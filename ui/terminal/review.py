"""`boardgames-cli review`: grades every move of a saved game or a replay."""

from argparse import ArgumentParser, Namespace
from importlib import import_module

from boardgames.formats.saved import SavedGame
from ui.terminal.game_files import add_index_option, read_one
from ui.terminal.output import RefusalError, warn_if_uncompiled

PURPOSE = "grade every move of a game"


def add_options(parser: ArgumentParser) -> None:
    """Declare the arguments of `review`."""
    parser.add_argument("file", metavar="FILE", help="a saved game or a replay")
    add_index_option(parser)


def run(options: Namespace) -> None:
    """Print the review of the game in a file."""
    saved = read_one(options.file, options.index)
    if not isinstance(saved, SavedGame):
        raise RefusalError(f"{options.file}: it is a position, with no moves; try solve")
    warn_if_uncompiled()
    # Each game has a module for this, and only its own solver or engine need be loaded.
    reviewer = import_module(f"ui.terminal.review_{saved.game}")
    reviewer.show(saved.record, as_json=options.json)
