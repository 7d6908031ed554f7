"""The command-line options of Minesweeper."""

from argparse import Action, ArgumentParser, Namespace
from typing import TYPE_CHECKING

from boardgames import SetupError
from boardgames.minesweeper import Reasoning, Setup
from boardgames.minesweeper.setup import SIDES, mine_counts, mines_for, nearest_mines
from ui.minesweeper.settings import BOARD, NO_GUESS
from ui.settings.setting import Values

if TYPE_CHECKING:
    from ui.settings.store import Settings


def add_options(parser: ArgumentParser) -> list[Action]:
    """Add the options for the mines, and return them."""
    group = parser.add_argument_group("minesweeper")
    either = group.add_mutually_exclusive_group()
    return [
        either.add_argument(
            "--difficulty", type=float, metavar="0.2", help="the share of cells with a mine"
        ),
        either.add_argument("--mines", type=int, metavar="N", help="the number of mines"),
        group.add_argument(
            "--no-guess", action="store_true", default=None, help="a board that needs no guess"
        ),
    ]


def read_options(options: Namespace, settings: "Settings") -> Values:
    """The board that the options ask for. A new size alone keeps the usual share of mines."""
    usual = settings[BOARD]
    size = options.size or usual.size
    size.require_sides(SIDES)
    if options.mines is not None:
        mines = options.mines
    elif options.difficulty is None:
        mines = nearest_mines(size, usual.mines / usual.size.area)
    else:
        mines = mines_for(size, options.difficulty)
        counts = mine_counts(size)
        if mines not in counts:
            raise SetupError(
                f"--difficulty {options.difficulty:g} gives {mines} mines, "
                f"and a {size} board takes from 1 to {counts[-1]}"
            )
    level = settings[NO_GUESS] or (Reasoning.ANY if options.no_guess else None)
    return {BOARD: Setup(size.width, size.height, mines), NO_GUESS: level}
