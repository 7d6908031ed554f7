"""The mouse events by which an EVF file can tell a game: its own trace, or a click for each move.

Programs play EVF without question marks, and it has no chord by the left button alone. So such
clicks are spelt as the plain ones that do the same to the board.
"""

from collections.abc import Iterator

from boardgames.core.game import Record
from boardgames.core.grid import Size
from boardgames.core.trace import Action, MouseEvent, Trace
from boardgames.formats.minesweeper.boards import CELL_PIXELS
from boardgames.formats.minesweeper.simulator import simulate
from boardgames.formats.saved import SavedGame
from boardgames.minesweeper import Flag, Minesweeper, Move, Question, Setup
from boardgames.minesweeper.mouse.gestures import Button
from boardgames.minesweeper.mouse.playback import Playback, fitted_trace, outside
from boardgames.support.language import tr

CELL_SIDES = range(5, 256)
WIDEST_BOARD = 32_767  # In pixels.
LONGEST_STEP_MS = 255  # Between two events, with no event for the wait.
# The format's own library aborts on a file that does not begin with one of these, and at once.
OPENERS = (Action.MOVE, Action.LEFT_DOWN, Action.RIGHT_DOWN, Action.EARLY_FLAG)
SECOND_BUTTON_CHORD = (Action.RIGHT_DOWN, Action.LEFT_UP, Action.RIGHT_UP)


def trace_for(saved: SavedGame) -> tuple[Trace, list[str]]:
    """The trace to write for a game, and in words what of the game is not in it."""
    setup, trace = saved.record.setup, saved.record.trace
    moves = list(_without_questions(saved.record))
    has_questions = any(isinstance(move, Question) for move in saved.record.moves)
    switches_marks = trace is not None and Action.SWITCH_MARKS in trace.actions
    losses = [tr("question marks")] if has_questions or switches_marks else []
    if trace is not None and _fits(setup.size, trace.cell_pixels):
        trace, _ = fitted_trace(saved.record)
        plain = Trace.of(_opened(list(_plain_events(setup, trace))), trace.cell_pixels)
        if simulate(setup, plain).game.moves == moves:
            if Action.SHIFT_DOWN in trace.actions:
                losses.append(
                    tr("chords by Shift or by the left button (they are written as those of both)")
                )
            if not set(zip(trace.xs, trace.ys, strict=True)) <= set(
                zip(plain.xs, plain.ys, strict=True)
            ):
                losses.append(tr("the pointer's way outside the board"))
            return plain, losses
    if trace is not None:
        losses.append(tr("the mouse trace"))
    is_over = Minesweeper.from_record(saved.record).is_over
    clicks = _clicks(setup, moves, until_ms=0 if is_over else saved.ms)
    return Trace.of(_opened(clicks), CELL_PIXELS), losses


def _fits(size: Size, cell_pixels: int) -> bool:
    return cell_pixels in CELL_SIDES and max(size) * cell_pixels <= WIDEST_BOARD


def _without_questions(record: Record[Setup, Move]) -> Iterator[Move]:
    """A question mark matters only where it replaces a flag."""
    game = Minesweeper.from_record(Record(record.setup))
    for move in record.moves:
        was_flagged = game.cell(move.x, move.y).is_flagged
        game.play(move)
        if not isinstance(move, Question):
            yield move
        elif was_flagged != game.cell(move.x, move.y).is_flagged:
            yield Flag(move.x, move.y, move.ms)


def _plain_events(setup: Setup, trace: Trace) -> Iterator[MouseEvent]:
    playback = Playback(setup, trace)
    is_right_hidden = False  # Its press only cleared a question mark, and is not written.
    for event in trace.events():
        cell = playback.cell_at(event)
        was_flagged = cell is not None and playback.game.cell(*cell).is_flagged
        was_left_held = playback.reader.is_held(Button.LEFT)
        is_left_chord = playback.reader.is_chording_by_left
        move = playback.follow(event)
        actions: tuple[Action, ...] = (event.action,)
        match event.action:
            case _ if isinstance(move, Question) and not was_flagged:
                actions, is_right_hidden = (Action.MOVE,), True
            case Action.RIGHT_UP if is_right_hidden:
                actions, is_right_hidden = (Action.MOVE,), False
            case Action.SHIFT_DOWN:
                actions = (Action.MOVE if was_left_held else Action.LEFT_DOWN,)
            case Action.LEFT_UP if is_left_chord:
                actions = SECOND_BUTTON_CHORD
            case Action.SWITCH_MARKS:
                actions = (Action.MOVE,)
            case Action.MIDDLE_UP if cell is None:  # The format's own library would abort.
                actions = (Action.MOVE,)
        x, y = (event.x, event.y) if cell else outside(setup.size, trace.cell_pixels)
        yield from (MouseEvent(event.ms, action, x, y) for action in actions)


def _clicks(setup: Setup, moves: list[Move], until_ms: int) -> list[MouseEvent]:
    """Each is in the middle of its cell. A last move of the mouse holds the time on the clock."""
    trace, _ = fitted_trace(Record(setup, tuple(moves), trace=Trace.of([], CELL_PIXELS)))
    events = list(trace.events())
    last = events[-1] if events else MouseEvent(0, Action.MOVE, 0, 0)
    if until_ms > last.ms:
        events.append(last._replace(ms=until_ms, action=Action.MOVE))
    return events


def _opened(events: list[MouseEvent]) -> list[MouseEvent]:
    if not events:
        return [MouseEvent(0, Action.MOVE, 0, 0)]
    first = events[0]
    if first.action in OPENERS and first.ms <= LONGEST_STEP_MS:
        return events
    return [first._replace(ms=0, action=Action.MOVE), *events]
