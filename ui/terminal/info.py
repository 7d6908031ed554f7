"""`boardgames-cli info`."""

from argparse import ArgumentParser, Namespace
from typing import Any

from boardgames.formats.files import Content
from boardgames.formats.saved import SavedGame
from boardgames.games import GAMES
from boardgames.gomoku.codec import turns
from ui.terminal.output import print_object, read_file

PURPOSE = "tell what a file holds"


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game, a replay, a layout or a position")


def run(options: Namespace) -> None:
    """Print a line for each game of the file."""
    for content in read_file(options.file):
        fields = _fields(content)
        if options.json:
            print_object(**fields)
        else:
            print(_for_people(fields), flush=True)


def _fields(content: Content) -> dict[str, Any]:
    if not isinstance(content, SavedGame):
        board = {"game": "minesweeper", **content.size._asdict(), "outcome": "unfinished"}
        return board | {
            "seconds": 0,
            "players": [],
            "notes": [],
            "mines": content.mines,
            "bbbv": None,
        }
    codec, record = GAMES[content.game].codec, content.record
    traits = codec.traits(record.setup)
    fields = {"game": content.game, "width": traits.width, "height": traits.height}
    fields |= {"outcome": GAMES[content.game].replay(record).outcome, "seconds": content.ms / 1000}
    fields |= {"players": content.players, "notes": content.notes}
    if content.game == "minesweeper":
        return fields | {"mines": traits.mines, "bbbv": traits.bbbv}
    return fields | {"rule": traits.rule, "moves": turns(map(codec.write_move, record.moves))}


def _for_people(fields: dict[str, Any]) -> str:
    parts = ["{game} {width}x{height}".format_map(fields)]
    if "rule" in fields:
        parts += [fields["rule"], f"{len(fields['moves'])} moves"]
    else:
        parts += [f"{fields['mines']} mines"] + [f"3BV {fields['bbbv']}"] * bool(fields["bbbv"])
    outcome = fields["outcome"]
    parts.append(f"{outcome} won" if outcome in ("black", "white") else outcome)
    parts += [f"{fields['seconds']:.3f} s"] * bool(fields["seconds"])
    parts += [" against ".join(fields["players"])] * bool(fields["players"])
    return ", ".join(parts)
