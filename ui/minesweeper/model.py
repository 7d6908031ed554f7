"""Minesweeper as a table model."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from boardgames.core.events import Hold
from boardgames.core.grid import Point, Size
from boardgames.core.session import Session
from boardgames.minesweeper import (
    Face,
    Flag,
    Minesweeper,
    Move,
    Outcome,
    Position,
    Reveal,
    Revealed,
    Setup,
)
from boardgames.minesweeper.gestures import Button, GestureReader
from ui.board.model import DISPLAY_ROLE, MARK_ROLE, USER_ROLE, GameModel, Index
from ui.widgets.overriding import override

FACE_ROLE = USER_ROLE
CHANCE_ROLE = MARK_ROLE + 1  # That of a mine, while the odds are shown.
Chances = list[list[float | None]]


class Clearance(NamedTuple):
    """How far a game has come."""

    safe: int
    cleared: int
    no_guess: bool


class MinesweeperModel(GameModel[Minesweeper]):
    """Its roles tell only what the player may see, which during a pause is nothing."""

    shows_game_clock = True

    position_set = Signal(object)  # A `Clearance`, when a game is put on the board.
    cell_revealed = Signal(object)  # A `Revealed`, for each cell that opens.
    opened = Signal(object, object)  # The move, and all its `Revealed` cells at once.
    mines_left_changed = Signal(int)
    layout_needed = Signal(int, int)  # The first click on a no-guess board, which takes a search.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, Minesweeper())
        self._gestures = GestureReader(self._game, classic=False, question_marks=False)
        self._chances: Chances | None = None
        self._still: Position | None = None  # Shown in place of the game.
        self.paused_changed.connect(self._follow_pause)

    @property
    def size(self) -> Size:
        """The width and height of the game's board, or of the position on show."""
        return self._game.size if self._still is None else self._still.size

    @property
    def setup(self) -> Setup:
        """The board, with its mines once they are laid."""
        return self._game.setup

    @property
    def position(self) -> Position:
        """What the player sees, for the solver."""
        return self._game.position

    @property
    def is_annotated(self) -> bool:
        """Whether any cell has a mark or a chance."""
        return bool(self._marks or self._chances)

    @override
    def data(self, index: Index, role: int = DISPLAY_ROLE) -> object:
        if not index.isValid():
            return None
        x, y = index.column(), index.row()
        if role in (FACE_ROLE, DISPLAY_ROLE):
            face = self._face(x, y)
            return face if role == FACE_ROLE else face.value
        if self.is_paused:
            return None
        if role == MARK_ROLE:
            return self._marks.get((x, y))
        return self._chances[y][x] if role == CHANCE_ROLE and self._chances else None

    def show_position(self, position: Position) -> None:
        """Show a position from a file, for good. It has no mines to find, so it takes no move."""
        self._still = position
        self.start(Session(Minesweeper(), holds=[Hold.WATCHING]))

    def show_chances(self, chances: Chances | None) -> None:
        """Give each hidden cell its chance of a mine, row by row, or with `None` take them off."""
        if chances or self._chances:
            self._chances = chances
            self._all_cells_changed()

    def allow_question_marks(self, allowed: bool) -> None:
        """Whether marking a flagged cell sets a question mark, or only clears the flag."""
        self._gestures.question_marks = allowed

    def press(self, button: Button, cell: Point | None) -> None:
        """A button of the mouse went down over a cell, or off the board."""
        self._offer(self._gestures.press(button, cell))

    def release(self, button: Button, cell: Point | None) -> None:
        """A button of the mouse came up."""
        self._offer(self._gestures.release(button, cell))

    def cancel_click(self) -> None:
        """Forget the buttons that are down."""
        self._gestures.cancel()

    def pressed_cells(self, cell: Point) -> set[Point] | None:
        """The cells to show pushed in while the pointer is here. `None` if no click is begun."""
        return self._gestures.pressed_cells(cell)

    def open(self, x: int, y: int) -> None:
        """Reveal a hidden cell, or chord an open one."""
        self._offer(self._gestures.open((x, y)))

    def mark(self, x: int, y: int) -> None:
        """Give a hidden cell its next mark."""
        self._offer(self._gestures.mark((x, y)))

    def open_first(self, x: int, y: int, layout: frozenset[Point]) -> None:
        """Answer `layout_needed`."""
        if self.accepts_moves and not self._game.cell(x, y).is_flagged:
            self._game.lay_mines(layout)
            self.open(x, y)

    def open_despite_flag(self, x: int, y: int) -> None:
        """Reveal a cell that a hint has shown to be safe, taking off a wrong flag first."""
        if self._game.cell(x, y).is_flagged:
            self._offer(Flag(x, y))
        self.open(x, y)

    def _face(self, x: int, y: int) -> Face:
        if self._still is not None:
            return Face(self._still.face((x, y)).replace("H", Face.HIDDEN))
        return Face.HIDDEN if self.is_paused else self._game.face(x, y)

    def _offer(self, move: Move | None) -> None:
        if move is None or not self.accepts_moves:
            return
        lacks_layout = self.setup.no_guess is not None and self.setup.layout is None
        opens = isinstance(move, Reveal) and not self._game.cell(move.x, move.y).is_flagged
        if lacks_layout and opens:
            self.layout_needed.emit(move.x, move.y)
        else:
            self.session.offer(move)

    def _follow_pause(self) -> None:
        self.cancel_click()
        self._all_cells_changed()

    def _read_game(self) -> None:
        marks = self._gestures.question_marks
        self._gestures = GestureReader(self._game, classic=False, question_marks=marks)
        self._chances = None

    def _show_move(self, move: Move, change: tuple[Revealed, ...]) -> None:
        if self.is_over:
            self._all_cells_changed()
        else:
            self._cells_changed([(move.x, move.y), *((cell.x, cell.y) for cell in change)])
        self.opened.emit(move, change)
        tell_revealed = self.cell_revealed.emit  # Looked up once, as a flood may have 65,000.
        for cell in change:
            tell_revealed(cell)
        self.mines_left_changed.emit(self._game.mines_left)

    def _tell_position(self) -> None:
        game = self._game
        cleared = game.size.area - game.hidden
        if game.outcome is Outcome.LOST:
            cleared -= sum(game.cell(*mine).is_revealed for mine in game.setup.layout or ())
        safe = game.size.area - game.setup.mines
        self.position_set.emit(Clearance(safe, cleared, bool(game.setup.no_guess)))
        self.mines_left_changed.emit(game.mines_left)
