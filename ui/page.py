"""What the window can show: any page, and the kind that has a board with a column beside it."""

from abc import abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from boardgames import Record
from ui import widgets
from ui.board.model import GameModel
from ui.board.scene import BoardScene
from ui.board.view import BoardView
from ui.notice import Notice
from ui.panel import Panel
from ui.scroller import Scroller

if TYPE_CHECKING:
    from boardgames.formats.files import Content
    from ui.entry import GameEntry

PANEL_WIDTH = 250


class Page(QWidget):
    """All that the window knows of what it shows."""

    has_game = False  # Whether it has a `game_to_save`.
    is_history = is_practice = False
    title_changed = Signal()
    actions_changed = Signal()
    back_requested = Signal()
    visit_requested = Signal(object)  # A page to show over this one.
    play_on_requested = Signal(object, object)  # The game's entry, and the record so far.
    review_requested = Signal(object, object)  # The game's entry, and the record.

    def __init__(self) -> None:
        super().__init__()
        self.play_actions: list[QAction] = []
        self.view_actions: list[QAction] = []
        self.notice = Notice()

    @abstractmethod
    def title(self) -> str:
        """The window's title while the page is shown."""

    def game_to_save(self) -> "Content":
        """The game that the page shows, if it `has_game`."""
        raise NotImplementedError

    def set_away(self, away: bool) -> None:
        """The player cannot use the page: another is shown, or a dialog, or nothing at all."""


class Board(NamedTuple):
    """The three parts that show a game, connected to each other."""

    model: GameModel[Any]
    scene: BoardScene[Any]
    panel: Panel


class BoardPage(Page):
    """A board as large as it can be. Beside it, `side` holds the panel and then the notice."""

    def __init__(self, entry: "GameEntry") -> None:
        super().__init__()
        self.entry, board = entry, entry.create_board()
        self.model, self.panel = board.model, board.panel
        self.model.setParent(self)
        self.view = BoardView(board.scene)
        self.view.setParent(self)  # First, as Tab enters the page here.
        self.view_actions += self.view.zoom_actions
        self.setFocusProxy(self.view)
        board.scene.warned.connect(self.notice.warn_while)

        zoom_row = widgets.tool_row(self.view.zoom_actions, captions=False)
        zoom_row.hide()
        self.view.large_changed.connect(zoom_row.setVisible)
        column = QWidget()
        self.scroller = Scroller(self, column)
        self.scroller.setFixedWidth(max(PANEL_WIDTH, 32 * self.fontMetrics().averageCharWidth()))
        self.notice.told.connect(self._reveal_notice)
        self.side = widgets.column()
        self.side.addWidget(self.panel)
        self.side.addWidget(self.notice)
        whole = widgets.column(column)
        whole.addLayout(self.side)
        whole.addStretch()
        whole.addWidget(zoom_row)

        self.stage = widgets.column()
        self.stage.addWidget(self.view, stretch=1)
        layout = widgets.row(self, spacing=16)
        layout.addLayout(self.stage, stretch=1)
        layout.addWidget(self.scroller)

    def make_analysis_action(self, record: Callable[[], Record[Any, Any]]) -> QAction:
        """An action that opens the game's analysis at a record's end. Hidden if it has none."""

        def visit() -> None:
            self.visit_requested.emit(self.entry.create_analysis(record()))

        action = widgets.action(self, self.tr("Anal&yse"), visit, ["Ctrl+E"], "analyse")
        action.setVisible(self.entry.can_analyse)
        return action

    def make_review_action(self, record: Callable[[], Record[Any, Any]]) -> QAction:
        def review() -> None:
            self.review_requested.emit(self.entry, record())

        return widgets.action(self, self.entry.review_name(), review, ["R"], "review")

    def _reveal_notice(self) -> None:
        self.scroller.reveal(self.notice)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.scroller.turn_page(event.key()):
            super().keyPressEvent(event)
