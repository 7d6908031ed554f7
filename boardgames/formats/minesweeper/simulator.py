"""Plays a mouse trace on a board, to find the moves that it makes."""

from dataclasses import replace

from boardgames.core.game import Record
from boardgames.core.grid import Point
from boardgames.core.trace import Action, MouseEvent, Trace
from boardgames.errors import FormatError
from boardgames.formats.saved import MOST_MOVES
from boardgames.minesweeper import Flag, Minesweeper, Move, Setup
from boardgames.minesweeper.gestures import Button, GestureReader
from boardgames.support.language import tr
from boardgames.support.progress import Progress, unwatched

EVENTS_PER_REPORT = 5000
NUMBERED = dict(enumerate(Action, start=1))  # EVF numbers the first 12 so, and RMV the first 7.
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


class Playback:
    """Hands events to the gesture reader, and plays its moves. The first open cell starts `ms`."""

    def __init__(self, setup: Setup, trace: Trace) -> None:
        self.game = Minesweeper.from_record(Record(setup))
        self.ms = 0
        self._cell_pixels = trace.cell_pixels
        self._reader = GestureReader(self.game, classic=True, question_marks=trace.question_marks)
        self._start: int | None = None

    def cell_at(self, event: MouseEvent) -> Point | None:
        """The cell under the pointer, or `None` outside the board."""
        cell = event.x // self._cell_pixels, event.y // self._cell_pixels
        return cell if self.game.size.contains(*cell) else None

    def follow(self, event: MouseEvent) -> Move | None:
        """Take the next event, and return the move that it made, if any."""
        if self.game.is_over:
            return None
        if self._start is not None:
            self.ms = event.ms - self._start
        move = (
            None if event.action is Action.MOVE else self._read(event.action, self.cell_at(event))
        )
        if move is not None and self.game.play(replace(move, ms=self.ms)) and self._start is None:
            self._start = event.ms
        return move

    def _read(self, action: Action, cell: Point | None) -> Move | None:
        reader = self._reader
        if action in PRESSES:
            return reader.press(PRESSES[action], cell, chords=action is Action.SHIFT_DOWN)
        if action in RELEASES:
            return reader.release(RELEASES[action], cell)
        if action in TURNS:
            button = TURNS[action]
            turn = reader.release if reader.is_held(button) else reader.press
            return turn(button, cell)
        if action is Action.SECOND_DOWN:
            return reader.press(Button.RIGHT if reader.is_held(Button.LEFT) else Button.LEFT, cell)
        if action is Action.EARLY_FLAG and cell is not None:
            return Flag(*cell)
        if action is Action.SWITCH_MARKS:
            reader.question_marks = not reader.question_marks
        return None


def simulate(setup: Setup, trace: Trace, progress: Progress = unwatched) -> Playback:
    """Play a whole trace on its board."""
    playback = Playback(setup, trace)
    for index, event in enumerate(trace.events()):
        if index % EVENTS_PER_REPORT == 0:
            progress(index / len(trace.times))
        if playback.follow(event) and len(playback.game.moves) > MOST_MOVES:
            raise FormatError(tr("it has more than the limit of {0:,} moves").format(MOST_MOVES))
    return playback
