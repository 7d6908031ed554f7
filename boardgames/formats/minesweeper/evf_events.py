"""The mouse events by which an EVF file can tell a game: its own trace, or a click for each move.

Programs play EVF without question marks, and it has no event for Shift. So such clicks are
spelt as the plain ones that do the same to the board.
"""

from collections.abc import Iterator

from boardgames.core.game import Record
from boardgames.core.grid import Size
from boardgames.core.trace import Action, MouseEvent, Trace
from boardgames.formats.minesweeper.boards import CELL_PIXELS
from boardgames.formats.minesweeper.simulator import Playback, simulate
from boardgames.formats.saved import SavedGame
from boardgames.minesweeper import Chord, Flag, Minesweeper, Move, Question, Reveal, Setup
from boardgames.support.language import tr

CELL_SIDES = range(5, 256)
WIDEST_BOARD = 32_767  # In pixels.
LONGEST_STEP_MS = 255  # Between two events, with no event for the wait.
# The format's own library aborts on a file that does not begin with one of these, and at once.
OPENERS = (Action.MOVE, Action.LEFT_DOWN, Action.RIGHT_DOWN, Action.EARLY_FLAG)
BOTH_DOWN = (Action.LEFT_DOWN, Action.RIGHT_DOWN)
BOTH_UP = (Action.LEFT_UP, Action.RIGHT_UP)
CLICKS: dict[type[Move], tuple[Action, ...]] = {
    Reveal: (Action.LEFT_DOWN, Action.LEFT_UP),
    Flag: (Action.RIGHT_DOWN, Action.RIGHT_UP),
    Chord: BOTH_DOWN + BOTH_UP,
}


def trace_for(saved: SavedGame) -> tuple[Trace, list[str]]:
    """The trace to write for a game, and in words what of the game is not in it."""
    setup, trace = saved.record.setup, saved.record.trace
    moves = list(_without_questions(saved.record))
    has_questions = any(isinstance(move, Question) for move in saved.record.moves)
    switches_marks = trace is not None and Action.SWITCH_MARKS in trace.actions
    losses = [tr("question marks")] if has_questions or switches_marks else []
    if trace is not None and _fits(setup.size, trace.cell_pixels):
        plain = Trace.of(_opened(list(_plain_events(setup, trace))), trace.cell_pixels)
        if simulate(setup, plain).game.moves == moves:
            if Action.SHIFT_DOWN in trace.actions:
                losses.append(tr("Shift (its chords are written as those of both buttons)"))
            if not set(zip(trace.xs, trace.ys, strict=True)) <= set(
                zip(plain.xs, plain.ys, strict=True)
            ):
                losses.append(tr("the pointer's way outside the board"))
            return plain, losses
    if trace is not None:
        losses.append(tr("the mouse trace"))
    is_over = Minesweeper.from_record(saved.record).is_over
    clicks = list(_clicks(moves, until_ms=0 if is_over else saved.ms))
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
    outside = setup.width * trace.cell_pixels, setup.height * trace.cell_pixels
    # How the next release of a button is spelt, after a press that was spelt otherwise.
    releases: dict[Action, tuple[Action, ...]] = {}
    for event in trace.events():
        cell = playback.cell_at(event)
        was_flagged = cell is not None and playback.game.cell(*cell).is_flagged
        actions = releases.pop(event.action, (event.action,))
        if isinstance(playback.follow(event), Question) and not was_flagged:
            actions = releases[Action.RIGHT_UP] = (Action.MOVE,)
        elif event.action is Action.SHIFT_DOWN:
            actions, releases[Action.LEFT_UP] = BOTH_DOWN, BOTH_UP
        elif event.action is Action.SWITCH_MARKS:
            actions = (Action.MOVE,)
        x, y = (event.x, event.y) if cell else outside
        yield from (MouseEvent(event.ms, action, x, y) for action in actions)


def _clicks(moves: list[Move], until_ms: int) -> Iterator[MouseEvent]:
    """Each is in the middle of its cell. A last move of the mouse holds the time on the clock."""
    ms = x = y = 0
    for move in moves:
        ms = max(ms, move.ms)
        x, y = (line * CELL_PIXELS + CELL_PIXELS // 2 for line in (move.x, move.y))
        yield from (MouseEvent(ms, action, x, y) for action in CLICKS[type(move)])
    if until_ms > ms:
        yield MouseEvent(until_ms, Action.MOVE, x, y)


def _opened(events: list[MouseEvent]) -> list[MouseEvent]:
    if not events:
        return [MouseEvent(0, Action.MOVE, 0, 0)]
    first = events[0]
    if first.action in OPENERS and first.ms <= LONGEST_STEP_MS:
        return events
    return [first._replace(ms=0, action=Action.MOVE), *events]
