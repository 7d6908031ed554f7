"""Turns mouse events into moves, as the classic programs do."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from boardgames.core.game import Record
from boardgames.errors import FormatError
from boardgames.formats.saved import LONGEST_MS, MOST_MOVES, SavedGame
from boardgames.minesweeper import Chord, Flag, Minesweeper, Move, Reveal, Setup
from boardgames.minesweeper.moves import next_mark
from boardgames.support.language import tr
from boardgames.support.text import decode, printable

MOST_EVENTS = 1_000_000


class Kind(Enum):
    MOVE = auto()
    LEFT_DOWN = auto()
    LEFT_UP = auto()
    RIGHT_DOWN = auto()
    RIGHT_UP = auto()
    MIDDLE_DOWN = auto()
    MIDDLE_UP = auto()
    EARLY_FLAG = auto()  # It was set before the recording began.
    SECOND_DOWN = auto()  # Whichever of left and right was up.
    LEFT_TURN = auto()  # Down if it was up, and the reverse.
    RIGHT_TURN = auto()
    MIDDLE_TURN = auto()
    SHIFT_DOWN = auto()  # The left button with Shift, which chords.
    SWITCH_MARKS = auto()


NUMBERED = dict(enumerate(Kind, start=1))  # EVF numbers the first 12 so, and RMV the first 7.


class Event(NamedTuple):
    """`x` and `y` are a cell, which may lie outside the board."""

    ms: int
    kind: Kind
    x: int
    y: int


def simulate(setup: Setup, events: Iterable[Event], player: bytes, *, marks: bool) -> SavedGame:
    """With `marks`, a right click turns a flag into a question mark."""
    mouse = _Mouse(Minesweeper.from_record(Record(setup)), marks)
    for count, event in enumerate(events, start=1):
        if count > MOST_EVENTS or len(mouse.game.moves) > MOST_MOVES:
            raise FormatError(
                tr("it is past the limit of {0:,} events or half as many moves").format(MOST_EVENTS)
            )
        mouse.follow(event)
    name = printable(decode(player.strip(b"\0 ")))
    return SavedGame("minesweeper", mouse.game.record, mouse.ms, (name,) * bool(name))


class _Mouse:
    """The clock starts with the first cell that opens."""

    def __init__(self, game: Minesweeper, marks: bool) -> None:
        self.game, self.ms, self._marks = game, 0, marks
        self._start: int | None = None
        self._left = self._right = self._middle = self._shift = False
        self._left_counts = self._right_is_wasted = False

    def follow(self, event: Event) -> None:
        if self.game.is_over:
            return
        if self._start is not None:
            self.ms = min(max(self.ms, event.ms - self._start), LONGEST_MS)
        match self._plain(event.kind):
            case Kind.LEFT_DOWN | Kind.SHIFT_DOWN:
                self._left = self._left_counts = True
                self._shift = event.kind is Kind.SHIFT_DOWN
            case Kind.RIGHT_DOWN:
                self._right = True
                self._right_is_wasted = not self._left and not self._mark(event)
            case Kind.LEFT_UP:
                chords = self._right or self._shift
                self._release(Chord if chords else Reveal if self._left_counts else None, event)
                self._left = False
            case Kind.RIGHT_UP:
                wasted = self._right_is_wasted and not self._is_hidden(event)
                self._release(Chord if self._left else Flag if wasted else None, event)
                self._right = False
            case Kind.MIDDLE_DOWN:
                self._middle = True
            case Kind.MIDDLE_UP:
                self._play(Chord, event)
                self._middle = False
            case Kind.EARLY_FLAG:
                self._play(Flag, event)
            case Kind.SWITCH_MARKS:
                self._marks = not self._marks

    def _plain(self, kind: Kind) -> Kind:
        match kind:
            case Kind.SECOND_DOWN:
                return Kind.RIGHT_DOWN if self._left else Kind.LEFT_DOWN
            case Kind.LEFT_TURN:
                return Kind.LEFT_UP if self._left else Kind.LEFT_DOWN
            case Kind.RIGHT_TURN:
                return Kind.RIGHT_UP if self._right else Kind.RIGHT_DOWN
            case Kind.MIDDLE_TURN:
                return Kind.MIDDLE_UP if self._middle else Kind.MIDDLE_DOWN
        return kind

    def _release(self, move: type[Move] | None, event: Event) -> None:
        """After a chord, the button that is still down does nothing."""
        self._left_counts = self._right_is_wasted = self._shift = False
        if move is not None:
            self._play(move, event)

    def _is_hidden(self, event: Event) -> bool:
        x, y = event.x, event.y
        return self.game.size.contains(x, y) and not self.game.cell(x, y).is_revealed

    def _mark(self, event: Event) -> bool:
        if hidden := self._is_hidden(event):
            cell = self.game.cell(event.x, event.y)
            self._play(next_mark(cell, questions=self._marks), event)
        return hidden

    def _play(self, move: type[Move], event: Event) -> None:
        if self.game.size.contains(event.x, event.y):
            opened = self.game.play(move(event.x, event.y, self.ms))
            if opened and self._start is None:
                self._start = event.ms
