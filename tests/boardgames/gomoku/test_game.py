import pytest

from boardgames import GameOverError, IllegalMoveError, OccupiedError, OffBoardError, SetupError
from boardgames.gomoku import Gomoku, LostTurn, Outcome, Place, Stone
from boardgames.gomoku.board import point_name
from tests.boards import gomoku_from


def test_black_starts_on_twenty_by_twenty():
    game = Gomoku()
    assert (game.size, game.turn, game.outcome) == ((20, 20), Stone.BLACK, Outcome.UNFINISHED)


@pytest.mark.parametrize("size", [(4,), (27,), (5, 4), (5, 27)])
def test_sides_go_from_five_to_twenty_six(size):
    with pytest.raises(SetupError, match="from 5 to 26"):
        Gomoku(*size)


def test_filling_a_gap_wins_with_every_row_that_it_completes():
    game = gomoku_from("""
        XXX.XX
        ...X..
        ...X..
        ...X..
        ...X..
    """)
    game.play(Place(3, 0))
    assert game.outcome is Outcome.BLACK
    assert game.longest_row(Stone.BLACK) == 6
    assert game.winning_rows == (tuple((x, 0) for x in range(6)), tuple((3, y) for y in range(5)))


def test_a_row_does_not_wrap_round_the_edge():
    game = gomoku_from("...XX XX... ..... ..... .....")
    game.play(Place(2, 1))
    assert (game.outcome, game.longest_row(Stone.BLACK)) == (Outcome.UNFINISHED, 3)


@pytest.mark.parametrize(("top", "outcome"), [(".XOOX", Outcome.DRAW), (".XXXX", Outcome.BLACK)])
def test_the_last_point_draws_unless_it_makes_five(top, outcome):
    game = gomoku_from(top + " OOXXO XXOOX OOXXO XXOOX")
    game.play(Place(0, 0))
    assert game.outcome is outcome
    with pytest.raises(GameOverError):
        game.play(LostTurn())


@pytest.mark.parametrize(
    ("move", "error"),
    [(Place(1, 1), OccupiedError), (Place(20, 0), OffBoardError), ((3, 3), IllegalMoveError)],
)
def test_a_refused_move_keeps_the_turn(move, error):
    game = Gomoku()
    game.play(Place(1, 1))
    with pytest.raises(error):
        game.play(move)
    assert (game.turn, game.record.moves) == (Stone.WHITE, (Place(1, 1),))


def test_a_new_move_ends_what_could_be_redone():
    game = Gomoku()
    game.play(Place(1, 1))
    game.undo()
    game.play(Place(2, 2))
    with pytest.raises(IllegalMoveError, match="no move to redo"):
        game.redo()


def test_points_are_named_as_players_write_them():
    size = Gomoku(15).size
    points = [(0, 14), (7, 7), (8, 0)]
    assert [point_name(point, size) for point in points] == ["A1", "H8", "I15"]
