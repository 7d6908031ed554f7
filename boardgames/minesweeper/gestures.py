"""Turns what the mouse's buttons do into moves, for live play and for replay files alike."""

from enum import Enum, auto

from boardgames.core.grid import Point
from boardgames.minesweeper.cell import Face
from boardgames.minesweeper.game import Minesweeper
from boardgames.minesweeper.moves import Chord, Flag, Move, Reveal, next_mark


class Button(Enum):
    """A button of the mouse."""

    LEFT = auto()
    RIGHT = auto()
    MIDDLE = auto()


class GestureReader:
    """Follows the buttons over one game, and says which move each press or release makes.

    The right button marks a cell as it goes down. The left one reveals a cell as it comes up, and
    the middle one chords. With left and right both down, the first to come up chords, and the other
    then does nothing. A cell of `None` is off the board, where letting go cancels.

    The `classic` programs, whose replays we read, differ from ours in three ways. A left click on a
    number does not chord. A right click on an open cell is recorded, as a wasted flag. And the
    middle button chords whenever it comes up, whatever the others are doing.

    The reader only looks at the game. Its caller times each move, and plays it.
    """

    def __init__(self, game: Minesweeper, *, classic: bool, question_marks: bool) -> None:
        self.question_marks = question_marks  # Whether a second right click sets one.
        self._game = game
        self._is_classic = classic
        self._held: set[Button] = set()
        self._pending: type[Move] | None = None  # What the next release will do.

    def is_held(self, button: Button) -> bool:
        """Whether the button is down."""
        return button in self._held

    def press(self, button: Button, cell: Point | None, *, chords: bool = False) -> Move | None:
        """A button went down. With `chords`, the left one stands for both, as with Shift."""
        self._held.add(button)
        if button is Button.MIDDLE:
            if not self._is_classic:
                self._pending = Chord
        elif chords or self._held >= {Button.LEFT, Button.RIGHT}:
            self._pending = Chord
        elif button is Button.LEFT:
            self._pending = Reveal
        else:
            mark = self.mark(cell)
            if self._is_classic:
                self._pending = Flag if mark is None else None
            return mark
        return None

    def release(self, button: Button, cell: Point | None) -> Move | None:
        """A button came up."""
        self._held.discard(button)
        move = self._classic_release(button, cell) if self._is_classic else self._take_pending()
        if move is None or cell is None:
            return None
        if move is Reveal and not self._is_classic:
            return self.open(cell)
        return move(*cell)

    def cancel(self) -> None:
        """Forget the buttons that are down, so that letting go of them does nothing."""
        self._held.clear()
        self._pending = None

    def open(self, cell: Point) -> Move:
        """The move of our left click, and of a key: reveal a hidden cell, or chord an open one."""
        return Reveal(*cell) if self._is_hidden(cell) else Chord(*cell)

    def mark(self, cell: Point | None) -> Move | None:
        """The move of a right click, and of a key: a hidden cell's next mark."""
        if cell is None or not self._is_hidden(cell):
            return None
        return next_mark(self._game.cell(*cell), questions=self.question_marks)(*cell)

    def pressed_cells(self, cell: Point) -> set[Point] | None:
        """The cells to show pushed in while the pointer is here. `None` if no click is begun."""
        if self._pending is None:
            return None
        cells = [cell]
        if self._pending is Chord or not self._is_hidden(cell):
            cells += self._game.size.neighbours(*cell)
        return {near for near in cells if self._game.face(*near) in (Face.HIDDEN, Face.QUESTION)}

    def _take_pending(self) -> type[Move] | None:
        pending, self._pending = self._pending, None
        return pending

    def _classic_release(self, button: Button, cell: Point | None) -> type[Move] | None:
        if button is Button.MIDDLE:
            return Chord
        pending = self._take_pending()
        # The buttons decide here, and not the presses, since a recording may lack a press.
        if self.is_held(Button.RIGHT if button is Button.LEFT else Button.LEFT):
            return Chord
        if button is Button.LEFT:
            return pending
        return Flag if pending is Flag and not self._is_hidden(cell) else None

    def _is_hidden(self, cell: Point | None) -> bool:
        return cell is not None and not self._game.cell(*cell).is_revealed
