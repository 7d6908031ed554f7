"""Random games against rules written again, as plainly as possible, with sets."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from boardgames.minesweeper import Chord, Flag, Minesweeper, Question, Reveal


class Oracle:
    def __init__(self, width, height, mines):
        self.width, self.height, self.mines = width, height, mines
        self.cells = set(product(range(width), range(height)))
        self.open = set()
        self.marks = {}

    def near(self, cell):
        cell_x, cell_y = cell
        return {(x, y) for x, y in self.cells if max(abs(x - cell_x), abs(y - cell_y)) == 1}

    def number(self, cell):
        return len(self.near(cell) & self.mines)

    def play(self, move):
        cell = move.x, move.y
        flags = {marked for marked, mark in self.marks.items() if mark == "F"}
        fresh = set()
        if isinstance(move, Reveal):
            fresh = {cell}
        elif isinstance(move, Chord):
            if cell in self.open and len(self.near(cell) & flags) == self.number(cell):
                fresh = self.near(cell)
        elif cell not in self.open:
            mark = "F" if isinstance(move, Flag) else "?"
            self.marks[cell] = "." if self.marks.get(cell) == mark else mark
        opened = set()
        while fresh := fresh - flags - self.open:
            self.open |= fresh
            opened |= fresh
            zeros = [point for point in fresh - self.mines if self.number(point) == 0]
            fresh = {point for zero in zeros for point in self.near(zero)}
        return sorted((*point, point in self.mines, self.number(point)) for point in opened)

    def outcome(self):
        if self.open & self.mines:
            return "lost"
        return "won" if self.open == self.cells - self.mines else "unfinished"

    def face(self, cell):
        mark = self.marks.get(cell, ".")
        mine = cell in self.mines
        if cell in self.open:
            return "!" if mine else str(self.number(cell))
        if self.outcome() == "lost" and (mark == "F") != mine:
            return "*" if mine else "X"
        return "F" if self.outcome() == "won" else mark

    def picture(self):
        return ["".join(self.face((x, y)) for x in range(self.width)) for y in range(self.height)]


@pytest.mark.slow
def test_random_games_agree_with_the_oracle_and_replay_from_their_record():
    outcomes = Counter()
    for seed in range(300):
        chance = Random(seed)
        width, height = chance.randint(2, 7), chance.randint(2, 7)
        mines = chance.randint(1, max(1, width * height // chance.choice([2, 5, 9])))
        game = Minesweeper(width, height, mines=mines, opening=seed % 2, seed=seed)
        move = Reveal(chance.randrange(width), chance.randrange(height))
        opened = game.play(move)
        oracle = Oracle(width, height, set(game.setup.layout))
        pictures = []
        while True:
            assert sorted(opened) == oracle.play(move)
            assert (game.outcome, str(game).split()) == (oracle.outcome(), oracle.picture())
            pictures.append(str(game))
            assert game.mines_left == mines - pictures[-1].count("F") - pictures[-1].count("X")
            if game.is_over:
                break
            cell = chance.randrange(width), chance.randrange(height)
            careful = cell in oracle.mines and chance.random() < 0.9
            kind = Flag if careful else chance.choice([Reveal] * 4 + [Chord] * 3 + [Flag, Question])
            move = kind(*cell)
            opened = game.play(move)

        outcomes[game.outcome] += 1
        assert str(Minesweeper.from_record(game.record)) == pictures.pop()
        if pictures:
            assert game.undo() == move
            assert str(game) == pictures.pop()
    assert min(outcomes["won"], outcomes["lost"]) > 50
