"""A mouse trace: all that the hand did during a game, of which the moves are only the outcome."""

from array import array
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple


class Action(StrEnum):
    """What the mouse did, in all the ways in which replays say it, under their usual codes."""

    MOVE = "mv"
    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    EARLY_FLAG = "pf"  # It was set before the recording began.
    SECOND_DOWN = "cc"  # Whichever of left and right was up.
    LEFT_TURN = "l"  # Down if it was up, and the reverse.
    RIGHT_TURN = "r"
    MIDDLE_TURN = "m"
    SHIFT_DOWN = "sc"  # The left button as it chords: with Shift, or on a number.
    SWITCH_MARKS = "mt"  # Question marks go on or off.


class MouseEvent(NamedTuple):
    """One thing that the mouse did. `x` and `y` are pixels from the board's top left corner."""

    ms: int
    action: Action
    x: int
    y: int


class Trace(NamedTuple):
    """A game's mouse events in order of time, which may begin before the game's clock does.

    A collection of replays has millions of events, so they are held as columns. Only read those.
    """

    times: "array[int]"
    actions: list[Action]
    xs: "array[int]"
    ys: "array[int]"
    cell_pixels: int
    question_marks: bool  # Whether they were on at the start.

    @classmethod
    def of(
        cls, events: Iterable[MouseEvent], cell_pixels: int, *, question_marks: bool = False
    ) -> "Trace":
        """The trace of some events."""
        trace = cls(array("q"), [], array("q"), array("q"), cell_pixels, question_marks)
        for event in events:
            trace.append(event)
        return trace

    def append(self, event: MouseEvent) -> None:
        """Add an event to a trace that is being made. One that a record holds must not change."""
        ms, action, x, y = event
        self.times.append(ms)
        self.actions.append(action)
        self.xs.append(x)
        self.ys.append(y)

    def up_to(self, count: int | None = None) -> "Trace":
        """A copy of the first so many events, or of all."""
        columns = self.times[:count], self.actions[:count], self.xs[:count], self.ys[:count]
        return Trace(*columns, self.cell_pixels, self.question_marks)

    def events(self) -> Iterator[MouseEvent]:
        """Each event in turn."""
        return map(MouseEvent, self.times, self.actions, self.xs, self.ys)
