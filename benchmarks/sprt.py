"""Tests a changed engine against the one before, until the games tell whether it is better."""

import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

from _brains import Program
from _games import games_at_once, play_out
from _positions import Terms, game_after
from _score import Score
from boardgames.core.grid import Point
from boardgames.gomoku import Stone
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.programs.faults import EngineError
from tools.sprt import Sprt
from tools.training.self_play import TABLE_BYTES, empty_boards, even_opening
from ui.runtime.arguments import Parser

PAIRS_AT_ONCE = 10


def new_openings(ms: int, chance: Random) -> list[tuple[Terms, list[Point]]]:
    """Even openings under all the rules. The benchmarks' own are kept for measuring."""
    openings = []
    for empty in empty_boards(PAIRS_AT_ONCE, chance):
        position = even_opening(IterativeDeepening(empty.rule, chance, TABLE_BYTES), empty, chance)
        openings.append(
            (Terms(empty.size.width, empty.rule, ms), [at for at, _ in position.stones])
        )
    return openings


def main() -> None:
    """Run the test that the command line describes. Exit with an error unless it is passed."""
    parser = Parser("sprt", "Play pairs of games until a change is shown to gain, or not to.")
    parser.add_argument("programs", nargs=2, metavar="COMMAND", help="the new engine, and the old")
    parser.add_argument("--gain", type=float, default=15, metavar="ELO", help="default: 15")
    parser.add_argument("--ms", type=int, default=30, metavar="N", help="a move; default: 30")
    options = parser.parse_args()
    if options.gain <= 0:
        parser.error("the gain must be above 0")
    new, old = (Program(command, shlex.split(command)) for command in options.programs)

    def play_pair(opening: tuple[Terms, list[Point]]) -> float:
        terms, moves = opening
        results = [play_out(game_after(moves, terms), new, old, one, terms.ms) for one in Stone]
        if forfeit := results[0].forfeit or results[1].forfeit:
            raise ValueError(f"a game was forfeited: {forfeit.reason}")
        return Score.of(results).share

    test, chance = Sprt(options.gain), Random()
    try:
        with ThreadPoolExecutor(games_at_once(new, old)) as pool:
            while not test.is_decided:
                test.scores += pool.map(play_pair, new_openings(options.ms, chance))
                print(test, flush=True)
    except (ValueError, EngineError) as error:
        parser.error(str(error))
    print("Passed." if test.has_passed else "Not passed.")
    sys.exit(not test.has_passed)


if __name__ == "__main__":
    main()
