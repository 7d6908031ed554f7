"""The hint, the odds and no-guess boards."""

import pytest

from boardgames.history import statistics
from boardgames.minesweeper import Minesweeper, Reasoning, Reveal
from boardgames.minesweeper.coach.hints import advise, prove
from boardgames.minesweeper.solver.survey import Survey
from tests.boardgames.minesweeper.solver.brute_force import random_position
from tests.boards import game_from
from tests.histories import keep, opened, stored_games
from tests.ui.player import RIGHT
from ui.minesweeper.marks import Part
from ui.minesweeper.model import CHANCE_ROLE
from ui.minesweeper.settings import BOARD
from ui.minesweeper.wording import ProofWording

ONE_STEP = "1*... 11... ....*"


def parts(player):
    return {cell: mark.part for cell, mark in player.marks().items()}


def test_a_hint_lights_the_numbers_then_explains_then_moves(launch):
    player = launch().start(game_from(ONE_STEP))
    before = player.board
    player.keys("H")
    assert set(parts(player.wait()).values()) == {Part.CLUE}
    assert len(player.marks()) == 2
    player.keys("H")
    assert player.sees("already touches its mine, so its other neighbours are safe")
    ((x, y),) = [cell for cell, part in parts(player).items() if part is Part.PROVEN_SAFE]
    assert (parts(player)[1, 0], player.board) == (Part.MINE, before)
    player.assert_fully_painted()
    player.push("Open the Cell (H)")
    assert player.board[y][x].isdigit()
    assert not player.marks()
    player.assert_fully_painted()
    assert stored_games()[-1][0].assisted


def test_a_hint_points_out_a_wrong_flag_and_opens_its_cell(launch):
    player = launch().start(game_from("1*... 11f.. ....*"))
    player.keys("H")
    assert player.wait().sees("A wrong flag")
    player.keys("H H")
    assert player.board[1][2] == "1"


def test_with_nothing_proven_the_hint_gives_the_best_guess_and_its_risk(launch):
    player = launch().start(game_from("1* 1."))
    player.keys("H")
    assert player.wait().sees("You must guess")
    assert player.sees("at a risk of 50%")
    assert list(parts(player).values()) == [Part.GUESS]


@pytest.mark.parametrize("keys", ["Esc", "F", "Ctrl+N", "P P"])
def test_a_hint_ends_with_escape_or_anything_that_the_player_does(launch, keys):
    player = launch().start(game_from(ONE_STEP))
    player.keys("H")
    assert player.wait().marks()
    player.keys(keys)
    assert not player.marks()
    assert not player.sees("No need to guess")


def test_a_hint_before_the_first_click_costs_nothing(launch):
    player = launch()
    player.keys("H")
    assert "always safe" in player.notice
    player.keys("Space")
    assert not stored_games()[-1][0].assisted


def test_every_kind_of_proof_has_words_whose_letters_are_on_the_board(qapp):
    for seed in range(1500):
        survey = Survey(random_position(seed, most_hidden=20))
        hints = [advise(survey)] if survey.safe else []
        for hint in hints + [prove(survey, [cell]) for cell in survey.mines[:1]]:
            explanation = ProofWording(hint, survey.position.mines).explain("")
            for shown in explanation.stages or [explanation]:
                text, labels = shown.text, {mark.label for mark in shown.marks.values()}
                assert text.endswith(".")
                assert "{" not in text
                assert text.count("(") == sum(text.count(f"({label})") for label in labels)


def test_the_odds_follow_the_game_and_make_it_assisted(launch):
    player = launch().start(game_from("1*... 1.... ....*"))

    def chance(x, y):
        return player.model.index(y, x).data(CHANCE_ROLE)

    plain = player.tile(1, 0)
    player.keys("O")
    player.wait()
    assert (chance(1, 0), chance(0, 2), chance(0, 0)) == (0.5, 0, None)
    assert player.tile(1, 0) != plain
    player.click(1, 1)
    player.wait().assert_fully_painted()
    assert chance(1, 0) == 1
    assert stored_games()[-1][0].assisted
    player.keys("Ctrl+N Space")
    assert player.wait().model.index(0, 0).data(CHANCE_ROLE) is None
    assert not stored_games()[-1][0].assisted


def test_a_hint_ends_a_streak(launch):
    with opened() as store:
        keep(store, game_from("1*1.0 11... 0...*"))
    player = launch().start(game_from(ONE_STEP))
    player.keys("H")
    player.wait().keys("Ctrl+N")
    with opened() as store:
        board = statistics.BoardType("minesweeper", 5, 3, 2)
        figures = store.database.read(
            lambda connection: statistics.board_figures(connection, board)
        )
    assert (figures.games, figures.best_streak, figures.streak) == (1, 1, 0)


def test_hints_alone_clear_a_no_guess_board(launch):
    player = launch("--no-guess --size 8 --mines 16 --seed 4")
    player.click(0, 0)
    while not player.wait().model.is_over:
        player.keys("H")
        assert not player.wait().sees("You must guess")
    assert player.sees("You won")
    assert stored_games()[-1][0].no_guess == "any"


def test_the_settings_choose_the_reasoning(launch):
    player = launch()
    player.keys("Ctrl+,")
    player.pick("Layout", "No guessing, one")
    player.push("OK", player.dialog)
    player.click(2, 2)
    assert player.wait().model.setup.no_guess is Reasoning.SINGLE
    assert player.board[2][2] == "0"


def test_a_board_that_cannot_be_made_is_refused_with_an_offer(launch):
    player = launch("--no-guess --size 3 --mines 7")
    player.click(2, 2, RIGHT)
    player.click(0, 0)
    assert player.wait().sees("No such board")
    assert player.board[0] == "..."
    player.push("Play with 5 Mines")
    assert player.wait().model.setup.mines == player.settings[BOARD].mines == 5
    assert player.board[0][0] == "0"


def test_a_new_game_drops_the_board_that_is_being_made(launch):
    player = launch("--no-guess --size 255 --mines 30000")
    player.keys("Space Ctrl+N")
    assert player.wait().model.setup.layout is None


def test_a_no_guess_game_resumes_as_one(launch):
    game = Minesweeper(seed=1, no_guess=Reasoning.PAIR)
    game.play(Reveal(0, 0))
    launch().start(game).window.close()
    assert launch().model.record == game.record
