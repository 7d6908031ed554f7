"""A match between any two programs that speak the Gomocup protocol."""

import shlex
from pathlib import Path

from _brains import Program
from _games import GAMES, play_match
from _positions import Terms, read_openings
from boardgames.gomoku import Rule
from boardgames.gomoku.programs.faults import EngineError
from ui.runtime.arguments import Parser


def main() -> None:
    """Play the match that the command line describes, and print its score."""
    usual = Terms()
    parser = Parser("match", "Play each opening with both colours.")
    parser.add_argument("programs", nargs=2, metavar="COMMAND", help="quoted, if it has options")
    parser.add_argument("--openings", type=Path, metavar="FILE")
    parser.add_argument("--size", type=int, default=usual.side, metavar="N")
    parser.add_argument("--rule", type=Rule, choices=list(Rule), default=usual.rule)
    parser.add_argument("--ms", type=int, default=usual.ms, metavar="N", help="for each move")
    parser.add_argument("--games", type=Path, default=GAMES / "match", metavar="FOLDER")
    options = parser.parse_args()
    try:
        one, other = (Program(command, shlex.split(command)) for command in options.programs)
        terms = Terms(options.size, options.rule, options.ms)
        score = play_match(
            one, other, read_openings(options.openings or terms.openings), terms, options.games
        )
    except (OSError, ValueError, EngineError) as error:
        parser.error(str(error))
    print(f"{one.name} against {other.name}: {score}")
    for program in (one, other):
        print(f"{program.name}: {program.figures()}")
    print(f"The games are in {options.games}.")


if __name__ == "__main__":
    main()
