from boardgames.minesweeper.solver.guessing import Guesser
from boardgames.minesweeper.solver.survey import Survey
from tests.boardgames.minesweeper.solver.brute_force import (
    cells_of,
    layouts,
    random_position,
    wins_after,
)


def test_the_endgame_search_finds_the_guess_that_wins_most():
    searched = 0
    for seed in range(400):
        position = random_position(seed, most_hidden=8)
        survey = Survey(position)
        if survey.safe or len(survey.mines) == len(cells_of(position.rows, "HF")):
            continue
        guesser = Guesser(survey)
        searched += 1
        doubtful = set(cells_of(position.rows, "HF")) - set(survey.mines)
        wins = {cell: wins_after(position, cell) for cell in doubtful}
        most = max(wins.values())
        assert guesser.best.wins == most / len(layouts(position))
        assert wins[guesser.best.cell] == most
        assert all(guesser.is_as_good(cell) == (wins[cell] == most) for cell in doubtful)
    assert searched > 30
