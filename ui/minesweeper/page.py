"""The Minesweeper page."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from boardgames.minesweeper import Minesweeper
from boardgames.minesweeper.setup import PRESETS
from ui import widgets
from ui.minesweeper.model import MinesweeperModel
from ui.minesweeper.panel import MinesweeperPanel
from ui.minesweeper.presets import board_title
from ui.minesweeper.scene import MinesweeperScene
from ui.minesweeper.settings import BOARD, OPENING, QUESTION_MARKS
from ui.page import GamePage
from ui.settings import Settings


class MinesweeperPage(GamePage):
    """The board and its panel, with a menu of the preset boards."""

    model: MinesweeperModel

    def __init__(self, settings: Settings) -> None:
        model, panel = MinesweeperModel(), MinesweeperPanel()
        super().__init__(settings, model, MinesweeperScene(model), panel)
        model.question_marks = settings[QUESTION_MARKS]
        panel.listen_to(model)
        panel.body.addWidget(widgets.tool_row([self.pause_action]))

        boards = QMenu(self.tr("&Board"), self)
        self._presets = {boards.addAction(board_title(it)): it for it in PRESETS.values()}
        boards.addSeparator()
        boards.addAction(self.tr("&Custom…"), self.settings_requested.emit)
        boards.triggered.connect(self._start_preset)
        panel.chooser.setMenu(boards)
        self.play_actions.append(boards.menuAction())

    def _start_preset(self, chosen: QAction) -> None:
        if chosen in self._presets:
            self.new_game()  # Or storing the board would announce it for the game after this.
            self.settings.store({BOARD: self._presets[chosen]})

    def _create_game(self, seed: int | None) -> Minesweeper:
        board, opening = self.settings[BOARD], self.settings[OPENING]
        return Minesweeper(*board.size, mines=board.mines, opening=opening, seed=seed)

    def _follow_settings(self, changed: set[object]) -> None:
        self.model.question_marks = self.settings[QUESTION_MARKS]
        if changed & {BOARD, OPENING}:
            self._change_board()
