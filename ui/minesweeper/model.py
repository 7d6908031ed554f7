"""Minesweeper as a table model."""

from typing import NamedTuple

from PySide6.QtCore import Signal

from boardgames.grid import Point
from boardgames.minesweeper import Chord, Face, Flag, Minesweeper, Move, Outcome, Question, Reveal
from ui.board.model import DISPLAY_ROLE, USER_ROLE, GameModel, Hold, Index

FACE_ROLE = USER_ROLE


class Position(NamedTuple):
    """How far a game has come."""

    safe: int
    cleared: int


class Result(NamedTuple):
    """How a game ended, and after how long."""

    outcome: Outcome
    ms: int


class MinesweeperModel(GameModel[Minesweeper]):
    """Its roles tell only what the player may see, which during a pause is nothing."""

    position_set = Signal(object)  # A `Position`, when a game is put on the board.
    cell_revealed = Signal(object)  # A `Revealed`, for each cell that opens.
    mines_left_changed = Signal(int)

    def __init__(self) -> None:
        super().__init__(Minesweeper(), ticking=True)
        self.question_marks = False
        self.paused_changed.connect(self._name_all_changed)

    @property
    def mines(self) -> int:
        return self._game.setup.mines

    @property
    def has_begun(self) -> bool:
        """Whether a cell is open, which starts the timer."""
        return self._game.hidden < self.size.area

    @property
    def can_undo(self) -> bool:
        """Only a fatal click can be taken back."""
        return self._game.outcome is Outcome.LOST

    def data(self, index: Index, role: int = DISPLAY_ROLE) -> Face | str | None:
        if role not in (FACE_ROLE, DISPLAY_ROLE) or not index.isValid():
            return None
        paused = Hold.PAUSED in self._holds
        face = Face.HIDDEN if paused else self._game.face(index.column(), index.row())
        return face if role == FACE_ROLE else face.value

    def open(self, x: int, y: int) -> None:
        """Reveal a hidden cell, or chord an open one."""
        kind = Chord if self._game.cell(x, y).is_revealed else Reveal
        self._play_for_player(kind(x, y, self.clock.ms))

    def chord(self, x: int, y: int) -> None:
        self._play_for_player(Chord(x, y, self.clock.ms))

    def mark(self, x: int, y: int) -> None:
        """Go to the cell's next mark: a flag, a question mark if those are on, then none."""
        cell = self._game.cell(x, y)
        question = cell.is_questioned or (cell.is_flagged and self.question_marks)
        if not cell.is_revealed:  # There, the right button only begins a chord with both.
            self._play_for_player((Question if question else Flag)(x, y, self.clock.ms))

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
        self.moved.emit(move)
        tell = self.cell_revealed.emit
        for cell in opened:
            tell(cell)
        self.mines_left_changed.emit(self._game.mines_left)
        if self.is_over:
            self.finished.emit(Result(self._game.outcome, move.ms))

    def _tell_position(self) -> None:
        game, (width, height) = self._game, self.size
        cleared = width * height - game.hidden
        if game.outcome is Outcome.LOST:
            cleared -= sum(game.cell(*mine).is_revealed for mine in game.setup.layout or ())
        self.position_set.emit(Position(width * height - game.setup.mines, cleared))
        self.mines_left_changed.emit(game.mines_left)

    def _run_clocks(self, running: bool) -> None:
        self.clock.set_running(running and self.has_begun)
