"""The page of a game: its board, with a panel beside it."""

from abc import abstractmethod
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QDialog, QWidget

from boardgames.game import Game
from ui import widgets
from ui.board.model import GameModel, Hold
from ui.board.scene import BoardScene
from ui.board.view import BoardView
from ui.notice import Notice
from ui.panel import Panel
from ui.settings import ENDING, Ending, Settings

PANEL_WIDTH = 250


class GamePage(QWidget):
    """All that the window knows of a game. A subclass adds its actions and makes its games."""

    exit_requested = Signal()
    settings_requested = Signal()

    def __init__(
        self, settings: Settings, model: GameModel[Any], scene: BoardScene[Any], panel: Panel
    ) -> None:
        super().__init__()
        self.settings = settings
        self.model = model
        self.panel = panel
        self.view = BoardView(scene)
        self.notice = Notice()
        self._end_dialog: QDialog | None = None
        model.setParent(self)
        self.setFocusProxy(self.view)

        self.pause_action = widgets.action(self, self.tr("&Pause"), model.toggle_pause, ["P"])
        self.play_actions: list[QAction] = [self.pause_action]
        self.view_actions: list[QAction] = list(self.view.zoom_actions)
        self._zoom_row = widgets.tool_row(self.view.zoom_actions, captions=False)
        self._zoom_row.hide()

        side = QWidget()
        side.setFixedWidth(max(PANEL_WIDTH, 32 * self.fontMetrics().averageCharWidth()))
        self._side = widgets.column(side)
        self._side.addWidget(panel)
        self._side.addWidget(self.notice)
        self._side.addStretch()
        self._side.addWidget(self._zoom_row)
        layout = widgets.row(self, spacing=16)
        layout.addWidget(self.view, stretch=1)
        layout.addWidget(side)

        self.view.large_changed.connect(self._zoom_row.setVisible)
        self.view.touched.connect(model.wake)
        model.moved.connect(self.notice.hide)
        model.started.connect(self.notice.hide)
        model.paused_changed.connect(self.notice.hide)
        model.holds_changed.connect(self._follow_model)
        panel.concluded.connect(self._conclude)
        settings.changed.connect(self._follow_settings)

    def new_game(self) -> None:
        self.model.start(self._create_game(None))

    def first_game(self, seed: int | None) -> None:
        """Open a board that the player has not asked for, so its clock waits for them."""
        self.model.start(self._create_game(seed), wait=True)

    @abstractmethod
    def _create_game(self, seed: int | None) -> Game[Any, Any, Any]:
        """A new game, as the settings describe it."""

    @abstractmethod
    def _follow_settings(self, changed: set[object]) -> None:
        """React to the settings that have a new value."""

    def _change_board(self) -> None:
        """Bring in a changed board, but never at the cost of a game in progress."""
        if self.model.in_progress:
            self.notice.tell(self.tr("The new board starts with your next game."))
        else:
            self.first_game(None)

    def _follow_model(self) -> None:
        paused = self.model.is_held(Hold.PAUSED)
        self.pause_action.setText(self.tr("&Resume") if paused else self.tr("&Pause"))
        self.pause_action.setIcon(widgets.icon("resume" if paused else "pause"))
        self.pause_action.setEnabled(not self.model.is_over)
        if not self.model.is_over:
            self._drop_end_dialog()

    def _conclude(self, headline: str, details: str) -> None:
        ending = self.settings[ENDING]
        if ending is Ending.NOTHING:
            return
        from ui.end_dialog import EndDialog

        dialog = EndDialog(self, headline, details, exits=ending is Ending.EXIT)
        dialog.new_game_requested.connect(self.new_game)
        dialog.exit_requested.connect(self.exit_requested)
        dialog.rejected.connect(self._drop_end_dialog)
        self._side.insertWidget(self._side.indexOf(self.notice), dialog)
        self._end_dialog = dialog
        dialog.show()
        dialog.setFocus()

    def _drop_end_dialog(self) -> None:
        if self._end_dialog is not None:
            self.view.setFocus()
            self._end_dialog.hide()
            self._end_dialog.deleteLater()
            self._end_dialog = None

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self.model.wake()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter and Escape answer the dialog even after a click has put the focus on the board.
        answers = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)
        if self._end_dialog is not None and event.key() in answers:
            self._end_dialog.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
