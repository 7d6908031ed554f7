from itertools import combinations

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from boardgames.minesweeper import Position
from boardgames.minesweeper.coach.hints import advise, prove
from boardgames.minesweeper.solver.guessing import Basis, Guess
from boardgames.minesweeper.solver.survey import Survey
from tests.boardgames.minesweeper.solver.brute_force import (
    cells_of,
    positions,
    proves,
    random_position,
)
from tests.samples import shared_lines


def assert_is_a_proof_with_no_spare_clue(position, hint):
    cell, is_mine, clues, total, minimal = hint.proof
    assert minimal
    assert proves(position, clues, cell, total=total, is_mine=is_mine)
    for spare in clues:
        assert not proves(position, set(clues) - {spare}, cell, total=total, is_mine=is_mine)
    assert not total or not proves(position, clues, cell, total=False, is_mine=is_mine)


@settings(max_examples=250)
@given(st.integers(0, 10**9))
def test_hints_are_proofs_and_each_step_of_theirs_is_true(seed):
    position = random_position(seed, most_hidden=11)
    survey = Survey(position)
    hints = [advise(survey)] if survey.safe else []
    hints += [prove(survey, [mine]) for mine in survey.mines[:1]]
    for hint in hints:
        assert_is_a_proof_with_no_spare_clue(position, hint)
        for step in hint.steps:
            assert set(step.mines) <= set(survey.mines)
            assert set(step.safe) <= set(survey.safe)


@given(positions)
def test_no_proof_is_shorter_than_the_hint(position):
    position = Position(position.mines, tuple(row.replace("F", "H") for row in position.rows))
    survey = Survey(position)
    assume(survey.safe)
    proof = advise(survey).proof
    for count in range(1, 3 if proof.uses_total else min(len(proof.clues), 3)):
        for clues in combinations(cells_of(position.rows, "012345678"), count):
            assert not any(proves(position, clues, cell, total=False) for cell in survey.safe)


def test_short_hints_for_the_sample_positions_are_proofs():
    checked = 0
    for sample in shared_lines("minesweeper/positions.jsonl"):
        survey = Survey(Position(sample["mines"], tuple(sample["rows"])))
        hint = advise(survey) if survey.safe else None
        if hint and not hint.proof.uses_total and len(hint.proof.clues) <= 3:
            assert_is_a_proof_with_no_spare_clue(survey.position, hint)
            checked += 1
    assert checked > 30


def test_a_wrong_flag_comes_before_any_other_hint():
    hint = advise(Survey(Position(1, ("1HH", "1HF"))))
    assert (hint.wrong_flag, hint.proof.cell, hint.proof.uses_total) == (True, (2, 1), True)


def test_on_a_blank_board_the_best_guess_is_a_corner():
    guess = advise(Survey(Position(99, ("H" * 30,) * 16)))
    assert isinstance(guess, Guess)
    assert guess.cell in {(0, 0), (29, 0), (0, 15), (29, 15)}
    assert guess.basis is Basis.OUTLOOK


def test_there_is_no_advice_when_only_mines_are_left():
    assert advise(Survey(Position(1, ("1H", "11")))) is None
