from collections import Counter
from itertools import product
from random import Random

import pytest
from renju.check_forbid import get_foul_type

from boardgames import ForbiddenError
from boardgames.core.grid import Size
from boardgames.gomoku import Foul, Outcome, Place, Rule, Stone
from boardgames.gomoku.board import Board
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.engine.position import Position, cell_at
from boardgames.gomoku.renju import Referee
from tests.boards import gomoku_from

ORACLE = (None, Foul.DOUBLE_THREE, Foul.DOUBLE_FOUR, Foul.OVERLINE)


class Credulous(Referee):
    """Takes every three for a true one."""

    def foul(self, point):
        if len(self._black) > sum(stone is Stone.BLACK for stone in self._taken.values()):
            return None
        return super().foul(point)


@pytest.mark.slow
def test_the_rules_and_the_engine_agree_with_the_renju_package_on_50_000_points():
    chance, seen = Random(1), Counter()
    thinker = IterativeDeepening(Rule.RENJU, chance)
    while seen["points"] < 50_000:
        side, blacks = chance.choice((7, 9, 11)), chance.uniform(0.15, 0.45)
        board, grid = Board(Size(side, side)), [[0] * side for _ in range(side)]
        for x, y in product(range(side), repeat=2):
            if (luck := chance.random()) < blacks + 0.06:
                board.put((x, y), Stone.BLACK if luck < blacks else Stone.WHITE)
                grid[x][y] = 1 if luck < blacks else 2
        referee, credulous = Referee(board), Credulous(board)
        Position(board.size, Rule.RENJU, tuple(board.stones.items())).put_on(thinker.board)
        for point in board.empty_points():
            foul, expected = referee.foul(point), ORACLE[get_foul_type(grid, *point)]
            # A point can be foul in two ways, and then either name will do.
            assert (foul is None) == (expected is None), (grid, point)
            assert thinker.board.is_forbidden(cell_at(point), 0) == bool(expected), (grid, point)
            seen.update(["points", foul])
            seen["recursive"] += foul is None and credulous.foul(point) is not None
    assert min(seen[kind] for kind in (*Foul, "recursive")) > 100


@pytest.mark.parametrize(
    ("picture", "foul"),
    [
        ("....... ...X... ...X... .XX.... ....... ....... .......", Foul.DOUBLE_THREE),
        ("...X... ...X... ...X... XXX.... ....... ....... .......", Foul.DOUBLE_FOUR),
        ("....... ....... ....... X.X.X.X ....... ....... .......", Foul.DOUBLE_FOUR),
        ("....... ....... ....... XXX.XX. ....... ....... .......", Foul.OVERLINE),
    ],
)
def test_a_forbidden_point_is_listed_and_refused_with_its_reason(picture, foul):
    game = gomoku_from(picture, rule=Rule.RENJU)
    before = game.record
    assert game.forbidden_points()[3, 3] is foul
    with pytest.raises(ForbiddenError, match=foul):
        game.play(Place(3, 3))
    assert game.record == before
    assert gomoku_from(picture, rule=Rule.STANDARD).forbidden_points() == {}


@pytest.mark.parametrize(
    ("rule", "black", "white"),
    [("freestyle", True, True), ("standard", False, False), ("renju", None, True)],
)
def test_what_six_in_a_row_does(rule, black, white):
    for row, wins in ((0, black), (2, white)):
        game = gomoku_from("XXX.XX. ....... OOO.OO. ....... .......", rule=rule)
        if row:
            game.play(Place(6, 4))
        if wins is not None:
            game.play(Place(3, row))
            assert game.is_over == wins


def test_a_five_wins_even_with_a_foul_beside_it():
    game = gomoku_from("...X... ...X... ...X... XXX.X.. ...X... ...X... .......", rule=Rule.RENJU)
    game.play(Place(3, 3))
    assert game.outcome is Outcome.BLACK
    assert game.winning_rows == (tuple((x, 3) for x in range(5)),)


def test_it_is_a_draw_when_only_forbidden_points_are_left():
    game = gomoku_from("XXX.XX OOXXOO XOOOXO OOXOOX OXOXXO", rule=Rule.RENJU)
    assert game.outcome is Outcome.DRAW
