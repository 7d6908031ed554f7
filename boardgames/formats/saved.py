"""A game as a file holds it."""

from typing import Any, NamedTuple

from boardgames.core.game import Record
from boardgames.errors import FormatError
from boardgames.support.language import tr

MOST_MOVES = 500_000
MOST_GAMES = 10_000
LONGEST_MS = 10**12


class SavedGame(NamedTuple):
    """A game by its name, with the time on its clock if that is past the last move.

    `notes` say what a reader assumed or left out. They and `players` are printable, plain text.
    """

    game: str
    record: Record[Any, Any]
    ms: int = 0
    players: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class Written(NamedTuple):
    """A file's bytes, and what of the game its format could not hold."""

    content: bytes
    unheld: list[str]


def require_few_games(games: int) -> None:
    if games > MOST_GAMES:
        raise FormatError(tr("it holds more than the limit of {0:,} games").format(MOST_GAMES))
