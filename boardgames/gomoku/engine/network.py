"""A small neural network that values a position, and says which moves look good.

Each empty cell in sight of a stone adds up the learned numbers of its four lines, as each player
sees them, and clips the sums. The totals over the board go through one hidden layer to the score.
A cell's own numbers give its appeal as a move. All arithmetic is in integers.
"""

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.weights import Weights
from boardgames.support.memory import Memory


def distance_between(cell: int, other: int) -> int:
    """One of `DISTANCES` classes, of which the last is everything out of sight."""
    across = abs((cell & (c.STRIDE - 1)) - (other & (c.STRIDE - 1)))
    down = abs(cell // c.STRIDE - other // c.STRIDE)
    return 5 * max(across, down) + min(across, down) if max(across, down) < 5 else c.DISTANCES - 1


class Network:
    """Follows a board's log, and works out a cell's numbers once for each slot."""

    def __init__(self, board: Board, weights: Weights) -> None:
        self._board = board
        self._memory = memory = Memory()
        self._lines = memory.shorts(c.KINDS * c.LANES)
        self._hidden = memory.shorts(2 * c.HIDDEN * c.LANES)
        self._biases = memory.ints(c.SITUATIONS * c.HIDDEN)
        self._value = memory.ints(c.SITUATIONS * c.HIDDEN)
        self._appeal = memory.shorts(2 * c.SITUATIONS * c.LANES)
        self.threat_appeal = memory.shorts(2 * c.SITUATIONS * 64)
        self.nearness = memory.shorts(c.SITUATIONS * 2 * 2 * c.CELLS)
        self._numbers = memory.shorts(c.SLOTS * c.LANES)
        self._totals = memory.ints(c.PLIES * c.LANES)
        self._scratch = memory.shorts(c.LANES)
        self.calm_appeal = memory.shorts(2 * c.SLOTS)  # Remembered for each slot and colour.
        self._lay_out_views(weights)
        self._lay_out_tables(weights)

    def _lay_out_views(self, weights: Weights) -> None:
        """Here black's view always comes first, so each colour has its own copy of a layer."""
        lines, hidden, appeal = weights["lines"], weights["hidden"], weights["appeal"]
        for kind in range(c.KINDS):
            opposite = self._board.lines.opposites[kind]
            for lane in range(c.VIEW):
                self._lines[kind * c.LANES + lane] = lines[kind * c.VIEW + lane]
                self._lines[opposite * c.LANES + c.VIEW + lane] = lines[kind * c.VIEW + lane]
        for colour in range(2):
            for index in range(c.HIDDEN * c.LANES):
                self._hidden[colour * c.HIDDEN * c.LANES + index] = hidden[index ^ colour * c.VIEW]
            for index in range(c.SITUATIONS * c.LANES):
                start = colour * c.SITUATIONS * c.LANES
                self._appeal[start + index] = appeal[index ^ colour * c.VIEW]

    def _lay_out_tables(self, weights: Weights) -> None:
        for index in range(c.SITUATIONS * c.HIDDEN):
            self._biases[index] = 256 * weights["biases"][index]
            self._value[index] = weights["value"][index]
        for index in range(c.SITUATIONS * 64):
            exchanged = index & ~63 | (index & 7) << 3 | index >> 3 & 7
            self.threat_appeal[index] = weights["threats"][index]
            self.threat_appeal[c.SITUATIONS * 64 + index] = weights["threats"][exchanged]
        centre = 16 * c.STRIDE + 16
        for table in range(2 * c.SITUATIONS):
            nearness = weights["nearness"][table * c.DISTANCES : (table + 1) * c.DISTANCES]
            for cell in range(c.CELLS):
                bonus = nearness[distance_between(cell, centre)] - nearness[c.DISTANCES - 1]
                self.nearness[(2 * table + 1) * c.CELLS + cell - centre] = bonus

    def catch_up(self) -> None:
        for ply in range(self._board.settled + 1, self._board.ply + 1):
            self._follow(ply)
        self._board.settled = self._board.ply

    def _follow(self, ply: int) -> None:
        numbers, lines, change = self._numbers, self._lines, self._scratch
        kinds, replaced = self._board.lines.kinds, self._board.replaced
        first, end = self._board.log_ends[ply - 1], self._board.log_ends[ply]
        old = replaced[first] * c.LANES if first < end else 0  # The stone's own cell goes dark.
        for lane in range(c.LANES):
            change[lane] = -numbers[old + lane]
        for slot in range(first + 1, end):
            sides = self._board.sides_of[slot]
            one = kinds[sides & (c.LINES - 1)] * c.LANES
            two = kinds[sides >> 14 & (c.LINES - 1)] * c.LANES
            three = kinds[sides >> 28 & (c.LINES - 1)] * c.LANES
            four = kinds[sides >> 42] * c.LANES
            new, old = slot * c.LANES, replaced[slot] * c.LANES
            # As one loop, these two have more pointers that may overlap than GCC will vectorise.
            for lane in range(c.LANES):
                number = lines[one + lane] + lines[two + lane]
                number += lines[three + lane] + lines[four + lane]
                number = number if number > 0 else 0
                number = number if number < c.BRIGHTEST else c.BRIGHTEST
                numbers[new + lane] = number
            for lane in range(c.LANES):
                change[lane] += numbers[new + lane] - numbers[old + lane]
            self.calm_appeal[2 * slot] = self.calm_appeal[2 * slot + 1] = c.UNKNOWN
        totals, new = self._totals, ply * c.LANES
        for lane in range(c.LANES):
            totals[new + lane] = totals[new - c.LANES + lane] + change[lane]

    def score(self, situation: int) -> int:
        """The estimate for the player to move, who is not facing a four."""
        self.catch_up()
        inputs, hidden, totals = self._scratch, self._hidden, self._totals
        start = self._board.ply * c.LANES
        for lane in range(c.LANES):
            total = totals[start + lane] >> 2
            inputs[lane] = total if total < 32767 else 32767
        result = 0
        start = self._board.turn * c.HIDDEN * c.LANES
        for unit in range(situation * c.HIDDEN, (situation + 1) * c.HIDDEN):
            total = 0
            for lane in range(c.LANES):
                total += inputs[lane] * hidden[start + lane]
            start += c.LANES
            active = max(0, total + self._biases[unit]) >> 8
            result += active * self._value[unit]
        return max(-c.MOST_ESTIMATED, min(c.MOST_ESTIMATED, result * c.SCORE_UNIT >> 16))

    def appeal(self, slot: int, situation: int) -> int:
        """The part of a move's appeal that comes from its lines. 128 more is e times as likely."""
        numbers, weights = self._numbers, self._appeal
        own, start = slot * c.LANES, (self._board.turn * c.SITUATIONS + situation) * c.LANES
        total = 0
        for lane in range(c.LANES):
            total += numbers[own + lane] * weights[start + lane]
        return max(-8000, min(8000, total >> 8))
