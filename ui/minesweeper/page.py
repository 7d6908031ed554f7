"""The Minesweeper page."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton

from boardgames import Record
from boardgames.minesweeper import Minesweeper, Reasoning, Reveal
from boardgames.minesweeper.setup import PRESETS
from ui import widgets
from ui.archive import Archive
from ui.entry import GameEntry
from ui.game_page import GamePage
from ui.minesweeper.model import MinesweeperModel
from ui.minesweeper.presets import board_title
from ui.minesweeper.settings import BOARD, NO_GUESS, OPENING, QUESTION_MARKS
from ui.settings import Settings

if TYPE_CHECKING:
    from ui.end_dialog import Figures
    from ui.minesweeper.dealer import Dealer
    from ui.minesweeper.hinter import MinesweeperHinter
    from ui.minesweeper.overlay import Overlay


class MinesweeperPage(GamePage):
    """The board and its panel, with the preset boards, help from the solver, and a retry."""

    model: MinesweeperModel

    def __init__(self, entry: GameEntry, settings: Settings, archive: Archive) -> None:
        super().__init__(entry, settings, archive)
        self.model.question_marks = settings[QUESTION_MARKS]
        self._retry = widgets.action(
            self, self.tr("Re&try"), self._retry_board, ["Ctrl+R"], "retry"
        )

        boards = QMenu(self.tr("&Board"), self)
        self._presets = {
            boards.addAction(board_title(*it.size, it.mines)): it for it in PRESETS.values()
        }
        boards.addSeparator()
        self._no_guess = widgets.action(self, self.tr("&No Guessing"), self._switch_no_guess)
        self._no_guess.setCheckable(True)
        boards.addAction(self._no_guess)
        boards.addAction(self.tr("&Custom…"), self.settings_requested.emit)
        boards.triggered.connect(self._start_preset)
        self._chooser = QPushButton()
        self._chooser.setToolTip(self.tr("Start a game on another board"))
        self._chooser.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._chooser.setMenu(boards)
        self._overlay = widgets.action(self, self.tr("&Odds"), self._switch_overlay, ["O"], "odds")
        self._overlay.setToolTip(self.tr("Show each cell's chance of a mine (O)"))
        self._overlay.setCheckable(True)
        self._tools = widgets.tool_row([self.hint_action, self._overlay, self.pause_action])
        self.panel.body.addWidget(self._chooser)
        self.panel.body.addWidget(self._tools)

        self.end_actions = [self.undo_action, self._retry, self.replay_action]
        self.play_actions += [self.hint_action, self._overlay, self.pause_action, *self.end_actions]
        self.play_actions += [self.review_action, boards.menuAction()]
        self._no_guess.setChecked(bool(settings[NO_GUESS]))
        self.model.started.connect(self._name_board)
        self.model.layout_needed.connect(self._deal)

    # The solver is loaded only when one of these three is first needed.

    def _create_hinter(self) -> "MinesweeperHinter":
        from ui.minesweeper.hinter import MinesweeperHinter

        return MinesweeperHinter(self, self.model)

    @cached_property
    def _odds(self) -> "Overlay":
        from ui.minesweeper.overlay import Overlay

        overlay = Overlay(self, self.model)
        overlay.shown.connect(self.autosave.note_help)
        return overlay

    @cached_property
    def _dealer(self) -> "Dealer":
        from ui.minesweeper.dealer import Dealer

        return Dealer(self, self.model)

    def _switch_overlay(self) -> None:
        self._odds.switch(self._overlay.isChecked())

    def _deal(self, x: int, y: int) -> None:
        self._dealer.deal(x, y)

    def _switch_no_guess(self) -> None:
        self.settings.store({NO_GUESS: Reasoning.ANY if self._no_guess.isChecked() else None})

    def _start_preset(self, chosen: QAction) -> None:
        if chosen in self._presets:
            self.new_game()  # Or storing the board would announce it for the game after this.
            self.settings.store({BOARD: self._presets[chosen]})

    def _retry_board(self) -> None:
        self.retry(self.model.record)

    def retry(self, record: Record[Any, Any]) -> None:
        super().retry(record)
        # The mines are already laid, so only the old first click is sure to be safe.
        clicks = ((move.x, move.y) for move in record.moves if isinstance(move, Reveal))
        layout = record.setup.layout
        if start := layout and next((cell for cell in clicks if cell not in layout), None):
            self.view.board.point_out(start)
            self.notice.tell(self.tr("The same mines again. You began at the outlined cell."))

    def _name_board(self) -> None:
        setup = self.model.setup
        self._chooser.setText(board_title(*setup.size, setup.mines))
        if self._overlay.isChecked():  # Or it would make each new game assisted unasked.
            self._overlay.setChecked(False)
            self._switch_overlay()

    def _create_game(self, seed: int | None) -> Minesweeper:
        board, opening = self.settings[BOARD], self.settings[OPENING]
        level = self.settings[NO_GUESS]
        return Minesweeper(
            *board.size, mines=board.mines, opening=opening, seed=seed, no_guess=level
        )

    def _is_known_board(self, seed: int | None) -> bool:
        return seed is not None

    def _figures(self) -> "Figures":
        from ui.minesweeper.figures import game_figures

        assert self.autosave.journal is not None
        return game_figures(self.autosave.journal, self.archive)

    def _follow_model(self) -> None:
        super()._follow_model()
        self._retry.setEnabled(self.model.has_begun)
        self._tools.setVisible(not self.model.is_over)
        for action in (self.hint_action, self._overlay):
            action.setEnabled(self.model.accepts_moves)

    def _follow_settings(self, changed: set[object]) -> None:
        self.model.question_marks = self.settings[QUESTION_MARKS]
        self._no_guess.setChecked(bool(self.settings[NO_GUESS]))
        if changed & {BOARD, OPENING, NO_GUESS}:
            self._change_board()
