"""What every reader returns and every writer takes, and the limits that all formats share."""

from typing import Any, NamedTuple

from boardgames.core.game import Record
from boardgames.errors import FormatError
from boardgames.support.language import tr

MOST_MOVES = 500_000
MOST_GAMES = 10_000
LONGEST_MS = 10**12


class SavedGame(NamedTuple):
    """One game as a file holds it: its record, and what else the file tells of it.

    `game` is the name of its kind, such as "gomoku". `ms` is the time on its clock, which may be
    past the last move. `notes` say what a reader assumed or left out. They and `players` are
    printable, plain text.
    """

    game: str
    record: Record[Any, Any]
    ms: int = 0
    players: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class Written(NamedTuple):
    """What a writer returns: a file's bytes, and what of the game its format could not hold."""

    content: bytes
    unheld: list[str]


def require_few_games(games: int) -> None:
    """Raise `FormatError` if a file with so many games is past the limit."""
    if games > MOST_GAMES:
        raise FormatError(tr("it holds more than the limit of {0:,} games").format(MOST_GAMES))
