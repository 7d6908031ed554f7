"""`.mine`: a Minesweeper position as the player sees it."""

from boardgames.errors import FormatError, PositionError
from boardgames.formats.decoding import decode
from boardgames.formats.saved import SavedGame, Written, require_few_games
from boardgames.minesweeper import Minesweeper, Position
from boardgames.support.language import tr


def read(content: bytes) -> list[Position]:
    """Read every position in a `.mine` file."""
    positions = []
    try:
        for position in Position.parse_all(decode(content).splitlines()):
            positions.append(position)
            require_few_games(len(positions))
    except PositionError as error:
        raise FormatError(str(error)) from error
    if not positions:
        raise FormatError(tr("it is empty"))
    return positions


def write(saved: SavedGame) -> Written:
    """Write the position that a game has reached."""
    position = Minesweeper.from_record(saved.record).position
    losses = [tr("the moves"), tr("the mines")] if saved.record.moves else []
    return Written(str(position).encode(), losses)
