import subprocess
import sys
from itertools import product
from random import Random

import ms_toollib
import pytest

from boardgames import Record
from boardgames.minesweeper import Chord, Flag, Minesweeper, Reveal, Setup
from boardgames.minesweeper.zini.plan import fewest_clicks, zini
from tests.peer import numbered


def board(seed, width, height, mines):
    cells = list(product(range(width), range(height)))
    return Setup(width, height, mines, layout=frozenset(Random(seed).sample(cells, mines)))


def any_board(seed):
    chance = Random(seed)
    width, height = chance.randint(2, 14), chance.randint(2, 14)
    return board(seed, width, height, chance.randint(1, width * height // chance.choice([2, 4])))


def shortest_by_search(setup):
    """Breadth first over every click, through the rules alone."""
    cells = list(product(range(setup.width), range(setup.height)))
    safe = [cell for cell in cells if cell not in setup.layout]
    clicks = [Flag(*cell) for cell in setup.layout]
    clicks += [kind(*cell) for kind in (Reveal, Chord) for cell in safe]
    seen, lines = set(), [()]
    for line in lines:
        for move in clicks:
            game = Minesweeper.from_record(Record(setup, (*line, move)))
            if game.is_over:
                return len(line) + 1
            if game.position not in seen:
                seen.add(game.position)
                lines.append((*line, move))
    raise AssertionError


def test_zini_is_ms_toollibs():
    for seed in range(400):
        setup = any_board(seed)
        assert zini(setup) == ms_toollib.cal_zini(numbered(setup)), seed


@pytest.mark.parametrize("seed", range(40))
def test_the_clicks_win_by_the_rules_and_are_never_more_than_zini(seed):
    setup = any_board(seed)
    moves = fewest_clicks(setup)
    assert Minesweeper.from_record(Record(setup, tuple(moves))).outcome == "won"
    assert len(moves) <= zini(setup)


@pytest.mark.parametrize("seed", range(8))
def test_on_a_tiny_board_no_sequence_is_shorter(seed):
    setup = board(seed, 4, 3, 2)
    assert len(fewest_clicks(setup)) == shortest_by_search(setup)


def test_on_expert_it_finds_fewer_than_zini():
    boards = [board(seed, 30, 16, 99) for seed in range(3)]
    assert sum(len(fewest_clicks(setup)) for setup in boards) < sum(map(zini, boards))


@pytest.mark.slow
def test_plain_python_finds_the_same_clicks(uncompiled):
    setup = board(1, 6, 6, 7)
    code = "from boardgames.minesweeper import *; from boardgames.minesweeper.zini.plan import *;"
    code += f"print(fewest_clicks({setup!r}))"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=uncompiled, text=True)
    assert printed.strip() == str(fewest_clicks(setup))
