"""Where the clicks went: those that a player could have known to be spare."""

from enum import Enum, auto
from typing import NamedTuple

from boardgames.core.game import Record
from boardgames.core.grid import Point
from boardgames.minesweeper.coach.knowledge import Knowledge
from boardgames.minesweeper.game import Minesweeper, Outcome
from boardgames.minesweeper.moves import Chord, Move, Reveal
from boardgames.minesweeper.setup import Setup
from boardgames.support.progress import Progress, unwatched


class Fault(Enum):
    """A way of spending more clicks than needed."""

    UNUSED_FLAG = auto()  # No chord that opened anything touched it.
    EMPTY_CHORD = auto()
    MISSED_CHORD = auto()  # Cells were opened one by one, where a chord would have been cheaper.
    IDLE_CLICK = auto()  # Any other click that did nothing for the game.


class Waste(NamedTuple):
    """A fault at a `cell`, from the move with this `number` on, and the `clicks` that it cost.

    A missed chord also has the cells that were `clicked` in its place, and the `flags` it lacked.
    An empty one `was_early` if it had cells to open, but not the right number of flags.
    """

    number: int
    fault: Fault
    cell: Point
    clicks: int = 1
    clicked: tuple[Point, ...] = ()
    flags: tuple[Point, ...] = ()
    was_early: bool = False


def find_waste(record: Record[Setup, Move], progress: Progress = unwatched) -> list[Waste]:
    """Every fault of a game, in the order of play."""
    audit = _Audit(record)
    for number, move in enumerate(record.moves, start=1):
        progress(number / len(record.moves))
        audit.follow(number, move)
    return sorted(audit.finish(), key=lambda waste: waste.number)


class _Audit:
    def __init__(self, record: Record[Setup, Move]) -> None:
        self._knowledge = Knowledge(record.setup)
        self._game = self._knowledge.game
        self._found: list[Waste] = []
        self._unused_flags: dict[Point, int] = {}  # With the number of the move that set each.
        # The safe cells that got a click of their own, until a missed chord is blamed for that.
        game = Minesweeper.from_record(Record(record.setup))
        openers = (move for move in record.moves if game.play(move) and isinstance(move, Reveal))
        self._clicked = {(move.x, move.y) for move in openers} - (record.setup.layout or set())

    def follow(self, number: int, move: Move) -> None:
        game, cell = self._game, (move.x, move.y)
        under = game.cell(*cell)
        was_flagged = under.is_flagged
        if isinstance(move, Reveal) and cell in self._clicked and not under.is_revealed:
            self._look_for_chord(number, cell)
        opened = self._knowledge.play(move)
        if opened and isinstance(move, Chord):
            for near in game.size.neighbours(*cell):
                self._unused_flags.pop(near, None)
        elif under.is_flagged and not was_flagged:
            self._unused_flags[cell] = number
        elif was_flagged and not under.is_flagged and cell in self._unused_flags:
            self._found.append(Waste(self._unused_flags.pop(cell), Fault.UNUSED_FLAG, cell, 2))
        elif isinstance(move, Chord):
            around = (game.cell(*near) for near in game.size.neighbours(*cell))
            has_work = any(not (near.is_revealed or near.is_flagged) for near in around)
            was_early = under.is_revealed and has_work
            self._found.append(Waste(number, Fault.EMPTY_CHORD, cell, was_early=was_early))
        elif not opened:
            self._found.append(Waste(number, Fault.IDLE_CLICK, cell))

    def finish(self) -> list[Waste]:
        is_won = self._game.outcome is Outcome.WON
        return self._found + [
            Waste(number, Fault.UNUSED_FLAG, cell)
            for cell, number in self._unused_flags.items()
            if is_won or not self._could_still_serve(cell)
        ]

    def _could_still_serve(self, flag: Point) -> bool:
        """Whether a game that was cut short had a cell left for a chord beside this flag."""
        game = self._game
        near = {far for cell in game.size.neighbours(*flag) for far in game.size.neighbours(*cell)}
        return any(not (game.cell(*cell).is_revealed or game.cell(*cell).is_bomb) for cell in near)

    def _look_for_chord(self, number: int, clicked: Point) -> None:
        chords = (self._chord_at(number, near) for near in self._game.size.neighbours(*clicked))
        best = max(filter(None, chords), key=lambda waste: waste.clicks, default=None)
        if best is not None and best.clicks > 0:
            self._found.append(best)
            self._clicked.difference_update(best.clicked)

    def _chord_at(self, number: int, cell: Point) -> Waste | None:
        """What a chord would save, if this is an open number whose mines are known."""
        game = self._game
        if not game.cell(*cell).is_revealed:
            return None
        clicked, flags = [], []
        for point in game.size.neighbours(*cell):
            near = game.cell(*point)
            if near.is_bomb and not near.is_flagged:
                if not self._knowledge.knows(point):
                    return None
                flags.append(point)
            elif near.is_flagged and not near.is_bomb:
                return None
            elif point in self._clicked and not near.is_revealed:
                clicked.append(point)
        saved = len(clicked) - len(flags) - 1
        return Waste(number, Fault.MISSED_CHORD, cell, saved, tuple(clicked), tuple(flags))
