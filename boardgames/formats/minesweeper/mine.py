"""`.mine`: a Minesweeper position as the player sees it."""

from boardgames.errors import FormatError, PositionError
from boardgames.formats.decoding import decode
from boardgames.formats.minesweeper.boards import unheld_by_a_board
from boardgames.formats.saved import SavedGame, Written, require_few_games
from boardgames.formats.source import Source
from boardgames.minesweeper import Minesweeper, Position
from boardgames.support.language import tr


def read(source: Source) -> list[Position]:
    """Read every position in a `.mine` file."""
    positions = []
    try:
        for position in Position.parse_all(decode(source.content).splitlines()):
            source.progress(0)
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
    mines = [] if saved.record.setup.layout is None else [tr("the mines")]
    return Written(str(position).encode(), unheld_by_a_board(saved) + mines)
