"""Random games against rules that search the whole board's lines as text after every move."""

import re
from collections import Counter, defaultdict
from itertools import product
from random import Random

import pytest

from boardgames.gomoku import Gomoku, LostTurn, Place, Stone


def runs(stones, width, height, player):
    """Every unbroken row of a player, as a set of points."""
    lines = defaultdict(list)
    for x, y in product(range(width), range(height)):
        for line in (("row", y), ("column", x), ("falling", x - y), ("rising", x + y)):
            lines[line].append((x, y))
    for points in lines.values():
        text = "".join("#" if stones.get(point) == player else " " for point in points)
        for run in re.finditer("#+", text):
            yield frozenset(points[run.start() : run.end()])


@pytest.mark.slow
def test_random_games_agree_with_the_oracle_forwards_and_backwards():
    seen = Counter()
    for seed in range(250):
        chance = Random(seed)
        width, height = chance.randint(5, 8), chance.randint(5, 8)
        free = list(product(range(width), range(height)))
        chance.shuffle(free)
        game = Gomoku(width, height)
        stones = {}
        states = []
        outcome = "unfinished"
        while outcome == "unfinished":
            player = ["black", "white"][len(states) % 2]
            assert game.turn == player
            states.append((str(game), game.turn, [game.longest_row(stone) for stone in Stone]))
            if chance.random() < 0.05:
                game.play(LostTurn())
                continue
            last = free.pop()
            stones[last] = player
            game.play(Place(*last))
            rows = set(runs(stones, width, height, player))
            fives = {row for row in rows if len(row) >= 5}
            outcome = player if fives else "unfinished" if free else "draw"
            assert game.outcome == outcome
            assert set(map(frozenset, game.winning_rows)) == fives
            assert game.longest_row(Stone(player)) == max(map(len, rows))
            assert game.move_count(Stone(player)) == list(stones.values()).count(player)

        seen[outcome] += 1
        for row in fives:
            seen["gap"] += last not in (min(row), max(row))
            seen["six"] += len(row) > 5
            seen["edge"] += all(y == 0 for _, y in row) or all(x == width - 1 for x, _ in row)
            seen["corner"] += bool(row & set(product((0, width - 1), (0, height - 1))))
        final = str(Gomoku.from_record(game.record))
        for state in reversed(states):
            game.undo()
            assert (str(game), game.turn, [game.longest_row(stone) for stone in Stone]) == state
        while game.can_redo:
            game.redo()
        assert (str(game), game.outcome) == (final, outcome)
    cases = ("black", "white", "draw", "gap", "six", "edge", "corner")
    assert all(seen[case] >= 5 for case in cases)
