"""`boardgames-cli info`: tells what a file holds."""

from argparse import ArgumentParser, Namespace
from typing import Any

from boardgames.formats.dates import day_of
from boardgames.formats.saved import SavedGame
from boardgames.games import GAMES
from boardgames.minesweeper import Position
from ui.terminal.game_files import notes_of, read_file
from ui.terminal.gomoku_fields import gomoku_fields
from ui.terminal.minesweeper_fields import NO_COUNTERS, counter_fields
from ui.terminal.output import print_object, warn

PURPOSE = "tell what a file holds"
ENDINGS = {"resignation": " by resignation", "time": " on time", "foul": " by a foul"}


def add_options(parser: ArgumentParser) -> None:
    """Declare the arguments of `info`."""
    parser.add_argument("file", metavar="FILE", help="a game, a replay, a layout or a position")


def run(options: Namespace) -> None:
    """Print a line for each game of the file."""
    told: set[str] = set()
    for content in read_file(options.file, beside_output=True):
        for note in notes_of(content):
            if note not in told:
                told.add(note)
                warn(f"{options.file}: {note}")
        fields = (
            game_fields(content) if isinstance(content, SavedGame) else _position_fields(content)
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
        "date": None,
        "event": None,
        "details": {},
        "mines": position.mines,
        "bbbv": None,
        **NO_COUNTERS,
    }


def game_fields(saved: SavedGame) -> dict[str, object]:
    """The fields of a game's JSON object."""
    kind = GAMES[saved.game]
    record, header = saved.record, saved.record.header
    traits = kind.codec.traits(record.setup)
    outcome, ending = kind.replay(record).result(header)
    fields: dict[str, object] = {
        "game": saved.game,
        "width": traits.width,
        "height": traits.height,
        "outcome": outcome,
        "seconds": saved.ms / 1000,
        "players": saved.players,
        "notes": saved.notes,
        "date": header.date,
        "event": header.event or None,
        "details": header.details,
    }
    if saved.game == "minesweeper":
        return fields | {"mines": traits.mines, "bbbv": traits.bbbv} | counter_fields(saved)
    moves = [kind.codec.write_move(move) for move in record.moves]
    nodes = None if record.tree is None else record.tree.move_count
    fields |= {"rule": traits.rule, "rule_assumed": header.is_rule_assumed}
    return fields | gomoku_fields(record.setup.start, moves, outcome, ending, nodes)


def _for_people(fields: dict[str, Any]) -> str:
    """The fields of the JSON object, as a line of words."""
    parts = ["{game} {width}x{height}".format_map(fields)]
    if "rule" in fields:
        parts += [fields["rule"], f"{len(fields['moves'])} moves"]
        if fields["nodes"] > len(fields["moves"]):
            parts.append(f"{fields['nodes']:,} with the variations")
    else:
        parts.append(f"{fields['mines']} mines")
        if fields["bbbv"]:
            parts.append(f"3BV {fields['bbbv']}")
    outcome = fields["outcome"]
    parts.append(f"{outcome} won" if outcome in ("black", "white") else outcome)
    if fields.get("ending") in ENDINGS:
        parts[-1] += ENDINGS[fields["ending"]]
    if fields["seconds"]:
        parts.append(f"{fields['seconds']:.3f} s")
    if fields["players"]:
        parts.append(" against ".join(name or "?" for name in fields["players"]))
    parts += filter(None, [fields["event"], day_of(fields["date"] or "")])
    return ", ".join(parts)
