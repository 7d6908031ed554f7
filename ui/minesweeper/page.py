"""The Minesweeper page."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton

from boardgames import Record
from boardgames.minesweeper import Minesweeper, Reveal
from boardgames.minesweeper.setup import PRESETS
from ui import widgets
from ui.archive import Archive
from ui.entry import GameEntry
from ui.game_page import GamePage
from ui.minesweeper.model import MinesweeperModel
from ui.minesweeper.presets import board_title
from ui.minesweeper.settings import BOARD, OPENING, QUESTION_MARKS
from ui.settings import Settings

if TYPE_CHECKING:
    from ui.end_dialog import Figures


class MinesweeperPage(GamePage):
    """The board and its panel, with a menu of the preset boards, and a second try."""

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
        boards.addAction(self.tr("&Custom…"), self.settings_requested.emit)
        boards.triggered.connect(self._start_preset)
        self._chooser = QPushButton()
        self._chooser.setToolTip(self.tr("Start a game on another board"))
        self._chooser.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._chooser.setMenu(boards)
        self._pause_button = widgets.ActionButton(self.pause_action)
        self.panel.body.addWidget(self._chooser)
        self.panel.body.addWidget(self._pause_button)

        self.end_actions = [self.undo_action, self._retry, self.replay_action]
        self.play_actions += [self.pause_action, *self.end_actions, boards.menuAction()]
        self.model.started.connect(self._name_board)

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
        self._chooser.setText(board_title(*self.model.size, self.model.mines))

    def _create_game(self, seed: int | None) -> Minesweeper:
        board, opening = self.settings[BOARD], self.settings[OPENING]
        return Minesweeper(*board.size, mines=board.mines, opening=opening, seed=seed)

    def _is_known_board(self, seed: int | None) -> bool:
        return seed is not None

    def _figures(self) -> "Figures":
        from ui.minesweeper.figures import game_figures

        assert self.autosave.journal is not None
        return game_figures(self.autosave.journal, self.archive)

    def _follow_model(self) -> None:
        super()._follow_model()
        self._retry.setEnabled(self.model.has_begun)
        self._pause_button.setVisible(not self.model.is_over)

    def _follow_settings(self, changed: set[object]) -> None:
        self.model.question_marks = self.settings[QUESTION_MARKS]
        if changed & {BOARD, OPENING}:
            self._change_board()
