"""The `boardgames-cli` command."""

import argparse
import os
import sys

from boardgames.history.errors import HistoryError
from ui.arguments import Parser
from ui.terminal import history

PROGRAM = "boardgames-cli"
INTERRUPTED = 130


def main() -> int:
    """Run the command that the arguments name, and return the exit status."""
    parser = Parser(PROGRAM, "Minesweeper and Gomoku in a terminal.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    listing = commands.add_parser("history", help=history.PURPOSE, description=history.PURPOSE)
    listing.set_defaults(run=history.run)
    for each in (parser, listing):
        # Either side of the command's name will do, and neither may undo the other.
        each.add_argument(
            "--json", action="store_true", default=argparse.SUPPRESS, help="one object a line"
        )
    options = parser.parse_args(namespace=argparse.Namespace(json=False))
    try:
        options.run(options, warn)
    except HistoryError as error:
        warn(str(error))
        return 1
    except OSError as error:
        # Or Python would try the same output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # The reader, such as `head`, has had enough.
            return 0
        warn(f"cannot write the output: {error.strerror}")
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def warn(text: str) -> None:
    print(f"{PROGRAM}: {text}", file=sys.stderr)
