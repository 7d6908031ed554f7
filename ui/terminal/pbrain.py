"""The `pbrain-boardgames` command: the engine, for programs that speak the Gomocup protocol."""

import codecs
import sys
from collections.abc import Iterator
from typing import BinaryIO

from boardgames.gomoku import Level
from ui.runtime.arguments import Parser
from ui.terminal.brain import LONGEST_LINE, Brain
from ui.terminal.output import INTERRUPTED, drop_output

SKIP_BYTES = 1 << 16  # The rest of an overlong line is read in pieces of this size.


def main() -> int:
    """Answer commands until END or the end of the input."""
    parser = Parser("pbrain-boardgames", "A Gomoku engine that speaks the Gomocup protocol.")
    levels = [level.value for level in Level]
    parser.add_argument("--level", choices=levels, default="master", help="default: master")
    parser.add_argument("--seed", type=int, metavar="N", help="the same N gives the same choices")
    options = parser.parse_args()
    brain = Brain(Level(options.level), options.seed)
    try:
        for line in _lines(sys.stdin.buffer):
            for answer in brain.hear(line):
                print(answer, flush=True)
            if brain.has_ended:
                break
    except OSError:  # The manager has gone.
        drop_output()
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _lines(stream: BinaryIO) -> Iterator[str]:
    """The stream's lines. Of one that is too long, only enough is kept to show that."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(SKIP_BYTES)
        yield line.removeprefix(codecs.BOM_UTF8).decode("ascii", "replace")
