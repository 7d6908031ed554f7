import pytest

from boardgames.minesweeper import Position
from boardgames.minesweeper.solver.coin_toss import coin_toss
from boardgames.minesweeper.solver.survey import Survey
from tests.boardgames.minesweeper.solver.brute_force import cells_of, random_position, wins_after
from tests.boards import game_from


@pytest.mark.parametrize(
    ("picture", "cell", "swap"),
    [
        ("1*. 1..", (1, 0), {(1, 0), (1, 1)}),
        ("1*. 1.. ...", (1, 0), None),
        ("*.1 .*1 11*", (0, 0), {(0, 0), (1, 0), (0, 1), (1, 1)}),
    ],
)
def test_a_pair_and_a_box_are_found_unless_a_later_number_could_tell(picture, cell, swap):
    assert coin_toss(Survey(game_from(picture).position), cell, by_counting=True) == swap


def test_two_cells_apart_that_only_the_mine_total_ties_together():
    survey = Survey(Position(3, ("HH11HH",)))
    assert coin_toss(survey, (0, 0), by_counting=True) == {(0, 0), (5, 0)}


@pytest.mark.parametrize("by_counting", [False, True])
def test_taking_a_proven_toss_at_once_wins_as_often_as_the_best_play(by_counting):
    found = 0
    for seed in range(700):
        position = random_position(seed, most_hidden=8)
        survey = Survey(position)
        hidden = cells_of(position.rows, "HF")
        for cell in hidden:
            if 0 < survey.chance(cell) < 1 and coin_toss(survey, cell, by_counting=by_counting):
                found += 1
                best = max(wins_after(position, other) for other in hidden)
                assert wins_after(position, cell) == best, (seed, cell)
    assert found > 100
