from itertools import permutations

import ms_toollib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames.minesweeper import Minesweeper, NoBoardError, Outcome, Reasoning, Reveal, Setup
from boardgames.minesweeper.layouts import layout_rows, make_layout
from boardgames.minesweeper.solver.survey import Survey
from tests.boardgames.minesweeper.solver.brute_force import around, cells_of

HIDDEN_FOR_PEER = 10


def cleared(width, height, mines, level, seed, start, find_safe):
    """Whether opening only what `find_safe` gives for each position wins."""
    game = Minesweeper(width, height, mines=mines, seed=seed, no_guess=level)
    cells = [start]
    while cells and not game.is_over:
        for cell in cells:
            if not game.is_over:
                game.play(Reveal(*cell))
        cells = [] if game.is_over else find_safe(game.position)
    return game.outcome is Outcome.WON


def safe_for_peer(position):
    board = [
        [int(face) if face.isdigit() else HIDDEN_FOR_PEER for face in row] for row in position.rows
    ]
    chances, _ = ms_toollib.cal_probability_onboard(board, position.mines)
    return [(x, y) for x, y in cells_of(position.rows, "H") if chances[y][x] == 0]


def safe_by_hand(position, *, pairs):
    rows = position.rows
    hidden = set(cells_of(rows, "H"))
    mines = set()
    clues = [(around(rows, x, y) & hidden, int(rows[y][x])) for x, y in cells_of(rows, "12345678")]
    while True:
        left = [(cells - mines, count - len(cells & mines)) for cells, count in clues]
        left = [(cells, count) for cells, count in left if cells]
        safe = {cell for cells, count in left if not count for cell in cells}
        found = {cell for cells, count in left if count == len(cells) for cell in cells}
        for (one, high), (other, low) in permutations(left, 2) if pairs else ():
            if one & other and high - low == len(one - other):
                found |= one - other
                safe |= other - one
        if safe or not found:
            return list(safe)
        mines |= found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "height", "mines", "boards"),
    [(9, 9, 10, 300), (10, 10, 20, 400), (16, 16, 40, 200), (30, 16, 99, 80), (30, 16, 170, 20)],
)
def test_an_independent_solver_finishes_a_thousand_boards(width, height, mines, boards):
    for seed in range(boards):
        start = seed % width, seed // 7 % height
        level = Reasoning.ANY if mines == 170 else list(Reasoning)[seed % 4]
        assert cleared(width, height, mines, level, seed, start, safe_for_peer), seed


@pytest.mark.parametrize(
    ("level", "wanted"),
    [("single", [True, True]), ("pair", [False, True]), ("chain", [False, False])],
)
def test_a_board_needs_its_level_and_no_higher_one(level, wanted):
    for seed in range(25):
        board = 10, 10, 20, Reasoning(level), seed, (seed % 10, seed // 3)
        assert [
            cleared(*board, lambda position: safe_by_hand(position, pairs=False)),
            cleared(*board, lambda position: safe_by_hand(position, pairs=True)),
        ] == wanted


@given(st.integers(2, 7), st.integers(2, 7), st.sampled_from(Reasoning), st.data())
def test_any_small_board_is_made_or_refused_with_an_offer_that_holds(width, height, level, data):
    mines = data.draw(st.integers(1, width * height - 1))
    seed = data.draw(st.integers(0, 99))
    start = data.draw(st.integers(0, width - 1)), data.draw(st.integers(0, height - 1))
    try:
        make_layout(Setup(width, height, mines, seed=seed, no_guess=level), start)
    except NoBoardError as error:
        mines = error.mines
    assert mines is None or cleared(
        width, height, mines, level, seed, start, lambda position: Survey(position).safe
    )


def test_a_refused_first_click_changes_nothing():
    game = Minesweeper(2, 2, mines=1, no_guess=Reasoning.ANY)
    with pytest.raises(NoBoardError, match="larger board"):
        game.play(Reveal(0, 0))
    assert (game.moves, game.setup.layout) == ([], None)


def test_the_largest_board_is_made():
    layout = make_layout(Setup(255, 255, 13_000, seed=1, no_guess=Reasoning.ANY), (0, 0))
    assert len(layout) == 13_000
    assert layout.isdisjoint({(0, 0), (0, 1), (1, 0), (1, 1)})


def test_a_seed_gives_the_same_board_everywhere():
    setup = Setup(8, 4, 8, seed=3, no_guess=Reasoning.PAIR)
    assert layout_rows(setup.size, make_layout(setup, (0, 0))) == [
        "..*.*.*.",
        "........",
        "........",
        "***...**",
    ]
