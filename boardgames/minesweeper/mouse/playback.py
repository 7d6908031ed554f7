"""Plays a mouse trace on a board, to find the moves that it makes."""

from dataclasses import replace
from math import inf

from boardgames.core.game import Record
from boardgames.core.grid import Point, Size
from boardgames.core.trace import Action, MouseEvent, Trace
from boardgames.minesweeper.game import Minesweeper
from boardgames.minesweeper.mouse.gestures import GestureReader
from boardgames.minesweeper.moves import Chord, Flag, Move, Question, Reveal
from boardgames.minesweeper.setup import Setup

# In our own traces, whatever the size on the screen. The largest board still fits an EVF file.
CELL_PIXELS = 48
CLICKS: dict[type[Move], tuple[Action, ...]] = {
    Reveal: (Action.LEFT_DOWN, Action.LEFT_UP),
    Chord: (Action.LEFT_DOWN, Action.RIGHT_DOWN, Action.LEFT_UP, Action.RIGHT_UP),
    Flag: (Action.RIGHT_DOWN, Action.RIGHT_UP),
    Question: (Action.RIGHT_DOWN, Action.RIGHT_UP),
}


class Playback:
    """Hands events to the gesture reader, and plays its moves.

    The first cell that opens starts the game's clock, `ms`, at the trace's time `start` and by its
    event `start_event`.
    """

    def __init__(self, setup: Setup, trace: Trace) -> None:
        self.game = Minesweeper.from_record(Record(setup))
        self.reader = GestureReader(self.game, question_marks=trace.question_marks)
        self.ms = 0
        self.start: int | None = None
        self.start_event = self._events = 0
        self._cell_pixels = trace.cell_pixels

    def cell_at(self, event: MouseEvent) -> Point | None:
        """The cell under the pointer, or `None` outside the board."""
        cell = event.x // self._cell_pixels, event.y // self._cell_pixels
        return cell if self.game.size.contains(*cell) else None

    def follow(self, event: MouseEvent) -> Move | None:
        """Take the next event, and return the move that it made, if any."""
        if self.game.is_over:
            return None
        if self.start is not None:
            self.ms = event.ms - self.start
        else:
            self.start_event = self._events
        self._events += 1
        if event.action is Action.MOVE:
            return None
        move = self.reader.read(event.action, self.cell_at(event))
        if move is None:
            return None
        move = replace(move, ms=self.ms)
        if self.game.play(move) and self.start is None:
            self.start = event.ms
        return move


def outside(size: Size, cell_pixels: int) -> Point:
    """The pixel that stands for anywhere off the board, as in EVF."""
    return size.width * cell_pixels, size.height * cell_pixels


def fitted_trace(record: Record[Setup, Move], until_ms: float = inf) -> tuple[Trace, Playback]:
    """A trace that makes a record's moves and no others, and its playback at the end.

    It is the record's own as far as that agrees with the moves, and lies before a time on the
    game's clock. Each later move gets a click in the middle of its cell: a crash can cost a trace
    its last second, and an old game has none.
    """
    trace = record.trace or Trace.of([], CELL_PIXELS)
    playback = Playback(record.setup, trace)
    expected = iter(record.moves)
    for index, event in enumerate(trace.events()):
        move = playback.follow(event)
        if playback.ms > until_ms or (move is not None and move != next(expected, None)):
            return fitted_trace(replace(record, trace=trace.up_to(index)))
    if missing := list(expected):
        trace = trace.up_to()
        _add_clicks(trace, playback, missing)
    return trace, playback


def _add_clicks(trace: Trace, playback: Playback, moves: list[Move]) -> None:
    pixels = trace.cell_pixels
    ms = trace.times[-1] if trace.times else 0
    start = ms if playback.start is None else playback.start

    def add(action: Action, x: int, y: int) -> None:
        event = MouseEvent(ms, action, x, y)
        trace.append(event)
        playback.follow(event)

    for action in playback.reader.releases():
        add(action, *outside(playback.game.size, pixels))
    for move in moves:
        ms = max(ms, start + move.ms)
        x, y = move.x * pixels + pixels // 2, move.y * pixels + pixels // 2
        is_flagged = playback.game.cell(move.x, move.y).is_flagged
        changes_flag = is_flagged and isinstance(move, Flag | Question)
        if changes_flag and playback.reader.question_marks != isinstance(move, Question):
            add(Action.SWITCH_MARKS, x, y)
        for action in CLICKS[type(move)]:
            add(action, x, y)
