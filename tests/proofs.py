"""A small prover of freestyle Gomoku wins, which shares no code with the engine.

It reads only stretches of five points. It asks `advise` for the attacker's moves, and trusts it in
nothing: it tries every defence that could matter itself.
"""

from collections import defaultdict
from itertools import product


class Checker:
    def __init__(self, position, advise):
        self.position, self.advise, self.attacker = position, advise, position.turn
        self.stones, self.through = {}, defaultdict(list)
        self.counts = defaultdict(lambda: [0, 0])
        self.pure = defaultdict(set)  # Stretches by the attacker's and the defender's stones.
        (width, height), ways = position.size, ((1, 0), (0, 1), (1, 1), (1, -1))
        for x, y, (dx, dy) in product(range(width), range(height), ways):
            if x + 4 * dx < width and 0 <= y + 4 * dy < height:
                stretch = tuple((x + step * dx, y + step * dy) for step in range(5))
                for point in stretch:
                    self.through[point].append(stretch)
        for point, stone in position.stones:
            self.change(point, int(stone is not self.attacker), 1)

    def change(self, point, player, by):
        self.stones.pop(point) if by < 0 else self.stones.setdefault(point, player)
        for stretch in self.through[point]:
            counts = self.counts[stretch]
            self.pure[tuple(counts)].discard(stretch)
            counts[player] += by
            self.pure[tuple(counts)].add(stretch)

    def gaps(self, player, stones):
        stretches = self.pure[(0, stones) if player else (stones, 0)]
        return {point for stretch in stretches for point in stretch if point not in self.stones}

    def after(self, point, player, question, *arguments):
        self.change(point, player, 1)
        answer = question(*arguments)
        self.change(point, player, -1)
        return answer

    def wins_by_fours(self, fours):
        """For the attacker, who is to move."""
        if self.gaps(0, 4):
            return True
        blocks = self.gaps(1, 4)
        moves = self.gaps(0, 3) & blocks if blocks else self.gaps(0, 3)
        return fours > 0 and any(self.after(it, 0, self.four_wins, fours - 1) for it in moves)

    def four_wins(self, fours):
        fives = self.gaps(0, 4)
        if self.gaps(1, 4):
            return False
        return len(fives) > 1 or self.after(min(fives), 1, self.wins_by_fours, fours)

    def wins(self, moves, first=None):
        """Whether the attacker, who is to move, makes five within so many moves."""
        if first is None and any(self.wins_by_fours(it) for it in range(min(moves, 3))):
            return True
        if first in self.gaps(0, 4):
            return moves > 0
        players = (self.attacker, self.attacker.other)
        stones = tuple((point, players[player]) for point, player in self.stones.items())
        position = type(self.position)(
            self.position.size, self.position.rule, stones, self.attacker
        )
        point = first or self.advise(position, moves)
        point = None if point in self.stones else point
        return (
            moves > 1 and point is not None and self.after(point, 0, self.defences_fail, moves - 1)
        )

    def defences_fail(self, moves):
        if self.gaps(1, 4):
            return False
        if not (defences := self.gaps(0, 4)):
            if not self.wins_by_fours(min(moves - 1, 2)):
                return False
            # Any other stone neither meets those two fours, nor makes a four of a forced block.
            defences = set().union(*(self.gaps(*it) for it in product((0, 1), (2, 3))))
        return all(self.after(point, 1, self.wins, moves) for point in defences)
