"""How the commands that take a game file read it, and choose one of its games."""

from argparse import ArgumentParser

from boardgames.formats.files import Content, SavedGame, read_games
from ui.terminal.output import RefusalError, reading, warn


def read_file(name: str) -> list[Content]:
    """Return all that a file holds, and warn of what its reader assumed or left out."""
    with reading(name):
        games = read_games(name)
    notes = [note for game in games if isinstance(game, SavedGame) for note in game.notes]
    for note in dict.fromkeys(notes):  # Each once, in order.
        warn(f"{name}: {note}")
    return games


def add_index_option(parser: ArgumentParser) -> None:
    """Give a command the `--index` option, whose value `read_one` takes."""
    parser.add_argument("--index", type=int, metavar="N", help="which game of a file, from 1")


def read_one(name: str, index: int | None) -> Content:
    """Return a file's only game or the one at `index`, from 1, or raise `RefusalError`."""
    games = read_file(name)
    if index is None and len(games) == 1:
        return games[0]
    if index is None or not 1 <= index <= len(games):
        raise RefusalError(f"{name}: choose a game with --index, from 1 to {len(games)}")
    return games[index - 1]
