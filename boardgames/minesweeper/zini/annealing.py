"""Simulated annealing over the set of numbers to chord.

That set settles the clicks, whatever their order:

    a chord for each number in it
    + a flag for each mine that one of them touches
    + a click for each unit that none of them reaches
    + a click to enter each chain

Two chorded numbers are in one chain if they touch, or border the same opening, as a chord on either
then opens the other. A step adds one number to the set, or takes one out.
"""

import cython

from boardgames.minesweeper.zini.greedy import Greedy
from boardgames.minesweeper.zini.terrain import Terrain
from boardgames.support.memory import Memory

LONGEST_SEARCH = 200  # Two links that are not found joined within so many cells count as apart.
MODULUS = 2147483647  # That of Park and Miller's generator.


class Annealer:
    """Holds a set of chorded numbers, and the best that `keep_if_best` has seen.

    It begins with the set of greedy ZiNi, so its `fewest` clicks are never more than that.
    """

    def __init__(self, terrain: Terrain, greedy: Greedy) -> None:
        self._terrain = terrain
        self._memory = memory = Memory()
        self._random_state = 1

        # By cell.
        self._chorded = memory.ints(terrain.size)
        self._best = memory.ints(terrain.size)
        self._users = memory.ints(terrain.size)  # The chords that reach this mine or this unit.
        self._visited_in = memory.longs(terrain.size)  # The number of the last search to come here.
        self._linked_in = memory.longs(terrain.size)
        self._search_number = 0

        # Lists of chorded numbers and openings.
        self._links = memory.ints(10)
        self._queue = memory.ints(terrain.size)
        self._queue_length = self._links_left = 0

        self.fewest = terrain.size
        self._adopt(greedy)

    def sweep(self, times: int, tolerance: float) -> None:
        """Try a step at every number, so many times. Other threads can run meanwhile.

        A step that costs `n` more clicks is taken with a chance of `tolerance` to the power `n`.
        """
        with cython.nogil:
            for _ in range(times):
                for cell in range(self._terrain.size):
                    if self._terrain.number[cell] and self._is_worth(cell, tolerance):
                        self._toggle(cell)

    def keep_if_best(self) -> None:
        """Count the present set's clicks, and remember it if no other had fewer."""
        clicks = self._count_clicks()
        if clicks <= self.fewest:
            self.fewest = clicks
            for cell in range(self._terrain.size):
                self._best[cell] = self._chorded[cell]

    def best_chords(self) -> list[tuple[int, int]]:
        """The points of the best set, column by column."""
        terrain = self._terrain
        return [terrain.point(cell) for cell in range(terrain.size) if self._best[cell]]

    def _adopt(self, greedy: Greedy) -> None:
        for cell in range(self._terrain.size):
            if greedy.chorded[cell]:
                self._toggle(cell)
        self.keep_if_best()

    def _is_worth(self, cell: int, tolerance: float) -> bool:
        """Whether to take a step. The chains are searched only if the answer depends on them."""
        sign = -1 if self._chorded[cell] else 1
        cost = sign * self._cost_alone(cell)
        link_count = self._list_links(cell)
        allowed = self._allowed_cost(tolerance)
        if link_count == 0:
            return cost <= allowed
        fits_if_joined = cost - sign <= allowed
        if fits_if_joined == (cost - sign * link_count <= allowed):
            return fits_if_joined
        return cost - sign * self._count_chains(cell, link_count) <= allowed

    def _cost_alone(self, cell: int) -> int:
        """What a number adds to the clicks of the others in the set, if it links to no chain."""
        own = self._chorded[cell]
        cost = 2
        for direction in range(8):
            near = cell + self._terrain.offsets[direction]
            cost += self._terrain.is_mine[near] & (self._users[near] == own)
        for index in range(self._terrain.reach_count[cell]):
            cost -= self._users[self._terrain.reach[9 * cell + index]] == own
        return cost

    def _allowed_cost(self, tolerance: float) -> int:
        self._random_state = self._random_state * 48271 % MODULUS
        allowed = 0
        bound = MODULUS * tolerance
        while self._random_state < bound:
            allowed += 1
            bound *= tolerance
        return allowed

    def _toggle(self, cell: int) -> None:
        change = -1 if self._chorded[cell] else 1
        self._chorded[cell] += change
        for direction in range(8):
            near = cell + self._terrain.offsets[direction]
            if self._terrain.is_mine[near]:
                self._users[near] += change
        for index in range(self._terrain.reach_count[cell]):
            self._users[self._terrain.reach[9 * cell + index]] += change

    def _list_links(self, cell: int) -> int:
        """Put in `_links` the chorded neighbours, and the openings that another chord reaches."""
        count = 0
        for direction in range(8):
            near = cell + self._terrain.offsets[direction]
            self._links[count] = near
            count += self._chorded[near]
        if self._terrain.unit[cell] != cell:  # Only a number that is no unit borders openings.
            for index in range(self._terrain.reach_count[cell]):
                unit = self._terrain.reach[9 * cell + index]
                if self._terrain.is_opening(unit) and self._users[unit] > self._chorded[cell]:
                    self._links[count] = unit
                    count += 1
        return count

    def _count_chains(self, cell: int, link_count: int) -> int:
        """In how many chains a number's links lie, without the number itself."""
        self._search_number += 1
        self._visited_in[cell] = self._search_number
        for index in range(link_count):
            self._linked_in[self._links[index]] = self._search_number
        self._links_left = link_count
        chains = 0
        for index in range(link_count):
            if self._visited_in[self._links[index]] != self._search_number:
                chains += 1
                self._search_chain(self._links[index], LONGEST_SEARCH)
        return chains

    def _search_chain(self, start: int, limit: int) -> None:
        """Visit a chain breadth first, until the limit or until no link is left to find."""
        self._queue_length = 0
        self._visit(start)
        head = 0
        while head < min(self._queue_length, limit) and self._links_left:
            node = self._queue[head]
            head += 1
            if self._terrain.is_opening(node):
                self._visit_borders(node)
            else:
                self._visit_around(node)

    def _visit_borders(self, opening: int) -> None:
        for index in range(self._terrain.border_start[opening], self._terrain.border_end[opening]):
            if self._chorded[self._terrain.borders[index]]:
                self._visit(self._terrain.borders[index])

    def _visit_around(self, cell: int) -> None:
        for direction in range(8):
            near = cell + self._terrain.offsets[direction]
            if self._chorded[near]:
                self._visit(near)
            elif self._terrain.is_safe[near] and self._terrain.number[near] == 0:
                self._visit(self._terrain.unit[near])

    def _visit(self, node: int) -> None:
        if self._visited_in[node] != self._search_number:
            self._visited_in[node] = self._search_number
            self._links_left -= self._linked_in[node] == self._search_number
            self._queue[self._queue_length] = node
            self._queue_length += 1

    def _count_clicks(self) -> int:
        self._search_number += 1
        self._links_left = 1  # One that is never found, so that every search runs to its end.
        clicks = 0
        for cell in range(self._terrain.size):
            if self._terrain.is_mine[cell]:
                clicks += self._users[cell] > 0
            elif self._terrain.unit[cell] == cell and cell > 0:
                clicks += self._users[cell] == 0
            if self._chorded[cell]:
                clicks += 1
                if self._visited_in[cell] != self._search_number:
                    clicks += 1
                    self._search_chain(cell, self._terrain.size)
        return clicks
