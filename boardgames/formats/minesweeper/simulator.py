"""The mouse events that every kind of replay holds, and the game that they play."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from boardgames.core.game import Record
from boardgames.core.grid import Point
from boardgames.errors import FormatError
from boardgames.formats.decoding import decode
from boardgames.formats.saved import LONGEST_MS, MOST_MOVES, SavedGame
from boardgames.minesweeper import Flag, Minesweeper, Move, Setup
from boardgames.minesweeper.gestures import Button, GestureReader
from boardgames.support.language import tr
from boardgames.support.text import printable

MOST_EVENTS = 1_000_000


class Kind(Enum):
    """What the mouse did, in all the ways in which the formats can say it."""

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
PRESSES = {
    Kind.LEFT_DOWN: Button.LEFT,
    Kind.SHIFT_DOWN: Button.LEFT,
    Kind.RIGHT_DOWN: Button.RIGHT,
    Kind.MIDDLE_DOWN: Button.MIDDLE,
}
RELEASES = {Kind.LEFT_UP: Button.LEFT, Kind.RIGHT_UP: Button.RIGHT, Kind.MIDDLE_UP: Button.MIDDLE}
TURNS = {
    Kind.LEFT_TURN: Button.LEFT,
    Kind.RIGHT_TURN: Button.RIGHT,
    Kind.MIDDLE_TURN: Button.MIDDLE,
}


class Event(NamedTuple):
    """One thing that the mouse did. `x` and `y` are a cell, which may lie outside the board."""

    ms: int
    kind: Kind
    x: int
    y: int


def simulate(setup: Setup, events: Iterable[Event], player: bytes, *, marks: bool) -> SavedGame:
    """Play a file's events on its board. With `marks`, a flag turns into a question mark."""
    playback = _Playback(Minesweeper.from_record(Record(setup)), marks)
    for count, event in enumerate(events, start=1):
        if count > MOST_EVENTS or len(playback.game.moves) > MOST_MOVES:
            raise FormatError(
                tr("it is past the limit of {0:,} events or half as many moves").format(MOST_EVENTS)
            )
        playback.follow(event)
    name = printable(decode(player.strip(b"\0 ")))
    return SavedGame("minesweeper", playback.game.record, playback.ms, (name,) if name else ())


class _Playback:
    """Hands events to the gesture reader, and plays its moves. The first open cell starts `ms`."""

    def __init__(self, game: Minesweeper, marks: bool) -> None:
        self.game = game
        self.ms = 0
        self._reader = GestureReader(game, classic=True, question_marks=marks)
        self._start: int | None = None

    def follow(self, event: Event) -> None:
        if self.game.is_over:
            return
        if self._start is not None:
            self.ms = min(max(self.ms, event.ms - self._start), LONGEST_MS)
        if event.kind is Kind.MOVE:
            return
        cell = (event.x, event.y) if self.game.size.contains(event.x, event.y) else None
        if (move := self._read(event.kind, cell)) is not None:
            opened = self.game.play(replace(move, ms=self.ms))
            if opened and self._start is None:
                self._start = event.ms

    def _read(self, kind: Kind, cell: Point | None) -> Move | None:
        reader = self._reader
        if kind in PRESSES:
            return reader.press(PRESSES[kind], cell, chords=kind is Kind.SHIFT_DOWN)
        if kind in RELEASES:
            return reader.release(RELEASES[kind], cell)
        if kind in TURNS:
            button = TURNS[kind]
            turn = reader.release if reader.is_held(button) else reader.press
            return turn(button, cell)
        if kind is Kind.SECOND_DOWN:
            return reader.press(Button.RIGHT if reader.is_held(Button.LEFT) else Button.LEFT, cell)
        if kind is Kind.EARLY_FLAG and cell is not None:
            return Flag(*cell)
        if kind is Kind.SWITCH_MARKS:
            reader.question_marks = not reader.question_marks
        return None
