"""Turns mouse events into moves and counts the clicks, for live play and for replay files alike."""

from copy import copy
from enum import Enum, auto
from typing import NamedTuple, Self

from boardgames.core.grid import Point
from boardgames.core.trace import Action
from boardgames.minesweeper.cell import Face
from boardgames.minesweeper.game import Minesweeper
from boardgames.minesweeper.moves import Chord, Flag, Move, Reveal, next_mark


class Button(Enum):
    """A button of the mouse."""

    LEFT = auto()
    RIGHT = auto()
    MIDDLE = auto()


PRESSES = {
    Action.LEFT_DOWN: Button.LEFT,
    Action.SHIFT_DOWN: Button.LEFT,
    Action.RIGHT_DOWN: Button.RIGHT,
    Action.MIDDLE_DOWN: Button.MIDDLE,
}
RELEASES = {
    Action.LEFT_UP: Button.LEFT,
    Action.RIGHT_UP: Button.RIGHT,
    Action.MIDDLE_UP: Button.MIDDLE,
}
TURNS = {
    Action.LEFT_TURN: Button.LEFT,
    Action.RIGHT_TURN: Button.RIGHT,
    Action.MIDDLE_TURN: Button.MIDDLE,
}


class Clicks(NamedTuple):
    """The clicks of each kind, wasted ones too. A `double` one is a chord, however it was made."""

    left: int = 0
    right: int = 0
    double: int = 0


class GestureReader:
    """Follows the buttons over one game, as the classic programs do.

    The right button marks a cell as it goes down. The left one reveals a cell as it comes up, and
    the middle one chords. With left and right both down, the first to come up chords, and the other
    then does nothing. A cell of `None` is off the board, where letting go cancels.

    Clicks are counted as in ms_toollib. One that is cancelled counts unless it is a chord, and a
    right press on an open cell counts unless it turns into a chord. While the board is still as it
    began, nothing counts.

    The reader only looks at the game. Its caller times each move, and plays it.
    """

    def __init__(self, game: Minesweeper, *, question_marks: bool) -> None:
        self.question_marks = question_marks  # Whether a second right click sets one.
        self._game = game
        self._left = self._right = self._double = 0
        self._held: set[Button] = set()
        self._pending: type[Move] | None = None  # What the next release will do.
        self._is_right_idle = False  # The right button went down, and marked nothing.

    @property
    def clicks(self) -> Clicks:
        """The clicks so far."""
        return Clicks(self._left, self._right, self._double)

    @property
    def aim(self) -> type[Move] | None:
        """`Reveal` or `Chord` while the buttons that are down have begun one."""
        if self.is_held(Button.MIDDLE):
            return Chord
        return None if self._pending is Flag else self._pending

    @property
    def is_chording_by_left(self) -> bool:
        """Whether the left button will chord as it comes up, though the right one is not down."""
        return self._pending is Chord and not self.is_held(Button.RIGHT)

    def for_game(self, game: Minesweeper) -> Self:
        """A reader that takes over from this one, on another game in the same position."""
        successor = copy(self)
        successor._game = game
        return successor

    def is_held(self, button: Button) -> bool:
        """Whether the button is down."""
        return button in self._held

    def releases(self) -> list[Action]:
        """The events that let go of every button that is down."""
        return [action for action, button in RELEASES.items() if self.is_held(button)]

    def read(self, action: Action, cell: Point | None) -> Move | None:
        """Take an event over a cell, and return the move that it makes, if any."""
        if action not in RELEASES and self._is_board_untouched():
            self._left = self._right = self._double = 0
            self._is_right_idle = False
        if action in PRESSES:
            return self._press(PRESSES[action], cell, chords=action is Action.SHIFT_DOWN)
        if action in RELEASES:
            return self._release(RELEASES[action], cell)
        if action in TURNS:
            button = TURNS[action]
            return (self._release if self.is_held(button) else self._press)(button, cell)
        if action is Action.SECOND_DOWN:
            return self._press(Button.RIGHT if self.is_held(Button.LEFT) else Button.LEFT, cell)
        if action is Action.EARLY_FLAG and cell is not None:
            self._right += 1
            return Flag(*cell)
        if action is Action.SWITCH_MARKS:
            self.question_marks = not self.question_marks
        return None

    def _press(self, button: Button, cell: Point | None, *, chords: bool = False) -> Move | None:
        self._held.add(button)
        if button is Button.MIDDLE:
            return None
        if chords or self._held >= {Button.LEFT, Button.RIGHT}:
            self._pending = Chord
        elif button is Button.LEFT:
            self._pending = Reveal
        else:
            return self._mark(cell)
        return None

    def _mark(self, cell: Point | None) -> Move | None:
        self._right += 1
        self._is_right_idle = not self._is_hidden(cell)
        self._pending = Flag if self._is_right_idle else None
        if cell is None or self._is_right_idle:
            return None
        return next_mark(self._game.cell(*cell), questions=self.question_marks)(*cell)

    def _release(self, button: Button, cell: Point | None) -> Move | None:
        self._held.discard(button)
        move = Chord if button is Button.MIDDLE else self._finish_click(button, cell)
        if move is Reveal:
            self._left += 1
        if move is None or cell is None:
            return None
        if move is Chord:
            self._double += 1
        return move(*cell)

    def _finish_click(self, button: Button, cell: Point | None) -> type[Move] | None:
        pending, self._pending = self._pending, None
        was_right_idle, self._is_right_idle = self._is_right_idle, False
        # The buttons decide here, and not the presses, since a recording may lack a press.
        if self.is_held(Button.RIGHT if button is Button.LEFT else Button.LEFT):
            self._right -= was_right_idle
            return Chord
        if button is Button.LEFT:
            return pending
        # A right click on an open cell is kept as a move, as it is a wasted one.
        return Flag if pending is Flag and not self._is_hidden(cell) else None

    def _is_board_untouched(self) -> bool:
        game = self._game
        return not game.is_timed and game.mines_left == game.setup.mines

    def _is_hidden(self, cell: Point | None) -> bool:
        return cell is not None and not self._game.cell(*cell).is_revealed


def pressed_cells(game: Minesweeper, aim: type[Move], cell: Point) -> set[Point]:
    """The cells to show pushed in while a reveal or a chord is aimed at this one."""
    cells = [cell, *game.size.neighbours(*cell)] if aim is Chord else [cell]
    return {near for near in cells if game.face(*near) in (Face.HIDDEN, Face.QUESTION)}
