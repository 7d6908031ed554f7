import re
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.minesweeper import Position, PositionError, TooHardError, mine_probabilities
from boardgames.minesweeper.solver.survey import Survey
from tests.boardgames.minesweeper.solver.brute_force import around, cells_of, layouts, positions
from tests.samples import shared_lines


def assert_matches_brute_force(position):
    fitting = layouts(position)
    chances = mine_probabilities(position)
    for x, y in cells_of(position.rows, "HF"):
        wanted = Fraction(sum((x, y) in mines for mines in fitting), len(fitting))
        assert chances[y][x] == (wanted if wanted in (0, 1) else pytest.approx(wanted, abs=1e-12))
    assert all(chances[y][x] is None for x, y in cells_of(position.rows, "012345678"))


def lattice(side, seed=0):
    """Open cells two apart: every clue hangs together with all the others, and settles nothing."""
    chance = Random(seed)
    blank = ["H" * side] * side
    clues = {(x, y) for x in range(1, side, 2) for y in range(1, side, 2)}
    mines = {cell for cell in cells_of(blank, "H") if cell not in clues and chance.random() < 0.4}
    faces = {clue: str(len(mines & around(blank, *clue))) for clue in clues}
    rows = ("".join(faces.get((x, y), "H") for x in range(side)) for y in range(side))
    return Position(len(mines), tuple(rows)), mines


@settings(max_examples=400)
@given(positions)
def test_chances_match_brute_force_whatever_is_flagged(position):
    assert_matches_brute_force(position)


@settings(max_examples=300)
@given(positions, st.randoms(use_true_random=False))
def test_a_position_is_refused_exactly_when_no_layout_fits(position, chance):
    rows = [list(row) for row in position.rows]
    clues = cells_of(position.rows, "012345678")
    for x, y in clues[: chance.randint(0, 1)]:
        rows[y][x] = str(chance.randint(0, 4))
    changed = Position(position.mines + chance.randint(-1, 1), tuple(map("".join, rows)))
    if layouts(changed):
        assert_matches_brute_force(changed)
        return
    with pytest.raises(PositionError, match="no layout fits") as refusal:
        mine_probabilities(changed)
    number, x, y = re.search(r"the (\d) at (\d+),(\d+)", str(refusal.value)).groups()
    assert rows[int(y)][int(x)] == number


def test_the_clue_named_is_one_that_clashes():
    with pytest.raises(PositionError, match=r"the [13] at 6,[01]"):
        mine_probabilities(Position(3, ("1HHHHH3", "1HHHHH1")))


def test_the_sample_positions_match():
    for sample in shared_lines("minesweeper/positions.jsonl"):
        chances = mine_probabilities(Position(sample["mines"], tuple(sample["rows"])))
        for ours, wanted in zip(chances, sample["probabilities"], strict=True):
            assert ours == pytest.approx(wanted, abs=1e-6)


def test_the_largest_board_overflows_nothing():
    rows = ["".join("1" if x % 5 == y % 5 == 2 else "H" for x in range(255)) for y in range(255)]
    chances = mine_probabilities(Position(20_000, tuple(rows)))
    assert chances[1][1] == chances[253][253] == pytest.approx(1 / 8)
    assert chances[0][0] == pytest.approx((20_000 - 51**2) / (255**2 - 9 * 51**2))


@pytest.mark.parametrize(("mines", "side"), [(130, 0), (64_000, 1)])
def test_layouts_of_vastly_unequal_weight_give_no_false_proof(mines, side):
    strip = "H1" * 127 + "H"
    rows = (strip, *["H" * 255] * 254)
    survey = Survey(Position(mines, rows))
    assert (survey.safe, survey.mines, survey.exact) == ([], [], True)
    assert all(0 < chance < 1 for row in survey.chances for chance in row if chance is not None)
    assert round(survey.chances[100][100]) == side


def test_past_the_budget_the_answer_is_partial_and_what_it_proves_holds():
    position, mines = lattice(61)
    survey = Survey(position)
    assert not survey.exact
    assert mines >= set(survey.mines)
    assert mines.isdisjoint(survey.safe)
    with pytest.raises(TooHardError):
        mine_probabilities(position)
