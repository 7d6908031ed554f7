"""The engine's board: stones, and what a stone would make on every empty cell, kept up to date."""

from random import Random

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.lines import Lines
from boardgames.support.memory import Memory


class Board:
    """Plays and takes back moves.

    Every change to a cell takes the next slot of a log, which holds the cell's eight sides and the
    slot that it replaces. Undo winds the log back, and the network reads it to catch up. What else
    changes with a move is kept for each ply.
    """

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self._memory = memory = Memory()
        self.steps = memory.ints(8)  # Rays 2d and 2d + 1 are the two sides of direction d.
        self.stones = memory.octets(c.CELLS)
        self.codes = memory.ints(c.CELLS)
        self.latest = memory.ints(c.CELLS)
        self.cell_of = memory.ints(c.SLOTS)
        self.sides_of = memory.longs(c.SLOTS)
        self.replaced = memory.ints(c.SLOTS)
        self._replaced_code = memory.ints(c.SLOTS)
        self.moves = memory.ints(c.PLIES)
        self.log_ends = memory.ints(c.PLIES)
        self._keys = memory.longs(c.PLIES)
        self._tallies = memory.longs(2 * c.PLIES)  # Ten bits count the cells of each threat.
        self._units = memory.longs(8)
        # Three sets that only grow along a line of play: the cells on which black and white have
        # been able to make a four, and those near a stone. A reader skips what no longer holds.
        self.members = memory.ints(3 * c.CELLS)
        self._places = memory.ints(3 * c.CELLS)
        self._sizes = memory.ints(3 * c.PLIES)
        self._salts = memory.longs(2 * c.CELLS)
        for direction, step in enumerate([1, c.STRIDE, c.STRIDE + 1, c.STRIDE - 1]):
            self.steps[2 * direction], self.steps[2 * direction + 1] = step, -step
        for threat in range(c.DOUBLE_THREE, c.FIVE + 1):
            self._units[threat] = pow(1024, int(threat) - c.DOUBLE_THREE)
        chance = Random(0)
        for index in range(2 * c.CELLS):
            self._salts[index] = int(chance.random() * 2.0**53)

    def load(self, cells: list[int], stones: list[tuple[int, int]], turn: int) -> None:
        """Set up a board of these cells, with stones given as cell and colour in playing order."""
        self.ply = self.settled = 1  # So that there are always two last moves to look at.
        self.moves[0] = self.moves[1] = c.NOWHERE
        self.log_ends[1] = c.CELLS
        self.vacancies = len(cells)
        self._keys[1] = 0
        for cell in range(c.CELLS):
            self.stones[cell] = c.WALL
            self.codes[cell] = 0
            self.latest[cell] = cell
        for cell in cells:
            self.stones[cell] = c.EMPTY
            self._keys[1] ^= self._salts[2 * cell] >> 1
        for cell in cells:
            self._face_walls(cell)
        for cell, colour in stones:
            self.turn = colour
            self.play(cell)
        self.turn = turn
        self._drop_stale_members()

    def _face_walls(self, cell: int) -> None:
        self.sides_of[cell] = 0
        for ray in range(8):
            length = 0
            while length < 4 and self.stones[cell + (length + 1) * self.steps[ray]] != c.WALL:
                length += 1
            side = self.lines.bare[length]
            self.sides_of[cell] |= side << (7 * ray)

    def _drop_stale_members(self) -> None:
        for group in range(3):
            size = self._sizes[3 * self.ply + group]
            self._sizes[3 * self.ply + group] = 0
            for index in range(size):
                cell = self.members[group * c.CELLS + index]
                if self.stones[cell] == c.EMPTY and (
                    group == c.NEAR or self.threat(cell, group) >= c.FOUR
                ):
                    self._enlist(group, cell)

    def key(self) -> int:
        return self._keys[self.ply] ^ self._salts[self.turn]

    def is_empty(self, cell: int) -> bool:
        return self.stones[cell] == c.EMPTY

    def threat(self, cell: int, colour: int) -> int:
        return self.codes[cell] >> (c.THREATS + 3 * colour) & 7

    def shape(self, cell: int, colour: int, direction: int) -> int:
        return self.codes[cell] >> (c.WHITE_SHAPES * colour + 3 * direction) & 7

    def line(self, cell: int, direction: int) -> int:
        return self.sides_of[self.latest[cell]] >> (14 * direction) & (c.LINES - 1)

    def along(self, cell: int, direction: int, bit: int) -> int:
        """The cell that a bit of the line's stoppers or makers stands for."""
        return cell + self.steps[2 * direction + (bit >> 2)] * ((bit & 3) + 1)

    def count(self, colour: int, threat: int) -> int:
        """On how many cells the colour would make this threat, a double three or better."""
        return self._tallies[2 * self.ply + colour] >> (10 * (threat - c.DOUBLE_THREE)) & 1023

    def has(self, colour: int, least: int) -> bool:
        return self._tallies[2 * self.ply + colour] >= self._units[least]

    def size(self, group: int) -> int:
        return self._sizes[3 * self.ply + group]

    def play(self, cell: int) -> None:
        """Place a stone for the player to move, or pass with `NOWHERE`."""
        ply = self.ply = self.ply + 1
        self.moves[ply] = cell
        self._keys[ply] = self._keys[ply - 1]
        self.log_ends[ply] = self.log_ends[ply - 1]
        for colour in range(2):
            self._tallies[2 * ply + colour] = self._tallies[2 * ply - 2 + colour]
        for group in range(3):
            self._sizes[3 * ply + group] = self._sizes[3 * ply - 3 + group]
        if cell != c.NOWHERE:
            self._keys[ply] ^= self._salts[2 * cell + self.turn]
            self.stones[cell] = self.turn
            self.vacancies -= 1
            self._log(self.log_ends[ply], cell, 0)
            self._recode(cell, 0)
            self.log_ends[ply] = self._spread(cell, self.log_ends[ply] + 1)
        self.turn ^= 1

    def _spread(self, origin: int, slot: int) -> int:
        """Show the new stone to the empty cells on its rays, and return the end of the log."""
        stones, codes, latest, sides_of = self.stones, self.codes, self.latest, self.sides_of
        after, shapes, threats = self.lines.after, self.lines.shapes, self.lines.threats
        colour, reach = self.turn, self.lines.reach
        for ray in range(8):
            cell, step, direction = origin, -self.steps[ray], ray >> 1
            for distance in range(reach):
                cell += step
                if stones[cell] != c.EMPTY:
                    if stones[cell] == c.WALL:
                        break
                    continue
                sides = sides_of[latest[cell]]
                side = sides >> (7 * ray) & 127
                change = side ^ after[16 * side + 2 * distance + colour]
                if not change:
                    continue
                sides ^= change << (7 * ray)
                self._log(slot, cell, sides)
                slot += 1
                code = codes[cell] & c.SHAPE_BITS & ~((7 << c.WHITE_SHAPES | 7) << (3 * direction))
                code |= shapes[sides >> (14 * direction) & (c.LINES - 1)] << (3 * direction)
                code |= (
                    threats[code & (c.COMBINATIONS - 1)]
                    | threats[c.COMBINATIONS + (code >> c.WHITE_SHAPES)] << 3
                ) << c.THREATS
                self._recode(cell, code)
                if distance < 3:
                    self._enlist(c.NEAR, cell)
        return slot

    def _log(self, slot: int, cell: int, sides: int) -> None:
        self.cell_of[slot] = cell
        self.sides_of[slot] = sides
        self.replaced[slot] = self.latest[cell]
        self._replaced_code[slot] = self.codes[cell]
        self.latest[cell] = slot

    def _recode(self, cell: int, code: int) -> None:
        old = self.codes[cell]
        self.codes[cell] = code
        if (old ^ code) >> c.THREATS:
            for colour in range(2):
                was, now = old >> (c.THREATS + 3 * colour) & 7, code >> (c.THREATS + 3 * colour) & 7
                self._tallies[2 * self.ply + colour] += self._units[now] - self._units[was]
                if now >= c.FOUR:
                    self._enlist(colour, cell)

    def _enlist(self, group: int, cell: int) -> None:
        start, size = group * c.CELLS, self._sizes[3 * self.ply + group]
        place = self._places[start + cell]
        if place >= size or self.members[start + place] != cell:
            self.members[start + size] = cell
            self._places[start + cell] = size
            self._sizes[3 * self.ply + group] = size + 1

    def undo(self) -> None:
        ply = self.ply
        for slot in range(self.log_ends[ply - 1], self.log_ends[ply]):
            cell = self.cell_of[slot]
            self.latest[cell] = self.replaced[slot]
            self.codes[cell] = self._replaced_code[slot]
        if self.moves[ply] != c.NOWHERE:
            self.stones[self.moves[ply]] = c.EMPTY
            self.vacancies += 1
        self.ply = ply - 1
        self.settled = min(self.settled, ply - 1)
        self.turn ^= 1

    def is_forbidden(self, cell: int, colour: int) -> bool:
        """Whether Renju forbids a stone of this colour on an empty cell."""
        if colour != c.BLACK or not self.lines.renju:
            return False
        legality = self.lines.legality[self.codes[cell] & (c.COMBINATIONS - 1)]
        if legality != c.DOUBTFUL:
            return legality == c.FORBIDDEN
        threes = 0
        for direction in range(4):
            if self.shape(cell, c.BLACK, direction) == c.OPEN_THREE:
                threes += self._is_true_three(cell, direction)
        return threes > 1

    def _is_true_three(self, cell: int, direction: int) -> bool:
        makers = self.lines.makers[2 * self.line(cell, direction) + c.BLACK]
        turn, self.turn = self.turn, c.BLACK
        self.play(cell)
        found = False
        for bit in range(8):
            if makers >> bit & 1 and not found:
                fourth = self.along(cell, direction, bit)
                found = (
                    self.shape(fourth, c.BLACK, direction) == c.OPEN_FOUR
                    and self.threat(fourth, c.BLACK) != c.FIVE
                    and not self.is_forbidden(fourth, c.BLACK)
                )
        self.undo()
        self.turn = turn
        return found
