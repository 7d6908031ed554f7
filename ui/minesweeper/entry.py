"""Minesweeper, as the command line, the window and the dialogs see it."""

from argparse import Action, ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from boardgames import SetupError
from ui.entry import GameEntry
from ui.settings import Settings, Values

if TYPE_CHECKING:
    from boardgames.history.summary import Summary
    from ui.archive import Archive
    from ui.forms import SettingsForm
    from ui.game_page import GamePage
    from ui.history.tab import HistoryTab
    from ui.page import Board, Page
    from ui.review.coach import Coach


class MinesweeperEntry(GameEntry):
    name = "minesweeper"
    icon = "tab-minesweeper"
    can_retry = True

    def title(self) -> str:
        return self.tr("Minesweeper")

    def how_to_play(self) -> str:
        return self.tr(
            "<p>Open every cell that hides no mine. A number tells how many of the eight cells "
            "around it hide one. Your first click is always safe, and you need no flags to win.</p>"
            "<table>"
            "<tr><th>Click, Space</th><td>Open a cell. To change your mind, drag off the board "
            "before you let go.</td></tr>"
            "<tr><th>Right-click, Alt-click, F</th><td>Set or clear a flag. A flagged cell cannot "
            "be opened.</td></tr>"
            "<tr><th>Click a number</th><td>Chord: if it touches as many flags as it counts, open "
            "all its other neighbours. The middle button, both buttons and Space do the same."
            "</td></tr>"
            "<tr><th>Ctrl+Z, Ctrl+R</th><td>Undo a fatal click, or retry the board. Such a game "
            "is assisted, and sets no record.</td></tr>"
            "<tr><th>H</th><td>A hint, in steps: the numbers to look at, the reasoning, the move."
            "</td></tr>"
            "<tr><th>O</th><td>Show each cell's chance of a mine. This, like a hint, makes the "
            "game assisted.</td></tr>"
            "<tr><th>R</th><td>After the game, the post-mortem: was it bad luck, or a mistake?"
            "</td></tr>"
            "</table>"
            "<p>After a loss the board shows every mine. The one that you hit is on a red tile, "
            "and a wrong flag is crossed out.</p>"
            "<p>A board's <b>3BV</b> is the fewest clicks that clear it without chording. "
            "<b>Efficiency</b> is the 3BV divided by your clicks.</p>"
        )

    def add_options(self, parser: ArgumentParser) -> list[Action]:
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

    def read_options(self, options: Namespace, settings: Settings) -> Values:
        from boardgames.minesweeper import Reasoning, Setup
        from boardgames.minesweeper.setup import SIDES, mine_counts, mines_for, nearest_mines
        from ui.minesweeper.settings import BOARD, NO_GUESS

        usual = settings[BOARD]
        size = options.size or usual.size
        size.require_sides(SIDES)
        if options.mines is not None:
            mines = options.mines
        elif options.difficulty is None:
            mines = nearest_mines(size, usual.mines / usual.size.area)
        else:
            mines, counts = mines_for(size, options.difficulty), mine_counts(size)
            if mines not in counts:
                raise SetupError(
                    f"--difficulty {options.difficulty:g} gives {mines} mines, "
                    f"and a {size} board takes from 1 to {counts[-1]}"
                )
        level = settings[NO_GUESS] or (Reasoning.ANY if options.no_guess else None)
        return {BOARD: Setup(size.width, size.height, mines), NO_GUESS: level}

    def outcomes(self) -> dict[str, str]:
        return {"won": self.tr("Won"), "lost": self.tr("Lost")}

    def describe(self, game: "Summary") -> str:
        from ui.minesweeper.presets import board_title

        title = board_title(game.width, game.height, game.mines or 0)
        return self.tr("{0}, no guessing").format(title) if game.no_guess else title

    def create_board(self) -> "Board":
        from ui.minesweeper.model import MinesweeperModel
        from ui.minesweeper.panel import MinesweeperPanel
        from ui.minesweeper.scene import MinesweeperScene
        from ui.page import Board

        model, panel = MinesweeperModel(), MinesweeperPanel()
        panel.listen_to(model)
        return Board(model, MinesweeperScene(model), panel)

    def create_statistics(self, archive: "Archive") -> "HistoryTab":
        from ui.minesweeper.statistics import MinesweeperStatistics

        return MinesweeperStatistics(archive)

    def create_page(self, settings: Settings, archive: "Archive") -> "GamePage":
        from ui.minesweeper.page import MinesweeperPage

        return MinesweeperPage(self, settings, archive)

    def create_form(self, settings: Settings) -> "SettingsForm":
        from ui.minesweeper.form import MinesweeperForm

        return MinesweeperForm(settings)

    def review_name(self) -> str:
        return self.tr("Post-&mortem")

    def create_coach(self) -> "Coach[Any]":
        from ui.minesweeper.coach import MinesweeperCoach

        return MinesweeperCoach()

    def create_position_page(self, position: Any) -> "Page":
        from ui.minesweeper.position_page import PositionPage

        return PositionPage(self, position)
