import pytest

from boardgames import IllegalMoveError
from boardgames.formats import files, native
from boardgames.formats.saved import SavedGame
from boardgames.gomoku import (
    AddTwo,
    Computer,
    Gomoku,
    Level,
    LostTurn,
    Place,
    Seat,
    Stage,
    Stone,
    TakeColour,
)

THREE = [Place(7, 7), Place(8, 8), Place(9, 7)]
FIVE = [*THREE, AddTwo(), Place(1, 1), Place(2, 2)]
BLACK, WHITE = TakeColour(Stone.BLACK), TakeColour(Stone.WHITE)


def opened(moves, **options):
    game = Gomoku(15, swap2=True, **options)
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("moves", "stage", "seat", "first"),
    [
        (THREE[:2], Stage.THREE_STONES, Seat.FIRST, None),
        (THREE, Stage.FIRST_CHOICE, Seat.SECOND, None),
        (FIVE[:5], Stage.TWO_STONES, Seat.SECOND, None),
        (FIVE, Stage.LAST_CHOICE, Seat.FIRST, None),
        ([*THREE, BLACK], None, Seat.FIRST, Stone.WHITE),
        ([*THREE, WHITE], None, Seat.SECOND, Stone.BLACK),
        ([*FIVE, BLACK], None, Seat.SECOND, Stone.BLACK),
        ([*FIVE, WHITE], None, Seat.FIRST, Stone.WHITE),
    ],
)
def test_who_acts_and_who_has_which_colour(moves, stage, seat, first):
    game = opened(moves, rule="renju", computer=Computer(Level.EASY))
    assert (game.stage, game.seat, game.colour_of(Seat.FIRST)) == (stage, seat, first)
    assert stage is not None or game.turn is Stone.WHITE
    saved = SavedGame("gomoku", game.record)
    assert files.parse(native.write(saved).content, ".json") == [saved]


@pytest.mark.parametrize(
    ("moves", "wrong"),
    [
        ([], BLACK),
        ([], LostTurn()),
        (THREE, Place(0, 0)),
        (FIVE, AddTwo()),
        ([*FIVE, BLACK], WHITE),
    ],
)
def test_a_move_out_of_order_is_refused(moves, wrong):
    game = opened(moves)
    with pytest.raises(IllegalMoveError):
        game.play(wrong)
    assert list(game.moves) == moves


def test_taking_back_reaches_the_persons_last_move():
    game = opened([*THREE, WHITE, Place(0, 0)], computer=Computer(Level.EASY))
    assert game.take_back() == THREE[-1]
    assert (list(game.moves), game.awaits_computer) == (THREE[:2], False)
