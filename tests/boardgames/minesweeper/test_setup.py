import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames import SetupError
from boardgames.minesweeper import Minesweeper, Outcome, Reveal, Setup


def layout(start=(0, 0), **options):
    game = Minesweeper(**options)
    game.play(Reveal(*start))
    return game.setup.layout


def test_the_default_is_ten_by_ten_with_twenty_mines():
    assert Minesweeper().setup == Setup(10, 10, 20)


@pytest.mark.parametrize(
    ("width", "height", "difficulty", "mines"),
    [(10, 10, 0.29, 29), (10, 10, 0.57, 57), (5, 5, 0.1, 3), (10, 5, 0.29, 15), (9, 9, 0.2, 16)],
)
def test_the_mine_count_is_cells_times_difficulty_rounded(width, height, difficulty, mines):
    assert len(layout(width=width, height=height, difficulty=difficulty)) == mines


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"width": 1}, "from 2 to 255"),
        ({"height": 256}, "from 2 to 255"),
        ({"width": 10**400}, "from 2 to 255"),
        ({"width": 5.0}, "from 2 to 255"),
        ({"mines": 0}, "from 1 to 99 mines, not 0"),
        ({"mines": 100}, "from 1 to 99 mines, not 100"),
        ({"difficulty": 0.001}, "from 1 to 99 mines, not 0"),
        ({"difficulty": 1}, "between 0 and 1"),
        ({"difficulty": float("nan")}, "between 0 and 1"),
    ],
)
def test_an_impossible_board_is_refused_with_its_cause(options, cause):
    with pytest.raises(SetupError, match=cause):
        Minesweeper(**options)


@pytest.mark.parametrize(("mines", "cause"), [({(0, 0), (1, 1)}, "2 mines"), ({(3, 0)}, "outside")])
def test_a_layout_must_fit_its_board(mines, cause):
    with pytest.raises(SetupError, match=cause):
        Setup(3, 3, 1, layout=frozenset(mines))


@given(st.data(), st.integers(2, 7), st.integers(2, 7), st.booleans(), st.integers())
def test_the_first_click_is_safe_and_opens_an_area_where_there_is_room(
    data, width, height, opening, seed
):
    mines = data.draw(st.integers(1, width * height - 1))
    x, y = data.draw(st.integers(0, width - 1)), data.draw(st.integers(0, height - 1))
    game = Minesweeper(width, height, mines=mines, opening=opening, seed=seed)
    first = game.play(Reveal(x, y))[0]
    far = sum(max(abs(i - x), abs(j - y)) > 1 for i in range(width) for j in range(height))
    assert game.outcome is not Outcome.LOST
    assert sum(game.cell(i, j).is_bomb for i in range(width) for j in range(height)) == mines
    if opening and far >= mines:
        assert first.adjacent == 0


def test_every_layout_is_about_equally_likely():
    seen = Counter(layout(width=3, height=2, mines=2, seed=seed) for seed in range(3000))
    assert len(seen) == 10
    assert all(240 < count < 360 for count in seen.values())


def test_a_seed_gives_the_same_board_in_every_release():
    assert sorted(layout(width=9, height=9, mines=5, seed=1)) == [
        (1, 1),
        (1, 2),
        (2, 4),
        (4, 7),
        (6, 6),
    ]


def test_boards_without_a_seed_differ_and_leave_the_global_generator_alone():
    state = random.getstate()
    assert layout() != layout()
    assert random.getstate() == state
