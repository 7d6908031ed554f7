"""Gives the window the size that suits its board."""

from math import ceil

from PySide6.QtCore import QObject, QPoint, QSize
from PySide6.QtWidgets import QWidget

from ui import widgets
from ui.board.view import BoardView
from ui.board.zoom import SPARE, TOO_SMALL
from ui.settings.general import WINDOW_SIZE

# Shares of the view's height that a board fills.
WELL_FILLED = 0.8
BARELY_FILLED = 0.65
LARGEST_SIDE = 48  # A window is not widened for cells larger than this.
TALL_LINES = 40  # Of text, in a column that needs much room.


class WindowFit(QObject):
    """Resizes the window whenever the board, or the fixed size of its cells, changes.

    With a fixed size the window closes round the board. Otherwise it is only widened, for a wide
    board that would leave much of it empty, and goes back for the next board unless the player has
    resized it since. A maximised window is left alone.
    """

    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self._view = view
        self._is_due = self._is_first = True
        self._is_tall = False
        self._before: QSize | None = None  # The window's size before it was last fitted.
        self._after: QSize | None = None
        view.reshaped.connect(self._ask)
        view.shown.connect(self._fit)

    def fix_side(self, side: int | None, *, is_tall: bool) -> None:
        """Give the cells a fixed side, or with `None` let them follow the window.

        With a fixed side, the window leaves room for a column beside the board that `is_tall`.
        """
        is_tall = is_tall and side is not None
        if (side, is_tall) != (self._view.fixed_side, self._is_tall):
            self._is_tall = is_tall
            self._view.fix_side(side)
            self._ask()

    def _ask(self) -> None:
        self._is_due = True
        if self._view.isVisible():
            self._fit()

    def _fit(self) -> None:
        view, window = self._view, self._view.window()
        # At the launch, a size that the player has left the window in is theirs.
        is_chosen = self._is_first and window.size() != _default_size(window)
        is_due, self._is_due, self._is_first = self._is_due, False, False
        is_due = is_due or view.fixed_side is not None  # Another page may have had its turn.
        if not is_due or window.isMaximized() or window.isFullScreen():
            return
        around = window.size() - view.maximumViewportSize() + QSize(SPARE, SPARE)
        largest = widgets.room_on_screen(window)
        own_size = self._before if self._before and window.size() == self._after else window.size()
        if view.fixed_side is not None:
            column = TALL_LINES * view.fontMetrics().height() if self._is_tall else 0
            room = self._board_at(view.fixed_side).expandedTo(QSize(0, column))
        elif is_chosen:
            return
        else:
            room = self._widened(own_size - around, largest - around)
        wanted = (room + around).boundedTo(largest).expandedTo(window.minimumSize())
        self._before, self._after = own_size, wanted
        if wanted != window.size():
            window.resize(wanted)
            self._keep_on_screen()

    def _board_at(self, side: float) -> QSize:
        board = self._view.sceneRect()
        return QSize(ceil(board.width() * side), ceil(board.height() * side))

    def _widened(self, room: QSize, largest: QSize) -> QSize:
        """The room for a fitted board. Where the screen is too narrow, it gets lower instead."""
        board = self._view.sceneRect()
        side = min(room.width() / board.width(), room.height() / board.height())
        if side >= LARGEST_SIDE or side * board.height() >= WELL_FILLED * room.height():
            return room
        side = min(largest.width() // board.width(), room.height() // board.height(), LARGEST_SIDE)
        if side < TOO_SMALL:
            return room
        wanted = self._board_at(side)
        is_filled = wanted.height() >= BARELY_FILLED * room.height()
        return QSize(wanted.width(), room.height() if is_filled else wanted.height())

    def _keep_on_screen(self) -> None:
        window = self._view.window()
        frame, screen = window.frameGeometry(), window.screen().availableGeometry()
        excess = frame.bottomRight() - screen.bottomRight()
        shift = QPoint(max(excess.x(), 0), max(excess.y(), 0))
        if not shift.isNull():
            window.move(window.pos() - shift)


def _default_size(window: QWidget) -> QSize:
    return QSize(*WINDOW_SIZE.default).boundedTo(widgets.room_on_screen(window))
