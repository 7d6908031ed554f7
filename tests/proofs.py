"""A small prover of freestyle Gomoku wins, which shares no code with the engine.

It reads only stretches of five points. It asks `advise` for the attacker's moves, and trusts it in
nothing: it tries every defence that could matter itself.
"""

from collections import defaultdict
from itertools import product

ATTACKER = 0
DEFENDER = 1
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
MOST_FOURS = 2  # A threat is a win by at most so many fours.


class Checker:
    def __init__(self, position, advise):
        self.position = position
        self.advise = advise
        self.stones = {}  # The player on each point.
        self.stretches_through = defaultdict(list)
        # Each stretch's stones of the attacker and of the defender, and the other way round.
        self.counts = defaultdict(lambda: [0, 0])
        self.stretches_with = defaultdict(set)
        width, height = position.size
        for x, y, (dx, dy) in product(range(width), range(height), DIRECTIONS):
            if x + 4 * dx < width and 0 <= y + 4 * dy < height:
                stretch = tuple((x + step * dx, y + step * dy) for step in range(5))
                for point in stretch:
                    self.stretches_through[point].append(stretch)
        for point, stone in position.stones:
            self.place(point, ATTACKER if stone is position.turn else DEFENDER)

    def place(self, point, player):
        self.stones[point] = player
        self.recount(point, player, 1)

    def remove(self, point):
        self.recount(point, self.stones.pop(point), -1)

    def recount(self, point, player, change):
        for stretch in self.stretches_through[point]:
            counts = self.counts[stretch]
            self.stretches_with[tuple(counts)].discard(stretch)
            counts[player] += change
            self.stretches_with[tuple(counts)].add(stretch)

    def gaps(self, player, stones):
        """The empty points of the stretches that hold so many of the player's stones, alone."""
        stretches = self.stretches_with[(stones, 0) if player == ATTACKER else (0, stones)]
        return {point for stretch in stretches for point in stretch if point not in self.stones}

    def after(self, point, player, question, *arguments):
        self.place(point, player)
        answer = question(*arguments)
        self.remove(point)
        return answer

    def has_vcf(self, fours):
        """Whether the attacker, who is to move, wins by at most so many continuous fours."""
        if self.gaps(ATTACKER, 4):
            return True
        if fours <= 0:
            return False
        points = self.gaps(ATTACKER, 3)
        if blocks := self.gaps(DEFENDER, 4):
            points &= blocks
        return any(self.after(point, ATTACKER, self.four_wins, fours - 1) for point in points)

    def four_wins(self, fours):
        if self.gaps(DEFENDER, 4):
            return False
        fives = self.gaps(ATTACKER, 4)
        return len(fives) > 1 or self.after(min(fives), DEFENDER, self.has_vcf, fours)

    def wins(self, moves, first=None):
        """Whether the attacker, who is to move, makes five within so many moves."""
        if first is None and any(map(self.has_vcf, range(min(moves, MOST_FOURS + 1)))):
            return True
        if first in self.gaps(ATTACKER, 4):
            return moves > 0
        point = first or self.advise(self.current_position(), moves)
        if moves <= 1 or point is None or point in self.stones:
            return False
        return self.after(point, ATTACKER, self.defences_fail, moves - 1)

    def current_position(self):
        start = self.position
        colours = {ATTACKER: start.turn, DEFENDER: start.turn.other}
        stones = tuple((point, colours[player]) for point, player in self.stones.items())
        return type(start)(start.size, start.rule, stones, start.turn)

    def defences_fail(self, moves):
        if self.gaps(DEFENDER, 4):
            return False
        defences = self.gaps(ATTACKER, 4)
        if not defences:
            if not self.has_vcf(min(moves - 1, MOST_FOURS)):
                return False
            # Any other stone neither meets those two fours, nor makes a four of a forced block.
            for player, stones in product((ATTACKER, DEFENDER), (2, 3)):
                defences |= self.gaps(player, stones)
        return all(self.after(point, DEFENDER, self.wins, moves) for point in defences)
