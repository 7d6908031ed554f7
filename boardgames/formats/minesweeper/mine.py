"""`.mine`: a Minesweeper position as the player sees it."""

from boardgames.errors import FormatError, PositionError
from boardgames.formats.saved import SavedGame, Written, require_few_games
from boardgames.minesweeper import Minesweeper, Position
from boardgames.support.language import tr
from boardgames.support.text import decode


def read(content: bytes) -> list[Position]:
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
    position = Minesweeper.from_record(saved.record).position
    return Written(
        str(position).encode(), [tr("the moves"), tr("the mines")] * bool(saved.record.moves)
    )
