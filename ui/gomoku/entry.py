"""Gomoku, as the command line, the window and the dialogs see it."""

from argparse import Action, ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from ui.entry import GameEntry
from ui.settings import Settings, Values

if TYPE_CHECKING:
    from boardgames import Record
    from boardgames.history.summary import Summary
    from ui.archive import Archive
    from ui.forms import SettingsForm
    from ui.game_page import GamePage
    from ui.history.tab import HistoryTab
    from ui.page import Board, Page
    from ui.review.coach import Coach

# Spelt out, so that reading the options loads no rules.
OPPONENTS = ("human", "beginner", "easy", "medium", "hard", "master")
RULES = ("freestyle", "standard", "renju")


class GomokuEntry(GameEntry):
    name = "gomoku"
    icon = "tab-gomoku"
    can_analyse = True

    def title(self) -> str:
        return self.tr("Gomoku")

    def how_to_play(self) -> str:
        return self.tr(
            "<p>Two players take turns to place a stone on an empty intersection, and Black "
            "starts. The first unbroken row of five or more wins: across, down or diagonal. "
            "A full board is a draw.</p>"
            "<table>"
            "<tr><th>Click, Space</th><td>Place a stone where the faint one shows.</td></tr>"
            "<tr><th>Ctrl+Z</th><td>Take back a stone or a lost turn.</td></tr>"
            "<tr><th>Ctrl+Shift+Z</th><td>Redo it.</td></tr>"
            "<tr><th>H</th><td>Hint: the threat, then the reason, then the move.</td></tr>"
            "<tr><th>T</th><td>Mark every open three and four.</td></tr>"
            "<tr><th>R</th><td>Review a finished game.</td></tr>"
            "<tr><th>N</th><td>Show or hide the move numbers.</td></tr>"
            "</table>"
            "<p>The button beside the board chooses a computer opponent, and the rule. Under "
            "<b>Standard</b> only exactly five wins. Under <b>Renju</b> Black may not make six, "
            "two fours or two open threes with one stone; those points are crossed out. With "
            "<b>Swap2</b> one player places three stones and the other chooses a colour, which "
            "evens out the first move.</p>"
            "<p>If your time runs out you lose that turn, not the game. After four lost turns in "
            "a row, or two against the computer, the game pauses itself. Settings "
            "changes the limit, or turns it off.</p>"
        )

    def add_options(self, parser: ArgumentParser) -> list[Action]:
        group = parser.add_argument_group("gomoku")
        return [
            group.add_argument(
                "--opponent", choices=OPPONENTS, help="a person, or a computer level"
            ),
            group.add_argument("--rule", choices=RULES, help="what wins, and what is forbidden"),
            group.add_argument(
                "--turn-seconds",
                type=int,
                metavar="N",
                help="the limit for each turn, from 1 to 3600, or 0 for none",
            ),
        ]

    def read_options(self, options: Namespace, settings: Settings) -> Values:
        from boardgames.gomoku import Setup
        from ui.gomoku.settings import BOARD, OPPONENT, RULE, TURN_SECONDS

        board = Setup(*options.size) if options.size else settings[BOARD]
        seconds = settings[TURN_SECONDS] if options.turn_seconds is None else options.turn_seconds
        return {
            BOARD: board,
            TURN_SECONDS: TURN_SECONDS.parse(str(seconds)),
            OPPONENT: OPPONENT.parse(options.opponent) if options.opponent else settings[OPPONENT],
            RULE: RULE.parse(options.rule) if options.rule else settings[RULE],
        }

    def outcomes(self) -> dict[str, str]:
        return {
            "black": self.tr("Black won"),
            "white": self.tr("White won"),
            "draw": self.tr("Draw"),
        }

    def describe(self, game: "Summary") -> str:
        from boardgames.gomoku import Level, Rule
        from boardgames.gomoku.codec import HUMAN
        from ui.gomoku.names import level_names, rule_names

        parts = [f"{game.width}×{game.height}"]
        if game.rule in (Rule.STANDARD, Rule.RENJU):
            parts.append(rule_names()[Rule(game.rule)])
        if game.opponent not in (None, HUMAN):
            level = level_names()[Level(game.opponent)] if game.opponent in tuple(Level) else ""
            parts.append(self.tr("against {0}").format(level or game.opponent))
        return ", ".join(parts)

    def create_board(self) -> "Board":
        from ui.gomoku.model import GomokuModel
        from ui.gomoku.panel import GomokuPanel
        from ui.gomoku.scene import GomokuScene
        from ui.page import Board

        model, panel = GomokuModel(), GomokuPanel()
        panel.listen_to(model)
        return Board(model, GomokuScene(model), panel)

    def create_statistics(self, archive: "Archive") -> "HistoryTab":
        from ui.gomoku.statistics import GomokuStatistics

        return GomokuStatistics(archive)

    def create_page(self, settings: Settings, archive: "Archive") -> "GamePage":
        from ui.gomoku.page import GomokuPage

        return GomokuPage(self, settings, archive)

    def create_form(self, settings: Settings) -> "SettingsForm":
        from ui.gomoku.form import GomokuForm

        return GomokuForm(settings)

    def review_name(self) -> str:
        return self.tr("Re&view")

    def create_coach(self) -> "Coach[Any]":
        from ui.gomoku.coach import GomokuCoach

        return GomokuCoach()

    def create_analysis(self, record: "Record[Any, Any]") -> "Page":
        from ui.gomoku.analysis import AnalysisPage

        return AnalysisPage(self, record)
