"""A stored game at any moment: where the pointer was, what it pressed, and the counters."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import product
from typing import NamedTuple

from boardgames.core.game import Record
from boardgames.core.grid import Point
from boardgames.core.trace import Action
from boardgames.minesweeper.game import Minesweeper
from boardgames.minesweeper.mouse.counters import STNB_SCALES, Counters, Effort
from boardgames.minesweeper.mouse.gestures import Clicks, pressed_cells
from boardgames.minesweeper.mouse.path import Odometer
from boardgames.minesweeper.mouse.playback import Playback, fitted_trace
from boardgames.minesweeper.moves import Chord, Move
from boardgames.minesweeper.setup import Setup
from boardgames.minesweeper.zini.plan import terrain_of, zini


class Buttons(NamedTuple):
    """How the buttons stand once so many `events` have passed."""

    events: int
    clicks: Clicks
    aim: type[Move] | None


class Achievement(NamedTuple):
    """What a game's first so many moves have done: see `Counters`."""

    effective: int
    solved_bbbv: int


class Recording:
    """A game's trace, played once so that any moment can be looked up.

    A moment is a count of the trace's `events`, which `events_at` finds. A game without a trace of
    its own gets one with a click for each move, and is not `is_traced`.
    """

    def __init__(self, record: Record[Setup, Move]) -> None:
        self._record = record
        self.is_traced = record.trace is not None
        self.trace, _ = fitted_trace(record)
        self._buttons = [Buttons(0, Clicks(), None)]
        self._events_by_move = [0]  # How many have passed when so many moves are made.
        playback = Playback(record.setup, self.trace)
        for passed, event in enumerate(self.trace.events(), start=1):
            if playback.follow(event):
                self._events_by_move.append(passed)
            if event.action is not Action.MOVE:
                self._buttons.append(Buttons(passed, playback.reader.clicks, playback.reader.aim))
        self._start = playback.start or 0
        self._odometer = None
        if playback.start is not None:
            self._odometer = Odometer(record.setup.size, self.trace, playback.start_event)

    def events_at(self, moves: int, ms: int | None = None) -> int:
        """How many events have passed when so many moves are made, and the clock shows `ms`.

        Without a time, that is the moment of the last of those moves.
        """
        by_move = self._events_by_move
        earliest = by_move[min(moves, len(by_move) - 1)]
        if ms is None:
            return earliest
        latest = by_move[moves + 1] - 1 if moves + 1 < len(by_move) else len(self.trace.times)
        return bisect_right(self.trace.times, self._start + ms, earliest, latest)

    def pressed_cells(self, game: Minesweeper, events: int) -> set[Point]:
        """The cells that are pushed in at a moment, at which the board is this game's."""
        aim, trace = self._buttons_at(events).aim, self.trace
        if aim is None or game.is_over:
            return set()
        cell = trace.xs[events - 1] // trace.cell_pixels, trace.ys[events - 1] // trace.cell_pixels
        return pressed_cells(game, aim, cell) if game.size.contains(*cell) else set()

    def effort(self, events: int, ms: int) -> Effort:
        """The clicks and the path at a moment, at which the clock shows `ms`."""
        path = self._odometer.path(events) if self._odometer else 0
        return Effort(ms, self._buttons_at(events).clicks, path if self.is_traced else None)

    def counters(self, moves: int, effort: Effort) -> Counters | None:
        """All the counters after so many moves. `None` if the mines are not laid yet."""
        setup = self._record.setup
        if setup.layout is None:
            return None
        scale = STNB_SCALES.get((*setup.size, setup.mines))
        achieved = self._achievements[moves]
        return Counters(effort, *achieved, len(self._unit_sizes), self._zini, scale)

    def last_effort(self, ms: int) -> Effort:
        """The clicks and the path of the whole game, which took `ms`."""
        return self.effort(len(self.trace.times), ms)

    def last_counters(self, ms: int) -> Counters | None:
        """All the counters of the whole game, which took `ms`."""
        return self.counters(len(self._record.moves), self.last_effort(ms))

    def _buttons_at(self, events: int) -> Buttons:
        return self._buttons[bisect_right(self._buttons, events, key=lambda one: one.events) - 1]

    @cached_property
    def _zini(self) -> int:
        return zini(self._record.setup)

    @cached_property
    def _units(self) -> dict[Point, int]:
        """The unit of 3BV of each cell that is part of one."""
        setup = self._record.setup
        unit_at = terrain_of(setup).unit_at
        cells = product(range(setup.width), range(setup.height))
        return {(x, y): unit for x, y in cells if (unit := unit_at(x, y))}

    @cached_property
    def _unit_sizes(self) -> Counter[int]:
        return Counter(self._units.values())

    @cached_property
    def _achievements(self) -> list[Achievement]:
        return [Achievement(0, 0), *self._achieve()]

    def _achieve(self) -> Iterator[Achievement]:
        """A unit is solved when its last cell opens, which a flag inside an opening can put off."""
        game = Minesweeper.from_record(Record(self._record.setup))
        hidden_cells = self._unit_sizes.copy()
        flagged_mines = set()
        openers = solved = 0
        for move in self._record.moves:
            opened = game.play(move)
            openers += bool(opened) and (isinstance(move, Chord) or not opened[0].is_bomb)
            cell = game.cell(move.x, move.y)
            if cell.is_flagged and cell.is_bomb:
                flagged_mines.add((move.x, move.y))
            for x, y, _, _ in opened:
                if unit := self._units.get((x, y)):
                    hidden_cells[unit] -= 1
                    solved += not hidden_cells[unit]
            yield Achievement(openers + len(flagged_mines), solved)
