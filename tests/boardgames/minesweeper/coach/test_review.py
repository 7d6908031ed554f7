from random import Random

import pytest

from boardgames.minesweeper import Chord, Flag, Minesweeper, Reveal
from boardgames.minesweeper.coach.review import Verdict, best_move, judge, review
from tests.boardgames.minesweeper.solver.brute_force import cells_of, layouts
from tests.boards import game_from


@pytest.mark.parametrize(
    ("picture", "move", "verdict", "risk", "better"),
    [
        ("1*. 1..", Reveal(2, 0), "safe", 0, None),
        ("1*. 1.. ...", Reveal(1, 0), "needless guess", 0.5, (1, 2)),
        ("1*. 1..", Reveal(1, 0), "best guess", 0.5, None),
        ("1* 1.", Reveal(1, 0), "best guess", 0.5, None),
        ("1*. 11.", Reveal(1, 0), "known mine", 1, (2, 0)),
        ("1*. 11f", Chord(1, 1), "known mine", 1, (2, 0)),
        ("1f. 1*. ...", Chord(0, 0), "needless guess", 0.5, (1, 2)),
        ("1f. 1*.", Chord(0, 0), "best guess", 0.5, None),
        ("1*...... ........ .....*..", Reveal(1, 0), "worse guess", 1 / 3, ...),
    ],
)
def test_the_verdict_on_a_last_move(picture, move, verdict, risk, better):
    game = game_from(picture)
    game.play(move)
    *_, last = review(game.record)
    assert (last.grade.verdict, last.grade.risk) == (verdict, pytest.approx(risk))
    assert last.grade.better == better or (better is ... and last.grade.better[0] > 1)
    assert last.fatal == (verdict != "safe")


def test_the_first_click_and_flags_risk_nothing():
    game = Minesweeper(seed=1)
    for move in (Flag(0, 0), Reveal(5, 5), Flag(9, 9), Reveal(5, 5)):
        game.play(move)
    assert [graded.grade.verdict for graded in review(game.record)] == [Verdict.SAFE] * 4


@pytest.mark.parametrize("seed", range(30))
def test_every_risk_in_a_careless_game_matches_brute_force(seed):
    chance = Random(seed)
    game = Minesweeper(4, 4, mines=3, seed=seed)
    game.play(Reveal(0, 0))
    risks = [0]
    while not game.is_over:
        fitting = layouts(game.position)
        cells = chance.sample(cells_of(game.position.rows, "H"), 2)
        cell = min(cells, key=game.setup.layout.__contains__)
        risks.append(sum(cell in mines for mines in fitting) / len(fitting))
        game.play(Reveal(*cell))
    assert [graded.grade.risk for graded in review(game.record)] == pytest.approx(risks)


@pytest.mark.parametrize("seed", range(10))
def test_the_solvers_own_moves_are_no_mistakes(seed):
    game = Minesweeper(8, 8, mines=14, seed=seed)
    game.play(Reveal(0, 0))
    while not game.is_over:
        move = best_move(game).move
        assert not judge(game, move).grade.verdict.is_mistake
        game.play(move)
    assert not any(graded.grade.verdict.is_mistake for graded in review(game.record))
