"""Minesweeper as a table model."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, cast

from PySide6.QtCore import QObject, Signal

from boardgames.core.events import Hold
from boardgames.core.grid import Point, Size
from boardgames.core.session import Session
from boardgames.core.trace import Trace
from boardgames.formats.saved import SavedGame
from boardgames.minesweeper import (
    Face,
    Minesweeper,
    Move,
    Outcome,
    Position,
    Reveal,
    Revealed,
    Setup,
)
from boardgames.minesweeper.mouse.counters import Effort
from boardgames.minesweeper.mouse.gestures import Button
from boardgames.minesweeper.mouse.hand import Hand, MouseOptions, Spot, middle_of
from boardgames.minesweeper.setup import SIDES
from ui.board.model import DISPLAY_ROLE, MARK_ROLE, USER_ROLE, GameModel, Index
from ui.minesweeper.marks import Mark
from ui.widgets.overriding import override

FACE_ROLE = USER_ROLE
CHANCE_ROLE = MARK_ROLE + 1  # That of a mine, for the cells whose odds are shown.


class Clearance(NamedTuple):
    """How far a game has come."""

    safe: int
    cleared: int
    no_guess: bool


class RecordedHand(NamedTuple):
    """The hand in a replay, after so many `events` of its trace."""

    trace: Trace
    events: int
    pressed: set[Point]
    shows_path: bool


class MinesweeperModel(GameModel[Minesweeper]):
    """Its roles tell only what the player may see, which while the clock stands is nothing."""

    shows_game_clock = is_race = True

    position_set = Signal(object)  # A `Clearance`, when a game is put on the board.
    cell_revealed = Signal(object)  # A `Revealed`, for each cell that opens.
    opened = Signal(object, object)  # The move, and all its `Revealed` cells at once.
    mines_left_changed = Signal(int)
    layout_needed = Signal(int, int)  # The first click on a no-guess board, which takes a search.
    flagging_changed = Signal(bool)
    hand_shown = Signal(object)  # A `RecordedHand`.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, Minesweeper())
        self._hand = Hand(self._game, self._now, MouseOptions())
        self._chances: Mapping[Point, float] = {}
        self._still: Position | None = None  # Shown in place of the game.
        self.veil_changed.connect(self._follow_veil)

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
        return self._still or self._game.position

    @property
    def effort(self) -> Effort:
        """The time, the clicks and the path of the game that is being played."""
        return Effort(self.session.clocks.ms, self._hand.clicks, self._hand.path)

    @property
    def annotated_cells(self) -> set[Point]:
        """The cells that have a mark or a chance."""
        return {*self._marks, *self._chances}

    @property
    def marks(self) -> Mapping[Point, Mark]:
        """The marks of an explanation, by cell."""
        return cast("Mapping[Point, Mark]", self._marks)

    @override
    def data(self, index: Index, role: int = DISPLAY_ROLE) -> object:
        if not index.isValid():
            return None
        x, y = index.column(), index.row()
        if role in (FACE_ROLE, DISPLAY_ROLE):
            face = self._face(x, y)
            return face if role == FACE_ROLE else face.value
        if self.is_veiled:
            return None
        if role == MARK_ROLE:
            return self._marks.get((x, y))
        return self._chances.get((x, y)) if role == CHANCE_ROLE else None

    def show_position(self, position: Position) -> None:
        """Show a position in place of a game. It has no mines, so a move is only `attempted`."""
        before, self._still = self._still, position
        if before is None or before.size != position.size:
            width, height = (max(side, SIDES[0]) for side in position.size)
            self.start(Session(Minesweeper(width, height, mines=1), holds=[Hold.ATTEMPTING]))
            return
        for y, (old, new) in enumerate(zip(before.rows, position.rows, strict=True)):
            if old != new:
                self._cells_changed([(0, y), (len(new) - 1, y)])

    def show_chances(self, chances: Mapping[Point, float]) -> None:
        """Give some hidden cells their chance of a mine, and take it off all others."""
        changed = {*self._chances, *chances}
        self._chances = chances
        self._cells_changed(changed, [CHANCE_ROLE])

    def note_opened(self, content: object) -> None:
        """A copy of the game in progress shows it while its clock stands, which is help."""
        if not (self.session.in_progress and self._game.is_timed):
            return
        if isinstance(content, SavedGame):
            is_copy = getattr(content.record.setup, "layout", None) == self.setup.layout
        else:
            is_copy = isinstance(content, Position) and self._game.has_shown(content)
        if is_copy:
            self.session.note_help()

    def set_mouse_options(self, options: MouseOptions) -> None:
        """Say what the buttons do from now on."""
        self._hand.options = options
        self.flagging_changed.emit(options.flagging)

    def point(self, spot: Spot) -> None:
        """The pointer has moved."""
        if self.accepts_moves and not (self.is_veiled or self.session.is_held(Hold.WAITING)):
            self._hand.point(spot)

    def press(self, button: Button, spot: Spot) -> None:
        """A button of the mouse went down."""
        if self.accepts_moves:
            self._offer(self._hand.press(button, spot))

    def release(self, button: Button, spot: Spot) -> None:
        """A button of the mouse came up."""
        if self.accepts_moves:
            self._offer(self._hand.release(button, spot))

    def cancel_click(self) -> None:
        """Forget the buttons that are down."""
        if not self.is_over:
            self._hand.cancel()

    def pressed_cells(self, cell: Point) -> Collection[Point] | None:
        """The cells to show pushed in while the pointer is here. `None` if no click is begun."""
        return self._hand.pressed_cells(cell)

    def open(self, spot: Spot) -> None:
        """Reveal a hidden cell, or chord an open one."""
        if self.accepts_moves:
            self._offer(self._hand.open(spot))

    def mark(self, spot: Spot) -> None:
        """Give a hidden cell its next mark."""
        if self.accepts_moves:
            self._offer(self._hand.mark(spot))

    def open_first(self, x: int, y: int, layout: frozenset[Point]) -> None:
        """Answer `layout_needed`."""
        if self.accepts_moves and not self._game.cell(x, y).is_flagged:
            self._game.lay_mines(layout)
            self.open(middle_of((x, y)))

    def open_despite_flag(self, x: int, y: int) -> None:
        """Reveal a cell that a hint has shown to be safe, taking off a wrong flag first."""
        if self._game.cell(x, y).is_flagged:
            self._offer(self._hand.clear_flag((x, y)))
        self.open(middle_of((x, y)))

    def _now(self) -> int:
        return self.session.game_clock.ms

    def _face(self, x: int, y: int) -> Face:
        if self._still is not None:
            return Face(self._still.face((x, y)).replace("H", Face.HIDDEN))
        return Face.HIDDEN if self.is_veiled else self._game.face(x, y)

    def _offer(self, move: Move | None) -> None:
        if move is None:
            return
        if isinstance(move, Reveal) and self._game.awaits_layout:
            self.layout_needed.emit(move.x, move.y)
        else:
            self.session.clicks = sum(self._hand.clicks)
            self.session.offer(move, is_timed=True)

    def _follow_veil(self) -> None:
        self.cancel_click()
        self._all_cells_changed()

    def _read_game(self) -> None:
        session = self.session
        self._hand = Hand(self._game, self._now, self._hand.options)
        if not (self.is_watched or session.is_held(Hold.ATTEMPTING)):
            self._hand.carry_on(session.trace)
            session.trace = self._hand.trace
        self._chances = {}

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
