import pytest

from boardgames import GameOverError, IllegalMoveError, OffBoardError
from boardgames.minesweeper import Chord, Flag, Minesweeper, Outcome, Reveal, Revealed
from tests.boards import game_from


def test_chord_opens_the_neighbours_of_a_satisfied_number():
    game = game_from("""
        F1.
        11.
        ...
    """)
    game.play(Chord(1, 1))
    assert game.outcome is Outcome.WON


def test_a_loss_shows_the_mines_the_fatal_one_and_the_wrong_flags():
    game = game_from("""
        *f.F
        .1..
        ...*
    """)
    assert Revealed(0, 0, is_bomb=True, adjacent=0) in game.play(Chord(1, 1))
    assert str(game).split() == ["!X1F", "112.", "001*"]


def test_a_mine_loses_even_when_it_leaves_as_many_hidden_cells_as_mines():
    game = game_from("*. 11")
    game.play(Reveal(0, 0))
    assert (game.hidden, game.outcome) == (1, Outcome.LOST)


def test_flags_alone_win_nothing():
    game = game_from("F. ..")
    assert (game.mines_left, game.outcome) == (0, Outcome.UNFINISHED)


def test_a_click_on_a_flag_does_not_use_up_the_safe_first_click():
    game = Minesweeper(3, 3, mines=8)
    game.play(Flag(0, 0))
    assert game.play(Reveal(0, 0)) == ()
    game.play(Reveal(2, 2))
    assert game.outcome is Outcome.WON


def test_the_largest_board_floods_without_recursion():
    game = game_from("*" + "." * 254 + (" " + "." * 255) * 254)
    assert len(game.play(Reveal(254, 254))) == 255 * 255 - 1
    assert game.outcome is Outcome.WON


def test_illegal_moves_are_refused_and_not_recorded():
    game = game_from("*. ..")
    with pytest.raises(OffBoardError, match="-1,0 is outside the 2x2 board"):
        game.play(Reveal(-1, 0))
    with pytest.raises(IllegalMoveError, match="no move to undo"):
        game.undo()
    game.play(Reveal(0, 0))
    with pytest.raises(GameOverError):
        game.play(Flag(1, 1))
    assert game.record.moves == (Reveal(0, 0),)


def test_moves_of_different_kinds_differ():
    assert Reveal(1, 1) != Flag(1, 1)
    assert repr(Chord(1, 2, 30)) == "Chord(x=1, y=2, ms=30)"
