"""Greedy ZiNi, after Elmar Zimmermann and Christoph Nikolaus.

A number's premium is the 3BV that a chord on it would solve, less the clicks that this would take:
opening the number, flagging its mines, and the chord. The number with the highest premium is
chorded, as long as that is not negative. Otherwise the first unsolved unit is clicked.
"""

import cython

from boardgames.minesweeper.zini.terrain import Terrain
from boardgames.support.memory import Memory

NO_CELL = 0


class Greedy:
    """Plays one board. `run` returns its ZiNi, and leaves the numbers that it `chorded`."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._memory = memory = Memory()
        self._clicks = 0

        # By cell.
        self.chorded = memory.ints(terrain.size)
        self._is_done = memory.ints(terrain.size)  # A number is open, or a mine is flagged.
        self._is_solved = memory.ints(terrain.size)  # For a unit.
        self._premium = memory.ints(terrain.size)

        # By column, so that a large board is not searched whole at each step.
        self._column_best = memory.ints(terrain.width + 2)
        self._is_stale = memory.ints(terrain.width + 2)

        for cell in range(self._terrain.size):
            flags = self._terrain.number[cell]
            self._change_premium(cell, self._terrain.reach_count[cell] - flags - 2)

    def run(self) -> int:
        """Clear the board, and return the clicks. Other threads can run meanwhile."""
        with cython.nogil:
            for cell in range(self._terrain.size):
                unit = self._terrain.unit[cell]
                while unit != NO_CELL and not self._is_solved[unit]:
                    best = self._best_number()
                    if best == NO_CELL:
                        self._clicks += 1
                        self._open(cell)
                    else:
                        self._chord(best)
        return self._clicks

    def _best_number(self) -> int:
        """The first with the highest premium, or `NO_CELL` if every chord would cost clicks."""
        best = NO_CELL
        for column in range(1, self._terrain.width + 1):
            if self._is_stale[column]:
                self._search_column(column)
            if self._premium[self._column_best[column]] > self._premium[best]:
                best = self._column_best[column]
        return best

    def _search_column(self, column: int) -> None:
        best = NO_CELL
        start = column * self._terrain.stride
        for cell in range(start, start + self._terrain.stride):
            premium = self._premium[cell]
            if self._terrain.number[cell] and premium >= 0 and premium > self._premium[best]:
                best = cell
        self._column_best[column] = best
        self._is_stale[column] = False

    def _chord(self, cell: int) -> None:
        self.chorded[cell] = True
        self._clicks += 1 if self._is_done[cell] else 2
        self._open(cell)
        for direction in range(8):
            near = cell + self._terrain.offsets[direction]
            if self._terrain.is_safe[near]:
                self._open(near)
            elif self._terrain.is_mine[near] and not self._is_done[near]:
                self._is_done[near] = True
                self._clicks += 1
                self._change_around(near, 1)

    def _open(self, cell: int) -> None:
        if self._terrain.number[cell] and not self._is_done[cell]:
            self._is_done[cell] = True
            self._change_premium(cell, 1)
        unit = self._terrain.unit[cell]
        if unit == NO_CELL or self._is_solved[unit]:
            return
        self._is_solved[unit] = True
        if self._terrain.is_opening(unit):
            for index in range(self._terrain.border_start[unit], self._terrain.border_end[unit]):
                self._open(self._terrain.borders[index])
                self._change_premium(self._terrain.borders[index], -1)
        else:
            self._change_premium(cell, -1)
            self._change_around(cell, -1)

    def _change_around(self, cell: int, change: int) -> None:
        for direction in range(8):
            near = cell + self._terrain.offsets[direction]
            if self._terrain.number[near]:
                self._change_premium(near, change)

    def _change_premium(self, cell: int, change: int) -> None:
        self._premium[cell] += change
        self._is_stale[cell // self._terrain.stride] = True
