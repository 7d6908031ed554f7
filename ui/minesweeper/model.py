"""Minesweeper as a table model."""

from typing import NamedTuple

from PySide6.QtCore import Signal

from boardgames.core.grid import Point
from boardgames.minesweeper import (
    Chord,
    Face,
    Flag,
    Minesweeper,
    Move,
    Outcome,
    Position,
    Reveal,
    Setup,
)
from boardgames.minesweeper.moves import next_mark
from ui.board.model import DISPLAY_ROLE, MARK_ROLE, USER_ROLE, GameModel, Hold, Index
from ui.minesweeper.marks import Mark

FACE_ROLE = USER_ROLE
CHANCE_ROLE = MARK_ROLE + 1  # That of a mine, while the overlay is on.
Chances = list[list[float | None]]


class Clearance(NamedTuple):
    """How far a game has come."""

    safe: int
    cleared: int
    no_guess: bool


class Result(NamedTuple):
    """How a game ended, and after how long."""

    outcome: Outcome
    ms: int


class MinesweeperModel(GameModel[Minesweeper]):
    """Its roles tell only what the player may see, which during a pause is nothing."""

    position_set = Signal(object)  # A `Clearance`, when a game is put on the board.
    cell_revealed = Signal(object)  # A `Revealed`, for each cell that opens.
    opened = Signal(object, object)  # The move, and all its `Revealed` cells at once.
    mines_left_changed = Signal(int)
    layout_needed = Signal(int, int)  # The first click on a no-guess board, which takes a search.

    def __init__(self) -> None:
        super().__init__(Minesweeper(), ticking=True)
        self.question_marks = False
        self._chances: Chances | None = None
        self.paused_changed.connect(self._name_all_changed)

    @property
    def setup(self) -> Setup:
        return self._game.setup

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def is_annotated(self) -> bool:
        """Whether any cell has a mark or a chance."""
        return bool(self._marks or self._chances)

    @property
    def has_begun(self) -> bool:
        """Whether a cell is open, which starts the timer."""
        return self._game.hidden < self.size.area

    @property
    def can_undo(self) -> bool:
        """Only a fatal click can be taken back."""
        return self._game.outcome is Outcome.LOST

    def data(self, index: Index, role: int = DISPLAY_ROLE) -> Face | Mark | str | float | None:
        if not index.isValid():
            return None
        x, y, paused = index.column(), index.row(), Hold.PAUSED in self._holds
        if role in (FACE_ROLE, DISPLAY_ROLE):
            face = Face.HIDDEN if paused else self._game.face(x, y)
            return face if role == FACE_ROLE else face.value
        if role == MARK_ROLE and not paused:
            return self._marks.get((x, y))
        return self._chances[y][x] if role == CHANCE_ROLE and self._chances and not paused else None

    def show_chances(self, chances: Chances | None) -> None:
        if chances or self._chances:
            self._chances = chances
            self._name_all_changed()

    def open(self, x: int, y: int) -> None:
        """Reveal a hidden cell, or chord an open one."""
        cell, setup = self._game.cell(x, y), self.setup
        if setup.no_guess and setup.layout is None and not cell.is_flagged:
            if self.accepts_moves:
                self.layout_needed.emit(x, y)
        else:
            self._play_for_player((Chord if cell.is_revealed else Reveal)(x, y, self.clock.ms))

    def open_first(self, x: int, y: int, layout: frozenset[Point]) -> None:
        """Answer `layout_needed`."""
        if self.accepts_moves and not self._game.cell(x, y).is_flagged:
            self._game.lay_mines(layout)
            self.open(x, y)

    def open_despite_flag(self, x: int, y: int) -> None:
        if self._game.cell(x, y).is_flagged:
            self._play_for_player(Flag(x, y, self.clock.ms))
        self.open(x, y)

    def chord(self, x: int, y: int) -> None:
        self._play_for_player(Chord(x, y, self.clock.ms))

    def mark(self, x: int, y: int) -> None:
        cell = self._game.cell(x, y)
        if not cell.is_revealed:  # There, the right button only begins a chord with both.
            mark = next_mark(cell, questions=self.question_marks)
            self._play_for_player(mark(x, y, self.clock.ms))

    def would_open(self, x: int, y: int, *, chord: bool) -> set[Point]:
        """The cells to show pressed while a button is held over this one."""
        around = chord or self._game.cell(x, y).is_revealed
        points = [(x, y), *(self.size.neighbours(x, y) if around else ())]
        return {it for it in points if self._game.face(*it) in (Face.HIDDEN, Face.QUESTION)}

    def play(self, move: Move) -> None:
        opened = self._game.play(move)
        self.recorded.emit(False)
        self.wake()
        if self.is_over:
            self._name_all_changed()
        else:
            self._name_changed([(move.x, move.y), *(cell[:2] for cell in opened)])
        self._settle()
        self.opened.emit(move, opened)
        self.moved.emit(move)
        tell = self.cell_revealed.emit
        for cell in opened:
            tell(cell)
        self.mines_left_changed.emit(self._game.mines_left)
        if self.is_over:
            self.finished.emit(Result(self._game.outcome, move.ms))

    def _read_game(self) -> None:
        self._chances = None

    def _tell_position(self) -> None:
        game, (width, height) = self._game, self.size
        cleared = width * height - game.hidden
        if game.outcome is Outcome.LOST:
            cleared -= sum(game.cell(*mine).is_revealed for mine in game.setup.layout or ())
        safe = width * height - game.setup.mines
        self.position_set.emit(Clearance(safe, cleared, bool(game.setup.no_guess)))
        self.mines_left_changed.emit(game.mines_left)

    def _run_clocks(self, running: bool) -> None:
        self.clock.set_running(running and self.has_begun)
