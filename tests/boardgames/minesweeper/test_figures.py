from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from boardgames import Record
from boardgames.core.grid import Size
from boardgames.minesweeper import Minesweeper, Reveal, Setup
from boardgames.minesweeper.figures import bbbv, bbbv_per_second


@given(st.data(), st.integers(2, 12), st.integers(2, 12))
def test_3bv_is_the_clicks_of_a_game_that_opens_the_zeros_first(data, width, height):
    cells = list(product(range(width), range(height)))
    most = data.draw(st.sampled_from([len(cells) - 1, len(cells) // 6 + 1]))
    mines = data.draw(st.frozensets(st.sampled_from(cells), min_size=1, max_size=most))
    game = Minesweeper.from_record(Record(Setup(width, height, len(mines), layout=mines)))
    for cell in sorted(set(cells) - mines, key=lambda point: game.cell(*point).adjacent):
        if not game.cell(*cell).is_revealed:
            game.play(Reveal(*cell))
    assert bbbv(Size(width, height), mines) == len(game.moves)


def test_a_win_in_no_time_has_no_rate():
    assert (bbbv_per_second(30, 12_000), bbbv_per_second(1, 0)) == (2.5, None)
