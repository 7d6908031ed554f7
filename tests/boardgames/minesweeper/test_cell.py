import pytest

from boardgames.minesweeper import Cell


def test_a_bomb_stays_a_bomb():
    cell = Cell()
    assert not cell.is_bomb
    cell.set_as_bomb()
    cell.set_as_bomb()
    assert cell.is_bomb
    with pytest.raises(AttributeError):
        cell.is_bomb = False


def test_a_revealed_cell_stays_revealed_and_takes_no_mark():
    cell = Cell()
    assert [cell.reveal(), cell.reveal()] == [True, False]
    cell.toggle_flagged()
    cell.toggle_questioned()
    assert (cell.is_revealed, cell.is_flagged, cell.is_questioned) == (True, False, False)


def test_the_flag_alternates_and_guards_the_cell():
    cell = Cell()
    cell.toggle_flagged()
    assert cell.is_flagged
    assert not cell.reveal()
    cell.toggle_flagged()
    assert not cell.is_flagged
    assert cell.reveal()
