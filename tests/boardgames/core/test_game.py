"""What every game's records share."""

import pytest

from boardgames.core.game import Record, is_same_play
from boardgames.gomoku import Declare, Gomoku, Offer, Place, Stone, TakeColour


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        (Place(1, 2, 10), Place(1, 2, 900), True),
        (Place(1, 2), Place(2, 1), False),
        (Place(1, 2), Offer(1, 2), False),
        (TakeColour(Stone.BLACK), TakeColour(Stone.WHITE), False),
        (Declare(2), Declare(3), False),
    ],
)
def test_two_plays_are_the_same_if_only_their_times_differ(one, other, is_same):
    setup = Gomoku().setup
    assert is_same_play(Record(setup, (one,)), Record(setup, (other,))) is is_same
