"""What is forced: wins that need no search, wins by continuous fours, and the only defences."""

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.support.memory import Memory


class Threats:
    """Reads a board for the player to move. After a win is found, `key_cell` is its first move."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._memory = memory = Memory()
        self._marks = memory.longs(c.CELLS)
        self._round = self._first_round = 0
        self.defences = memory.ints(c.CELLS)
        self.defence_count = 0
        self.key_cell = c.NOWHERE
        self.nodes = self._budget = 0

    def find(self, colour: int, threat: int) -> int:
        """A cell on which the colour may make this threat, or `NOWHERE`."""
        group = colour if threat >= c.FOUR else c.NEAR
        for index in range(self._board.size(group) - 1, -1, -1):
            cell = self._board.members[group * c.CELLS + index]
            if self._makes(cell, colour) == threat and not self._board.is_forbidden(cell, colour):
                return cell
        return c.NOWHERE

    def _makes(self, cell: int, colour: int) -> int:
        return self._board.codes[cell] >> (c.THREATS + 3 * colour) & 7

    def quick_win(self) -> int:
        """The plies to a five if one move leaves no defence, or else 0."""
        us = self._board.turn
        if not self._board.has(us, c.DOUBLE_THREE):
            return 0
        if self._board.has(us, c.FIVE):
            self.key_cell = self.find(us, c.FIVE)
            return 1
        if self._board.has(1 - us, c.FIVE):
            return 0
        if self._board.has(us, c.WINNING_FOUR):
            self.key_cell = self.find(us, c.WINNING_FOUR)
            if self.key_cell != c.NOWHERE:
                return 3
        if self._board.lines.renju and us == c.BLACK:
            return 0  # Black's three may be a false one.
        if self._board.has(us, c.FOUR_THREE):
            for index in range(self._board.size(us)):
                self.key_cell = self._board.members[us * c.CELLS + index]
                if self._is_sure_four_three(self.key_cell, us):
                    return 5
        if self._board.count(us, c.DOUBLE_THREE) and not self._board.has(1 - us, c.FOUR):
            self.key_cell = self.find(us, c.DOUBLE_THREE)
            return 5
        return 0

    def _is_sure_four_three(self, cell: int, colour: int) -> bool:
        """It is, unless the block of the four makes a four in turn."""
        return (
            self._makes(cell, colour) == c.FOUR_THREE
            and self._makes(self._block_of(cell, colour), 1 - colour) < c.FOUR
        )

    def _block_of(self, cell: int, colour: int) -> int:
        """Where the closed four that this cell would make has to be blocked."""
        direction = 0
        while self._board.shape(cell, colour, direction) != c.CLOSED_FOUR:
            direction += 1
        stoppers = self._board.lines.stoppers[2 * self._board.line(cell, direction) + colour]
        bit = 0
        while not stoppers >> bit & 1:
            bit += 1
        return self._board.along(cell, direction, bit)

    def win_by_fours(self, budget: int) -> int:
        """The plies to a five by continuous fours, or 0 if that many fours find none."""
        us = self._board.turn
        if not self._board.has(us, c.FOUR_PLUS):
            return 0
        self._budget = budget
        for index in range(self._board.size(us) - 1, -1, -1):
            cell = self._board.members[us * c.CELLS + index]
            if self._makes(cell, us) >= c.FOUR_PLUS:
                plies = self._try_four(cell)
                if plies:
                    self.key_cell = cell
                    return plies
        return 0

    def _try_four(self, cell: int) -> int:
        us = self._board.turn
        if self._budget <= 0 or self._board.is_forbidden(cell, us):
            return 0
        if self._makes(cell, us) >= c.WINNING_FOUR:
            return 3
        self._budget -= 1
        self.nodes += 2
        block = self._block_of(cell, us)
        self._board.play(cell)
        plies = 1
        if not self._board.is_forbidden(block, 1 - us):
            self._board.play(block)
            plies = self._go_on()
            self._board.undo()
        self._board.undo()
        return plies + 2 if plies else 0

    def _go_on(self) -> int:
        """Follow a four that was blocked with another that it helped to make."""
        us = self._board.turn
        plies = self.quick_win()
        if plies:
            return plies
        if self._board.has(1 - us, c.FIVE):
            cell = self.find(1 - us, c.FIVE)
            if self._board.count(1 - us, c.FIVE) > 1 or self._makes(cell, us) < c.FOUR:
                return 0
            return self._try_four(cell)
        ply = self._board.ply
        for slot in range(self._board.log_ends[ply - 2], self._board.log_ends[ply - 1]):
            cell = self._board.cell_of[slot]
            if self._makes(cell, us) >= c.FOUR_PLUS:
                plies = self._try_four(cell)
                if plies:
                    return plies
        return 0

    def situation(self) -> int:
        """Whether the opponent, who has no four, would win at once if given the turn."""
        them = 1 - self._board.turn
        if not self._board.has(them, c.FOUR_THREE):
            return c.CALM
        restricted = self._board.lines.renju and them == c.BLACK
        if self._board.has(them, c.WINNING_FOUR) and (
            not restricted or self.find(them, c.WINNING_FOUR) != c.NOWHERE
        ):
            return c.FACING_THREE
        if not restricted:
            for index in range(self._board.size(them)):
                if self._is_sure_four_three(self._board.members[them * c.CELLS + index], them):
                    return c.FACING_FOUR_THREE
        return c.CALM

    def defending_cells(self) -> list[int]:
        """The only moves worth making against a three or a four-three."""
        self.list_defences(self.situation())
        return [self.defences[index] for index in range(self.defence_count)]

    def list_defences(self, situation: int) -> None:
        """Fill `defences` with the cells that spoil every such win, and the player's own fours."""
        us, them = self._board.turn, 1 - self._board.turn
        self._first_round = self._round + 1
        self.defence_count = 0
        for index in range(self._board.size(them)):
            cell = self._board.members[them * c.CELLS + index]
            if situation == c.FACING_THREE:
                if self._makes(cell, them) == c.WINNING_FOUR and not self._board.is_forbidden(
                    cell, them
                ):
                    self._mark_stoppers(cell, c.CLOSED_FOUR)
            elif self._is_sure_four_three(cell, them):
                self._mark_stoppers(cell, c.OPEN_THREE)
                block = self._block_of(cell, them)
                for direction in range(4):
                    line = self._board.line(block, direction)
                    self._mark_along(block, direction, self._board.lines.makers[2 * line + us])
        kept = 0
        for index in range(self.defence_count):
            cell = self.defences[index]
            if self._marks[cell] == self._round and self._makes(cell, us) < c.FOUR:
                self.defences[kept] = cell
                kept += 1
        for index in range(self._board.size(us)):
            cell = self._board.members[us * c.CELLS + index]
            if self._makes(cell, us) >= c.FOUR:
                self.defences[kept] = cell
                kept += 1
        self.defence_count = kept

    def _mark_stoppers(self, cell: int, least_shape: int) -> None:
        them = 1 - self._board.turn
        self._round += 1
        self._mark(cell)
        for direction in range(4):
            if self._board.shape(cell, them, direction) >= least_shape:
                line = self._board.line(cell, direction)
                self._mark_along(cell, direction, self._board.lines.stoppers[2 * line + them])

    def _mark_along(self, cell: int, direction: int, bits: int) -> None:
        for bit in range(8):
            if bits >> bit & 1:
                self._mark(self._board.along(cell, direction, bit))

    def _mark(self, cell: int) -> None:
        """A round is one win to spoil. A cell stays in the running while every round marks it."""
        if self._round == self._first_round:
            if self._marks[cell] != self._round:
                self._marks[cell] = self._round
                self.defences[self.defence_count] = cell
                self.defence_count += 1
        elif self._marks[cell] == self._round - 1:
            self._marks[cell] = self._round
