import pytest
from hypothesis import given

from boardgames.minesweeper import Position, PositionError
from tests.boardgames.minesweeper.solver.brute_force import positions
from tests.boards import game_from


@given(positions)
def test_a_position_reads_back_from_its_text(position):
    assert Position.parse(str(position)) == position


@pytest.mark.parametrize(
    "text",
    ["3x2x1\r\n1HF\r\n1HH", "\ufeffMy position\n\n3 X 2 x 1  \n\n1hf \n1?H\n\n"],
)
def test_text_as_people_save_it(text):
    assert Position.parse(text) == Position(1, ("1HF", "1HH"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "0 positions"),
        ("1HH\n1HH", "line 1: expected WIDTHxHEIGHTxMINES"),
        ("3x2x1\n1HH", "ends after 1 of 2 rows"),
        ("3x2x1\n1HH\n1H", "line 3 has 2 cells, not 3"),
        ("3x2x1\n1HH\n19H", "line 3: '9' is no cell"),
        ("3x2x7\n1HH\n1HH", "cannot hold 7 mines"),
        ("999999x999999x1", "from 1 to 255"),
        ("1x1x0\nH\n1x1x0\nH", "2 positions"),
    ],
)
def test_bad_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(PositionError, match=cause):
        Position.parse(text)


def test_a_game_shows_the_solver_only_what_the_player_sees():
    assert game_from("F2* 12f").position == Position(2, ("F2H", "12F"))
