"""A player's mouse and keys during a game, as the events of a trace and the moves that they make.

Whatever the settings, the input is spelt in the classic programs' events and handed to the one
gesture reader. So the trace replays as the game went, here and in any program that reads EVF.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import StrEnum
from math import floor
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.core.trace import Action, MouseEvent, Trace
from boardgames.minesweeper.game import Minesweeper
from boardgames.minesweeper.mouse.gestures import (
    RELEASES,
    Button,
    Clicks,
    GestureReader,
    pressed_cells,
)
from boardgames.minesweeper.mouse.path import Odometer
from boardgames.minesweeper.mouse.playback import CELL_PIXELS, CLICKS, fitted_trace, outside
from boardgames.minesweeper.moves import Chord, Flag, Move, Reveal

# Where the pointer is, in cells from the board's top left corner. `None` is off the board.
Spot = tuple[float, float] | None
# Past this, only the buttons are recorded, so that an hours-long game still fits a file.
MOST_EVENTS_WITH_MOVES = 500_000
DOWN = {Button.RIGHT: Action.RIGHT_DOWN, Button.MIDDLE: Action.MIDDLE_DOWN}
UP = {button: action for action, button in RELEASES.items()}


class Chording(StrEnum):
    """Which clicks on a number chord. The middle button and the keys always do."""

    EITHER = "either"
    LEFT = "left"
    BOTH = "both"


class MouseOptions(NamedTuple):
    """What the buttons do. Without `flagging`, the right one only clears a mark that is there."""

    chording: Chording = Chording.EITHER
    flagging: bool = True
    question_marks: bool = False


def middle_of(cell: Point) -> Spot:
    """Where a key clicks a cell."""
    x, y = cell
    return x + 0.5, y + 0.5


class Hand:
    """Records a game's `trace`, and returns each move with its time for the caller to play.

    `clock` gives the time on the game's clock. Until the first cell opens, that stands at 0, and
    only the clicks that change the board are recorded.
    """

    def __init__(self, game: Minesweeper, clock: Callable[[], int], options: MouseOptions) -> None:
        self.options = options
        self.trace = Trace.of([], CELL_PIXELS)
        self._game = game
        self._clock = clock
        self._reader = GestureReader(game, question_marks=False)
        self._start = 0  # The trace's time at which the game's clock began.
        self._odometer: Odometer | None = None
        self._is_aiming_first = False  # The left button is down, and no cell is open yet.

    def carry_on(self, trace: Trace | None) -> None:
        """Go on from the game's earlier moves, and from as much of their trace as there is."""
        game = self._game
        self.trace, playback = fitted_trace(replace(game.record, trace=trace), self._clock())
        self._reader = playback.reader.for_game(game)
        if playback.start is not None:
            self._start = playback.start
            self._odometer = Odometer(game.size, self.trace, playback.start_event)
        elif self.trace.times:
            self._start = self.trace.times[-1]
        self.cancel()

    @property
    def clicks(self) -> Clicks:
        """The clicks so far."""
        return self._reader.clicks

    @property
    def path(self) -> float:
        """The pointer's way since the first cell opened, with a cell as 16 pixels."""
        return self._odometer.path(len(self.trace.times)) if self._odometer else 0

    def pressed_cells(self, cell: Point) -> set[Point] | None:
        """The cells to show pushed in while the pointer is here. `None` if no click is begun."""
        aim = Reveal if self._is_aiming_first else self._reader.aim
        return None if aim is None else pressed_cells(self._game, aim, cell)

    def point(self, spot: Spot) -> None:
        """The pointer has moved."""
        trace = self.trace
        if not self._game.is_timed or self._retarget(spot):
            return
        is_new = not trace.times or self._pixel(spot) != (trace.xs[-1], trace.ys[-1])
        if is_new and len(trace.times) < MOST_EVENTS_WITH_MOVES:
            self._record([Action.MOVE], spot)

    def press(self, button: Button, spot: Spot) -> Move | None:
        """A button went down."""
        if button is Button.RIGHT and not self.options.flagging:
            return self.mark(spot)
        if not self._game.is_timed:
            was_aiming, self._is_aiming_first = self._is_aiming_first, button is Button.LEFT
            return self.mark(spot) if button is Button.RIGHT and not was_aiming else None
        if button is Button.RIGHT and self.options.chording is Chording.LEFT:
            return self.mark(spot)
        return self._record([DOWN.get(button) or self._left_down(spot)], spot)

    def release(self, button: Button, spot: Spot) -> Move | None:
        """A button came up."""
        if self._is_aiming_first and button is Button.LEFT:
            self._is_aiming_first = False
            return self.open(spot)
        if not self._reader.is_held(button):
            return None
        self._retarget(spot)
        return self._record([UP[button]], spot)

    def cancel(self) -> None:
        """Let go of every button off the board, so that its click makes no move."""
        self._is_aiming_first = False
        self._record(self._reader.releases(), None)

    def open(self, spot: Spot) -> Move | None:
        """Reveal a hidden cell or chord an open one, as a key does.

        The first click on a no-guess board is returned unrecorded. Lay the mines, and ask again.
        """
        game, cell = self._game, self._cell(spot)
        if cell is None or (not game.is_timed and game.cell(*cell).is_flagged):
            return None
        if game.awaits_layout:
            return Reveal(*cell)
        move = self._click(CLICKS[Chord if game.cell(*cell).is_revealed else Reveal], spot)
        if not game.is_timed:
            self._odometer = Odometer(game.size, self.trace, len(self.trace.times) - 1)
        return move

    def mark(self, spot: Spot) -> Move | None:
        """Give a cell its next mark, as a key does."""
        cell = self._cell(spot)
        if cell is None:
            return None
        under = self._game.cell(*cell)
        if not (self.options.flagging or under.is_flagged or under.is_questioned):
            return None
        return self._click(CLICKS[Flag], spot)

    def clear_flag(self, cell: Point) -> Move | None:
        """Take a flag off, and leave no question mark in its place."""
        options, self.options = self.options, MouseOptions(question_marks=False)
        move = self.mark(middle_of(cell))
        self.options = options
        return move

    def _click(self, actions: Iterable[Action], spot: Spot) -> Move | None:
        """A whole click at once. A left click that was under way is begun again after it."""
        was_aiming = self._is_left_alone()
        self.cancel()
        move = self._record(actions, spot)
        if was_aiming:
            self._record([self._left_down(spot)], spot)
        return move

    def _is_left_alone(self) -> bool:
        reader = self._reader
        return reader.aim is not None and reader.releases() == [Action.LEFT_UP]

    def _left_down(self, spot: Spot) -> Action:
        """On a number the left button stands for both, as with Shift, if the options say so."""
        cell = self._cell(spot)
        is_on_number = cell is not None and self._game.cell(*cell).is_revealed
        chords = is_on_number and self.options.chording is not Chording.BOTH
        is_alone = not self._reader.is_held(Button.RIGHT)
        return Action.SHIFT_DOWN if chords and is_alone else Action.LEFT_DOWN

    def _retarget(self, spot: Spot) -> bool:
        """Press again if a held left button was dragged onto a number or off one, and say so."""
        if not self._is_left_alone():
            return False
        action = self._left_down(spot)
        if (action is Action.SHIFT_DOWN) == (self._reader.aim is Chord):
            return False
        self._record([action], spot)
        return True

    def _record(self, actions: Iterable[Action], spot: Spot) -> Move | None:
        """Add events at one place and time, of which at most one makes a move."""
        ms = self._clock()
        cell, (x, y) = self._cell(spot), self._pixel(spot)
        made = None
        for action in actions:
            if action is Action.RIGHT_DOWN and self._must_switch_marks(cell):
                self._record([Action.SWITCH_MARKS], spot)
                ms = self._clock()
            self.trace.append(MouseEvent(self._start + ms, action, x, y))
            made = self._reader.read(action, cell) or made
        return None if made is None else replace(made, ms=ms)

    def _must_switch_marks(self, cell: Point | None) -> bool:
        """The trace hears of the option only where it matters, as EVF cannot hold it."""
        is_on_flag = cell is not None and self._game.cell(*cell).is_flagged
        return is_on_flag and self._reader.question_marks != self.options.question_marks

    def _cell(self, spot: Spot) -> Point | None:
        x, y = self._pixel(spot)
        cell = x // self.trace.cell_pixels, y // self.trace.cell_pixels
        return cell if self._game.size.contains(*cell) else None

    def _pixel(self, spot: Spot) -> Point:
        size, pixels = self._game.size, self.trace.cell_pixels
        if spot is None or not size.contains(floor(spot[0]), floor(spot[1])):
            return outside(size, pixels)
        return floor(spot[0] * pixels), floor(spot[1] * pixels)
