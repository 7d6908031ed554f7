"""`boardgames-cli review`."""

from argparse import ArgumentParser, Namespace
from importlib import import_module

from boardgames.formats.saved import SavedGame
from ui.terminal.output import RefusalError, add_index_option, read_one, warn_if_uncompiled

PURPOSE = "grade every move of a game"


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a saved game or a replay")
    add_index_option(parser)


def run(options: Namespace) -> None:
    """Each game has a module that prints its review."""
    saved = read_one(options.file, options.index)
    if not isinstance(saved, SavedGame):
        raise RefusalError(f"{options.file}: it is a position, with no moves; try solve")
    warn_if_uncompiled()
    import_module(f"ui.terminal.review_{saved.game}").show(saved.record, as_json=options.json)
