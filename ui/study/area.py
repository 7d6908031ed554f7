"""The board and the column that the replay, the review, the analysis and the exercises share."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QResizeEvent

from ui import widgets
from ui.board.area import BoardArea
from ui.board.model import ModelT
from ui.board.page import Page
from ui.board.panel import Heading
from ui.board.parts import BoardParts
from ui.widgets.overriding import override

SIDE_SHARE = 0.22  # Of the page's width.
MOST_WIDENING = 1.5


class StudyArea(BoardArea[ModelT]):
    """A board to look at or to try moves on, under the page's name in place of the game's state."""

    side_resized = Signal()

    def __init__(self, page: Page, parts: BoardParts[ModelT], game_title: str, name: str) -> None:
        super().__init__(page, parts)
        self._page = page
        self._least_side = self.scroller.minimumWidth()
        self._heading = Heading()
        self._heading.headline.setWordWrap(True)
        self._game_title = game_title
        self.panel.heading.hide()  # It speaks to a player.
        self.side.insertWidget(0, self._heading)
        self.set_name(name)

    def set_name(self, name: str) -> None:
        """Say what the page is, above the column and in the window's title."""
        self._heading.headline.setText(name)
        self._page.setWindowTitle(self.tr("{0}: {1}").format(self._game_title, name))

    def set_subline(self, text: str, *, is_muted: bool = True) -> None:
        """Show a line below the page's name, such as which move the board shows."""
        widgets.set_state(self._heading.subline, "plain", not is_muted)
        self._heading.subline.setText(text)

    def make_close_action(self) -> QAction:
        """An action that goes back to the page from which this one was opened."""
        go_back = self._page.back_requested.emit
        return widgets.action(self, self.tr("&Close"), go_back, ["Esc"], "close")

    def add_tools(self, actions: Iterable[QAction]) -> None:
        """Add one row of buttons to the column, for those of the actions that the game has."""
        if offered := [action for action in actions if action.isVisible()]:
            self.side.addWidget(widgets.tool_row(offered))

    @override
    def resizeEvent(self, _event: QResizeEvent) -> None:
        # There is much to read here, so a wide window gives the column more room.
        widest = round(self._least_side * MOST_WIDENING)
        wanted = min(round(self.width() * SIDE_SHARE), widest)
        self.scroller.setFixedWidth(max(self._least_side, wanted))
        self.side_resized.emit()
