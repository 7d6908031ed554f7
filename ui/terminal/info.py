"""`boardgames-cli info`: tells what a file holds."""

from argparse import ArgumentParser, Namespace
from typing import Any

from boardgames.formats.saved import SavedGame
from boardgames.games import GAMES
from boardgames.gomoku.codec import turns
from boardgames.minesweeper import Position
from ui.terminal.game_files import read_file
from ui.terminal.output import print_object

PURPOSE = "tell what a file holds"


def add_options(parser: ArgumentParser) -> None:
    """Declare the arguments of `info`."""
    parser.add_argument("file", metavar="FILE", help="a game, a replay, a layout or a position")


def run(options: Namespace) -> None:
    """Print a line for each game of the file."""
    for content in read_file(options.file):
        fields = (
            _game_fields(content) if isinstance(content, SavedGame) else _position_fields(content)
        )
        if options.json:
            print_object(**fields)
        else:
            print(_for_people(fields), flush=True)


def _position_fields(position: Position) -> dict[str, object]:
    return {
        "game": "minesweeper",
        "width": position.size.width,
        "height": position.size.height,
        "outcome": "unfinished",
        "seconds": 0,
        "players": [],
        "notes": [],
        "mines": position.mines,
        "bbbv": None,
    }


def _game_fields(saved: SavedGame) -> dict[str, object]:
    kind = GAMES[saved.game]
    traits = kind.codec.traits(saved.record.setup)
    fields: dict[str, object] = {
        "game": saved.game,
        "width": traits.width,
        "height": traits.height,
        "outcome": kind.replay(saved.record).outcome,
        "seconds": saved.ms / 1000,
        "players": saved.players,
        "notes": saved.notes,
    }
    if saved.game == "minesweeper":
        return fields | {"mines": traits.mines, "bbbv": traits.bbbv}
    moves = turns(kind.codec.write_move(move) for move in saved.record.moves)
    return fields | {"rule": traits.rule, "moves": moves}


def _for_people(fields: dict[str, Any]) -> str:
    """The fields of the JSON object, as a line of words."""
    parts = ["{game} {width}x{height}".format_map(fields)]
    if "rule" in fields:
        parts += [fields["rule"], f"{len(fields['moves'])} moves"]
    else:
        parts.append(f"{fields['mines']} mines")
        if fields["bbbv"]:
            parts.append(f"3BV {fields['bbbv']}")
    outcome = fields["outcome"]
    parts.append(f"{outcome} won" if outcome in ("black", "white") else outcome)
    if fields["seconds"]:
        parts.append(f"{fields['seconds']:.3f} s")
    if fields["players"]:
        parts.append(" against ".join(fields["players"]))
    return ", ".join(parts)
