"""The options of the `boardgames` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from boardgames import FormatError, SetupError
from boardgames.core.grid import Size
from boardgames.errors import cause_of
from ui.arguments import Parser, explained
from ui.entry import GameEntry
from ui.games import GAMES
from ui.settings import LAST_GAME, Settings


class Launch(NamedTuple):
    """The game to open, and whether it carries on or has a new board, perhaps from a seed."""

    game: GameEntry
    seed: int | None = None
    resume: bool = True
    named: bool = True  # If not, a game that is unfinished goes before one that is not.
    file: Path | None = None


def parse(arguments: Sequence[str], settings: Settings) -> Launch:
    """Apply the options to `settings` for this run only, or exit with a line naming the cause."""
    parser = Parser("boardgames", "Play Minesweeper and Gomoku.")
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a game or replay to open"
    )
    parser.add_argument(
        "--keep-open", action="store_true", help="tell of a bad FILE in the window, and do not exit"
    )
    parser.add_argument("--game", choices=GAMES, help="the game to open (default: the last one)")
    parser.add_argument("--size", type=explained(Size.parse), metavar="WxH", help="N means NxN")
    parser.add_argument("--seed", type=int, metavar="N", help="the same N gives the same board")
    owners = {action: game for game in GAMES.values() for action in game.add_options(parser)}
    options = parser.parse_args(arguments)

    given = [action for action in owners if getattr(options, action.dest) is not None]
    if options.game:
        game = GAMES[options.game]
    elif given:
        game = owners[given[0]]
    else:
        game = GAMES.get(settings[LAST_GAME]) or next(iter(GAMES.values()))
    for action in given:
        if owners[action] is not game:
            parser.error(
                f"{action.option_strings[0]} is for {owners[action].name}, not {game.name}"
            )

    try:
        settings.override(game.read_options(options, settings))
    except SetupError as error:
        parser.error(str(error))
    if options.file and not options.keep_open:
        _require_readable(options.file, parser)
    others = vars(options).keys() - {"game", "file", "keep_open"}
    plain = all(getattr(options, name) is None for name in others)
    return Launch(game, options.seed, plain, bool(options.game) or not plain, options.file)


def _require_readable(path: Path, parser: Parser) -> None:
    from boardgames.formats.files import read_games

    try:
        read_games(path)
    except (FormatError, OSError) as error:
        parser.error(f"{path}: {cause_of(error)}")
