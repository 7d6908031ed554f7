"""The twenty steps, the errors of the weak ones, and the ladder."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from boardgames import SetupError
from boardgames.gomoku import Computer, Gomoku, Level, Place
from boardgames.gomoku.codec import GomokuCodec
from boardgames.gomoku.engine import Engine
from boardgames.gomoku.engine.oversight import as_seen
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.steps import STEPS, Ladder
from tests.boards import gomoku_of

CORNERS = [(0, 0), (14, 0), (0, 14)]


def test_each_step_goes_by_a_name_and_only_the_top_one_is_master():
    names = [Level.near(step) for step in STEPS]
    assert names == sorted(names, key=list(Level).index)
    assert (names.count(Level.MASTER), set(names)) == (1, set(Level))
    assert all(Level.near(level.step) is level for level in Level)


@pytest.mark.parametrize("step", [0, 21, -1, 2.0, "3", True])
def test_there_is_no_other_step(step):
    for make in (Computer.at_step, lambda step: Engine(step=step)):
        with pytest.raises(SetupError, match="from 1 to 20"):
            make(step)


def test_a_program_that_knows_only_levels_gets_their_steps():
    assert replace(Computer.at_step(2), level=Level.HARD) == Computer.at_step(Level.HARD.step)
    values = {"width": 9, "height": 9, "rule": "renju"}
    old = GomokuCodec().read_setup(values | {"computer": {"level": "easy", "seat": "second"}})
    assert old.computer == Computer(Level.EASY)
    new = replace(old, computer=Computer.at_step(19))
    assert GomokuCodec().read_setup(GomokuCodec().write_setup(new)) == new


def after_blacks(*points):
    return gomoku_of([one for pair in zip(points, CORNERS, strict=False) for one in pair][:-1], 15)


def test_a_diagonal_a_broken_or_a_far_three_is_overlooked_more_often_than_a_plain_one():
    def oversights(game):
        position, chance = Position.of(game), Random(0)
        return sum(bool(as_seen(position, 0.2, chance).blocked) for _ in range(400))

    far = gomoku_of([(5, 7), (0, 0), (6, 7), (14, 0), (7, 7), (0, 14), (13, 13)], 15)
    plain = oversights(after_blacks((5, 7), (6, 7), (7, 7)))
    assert 50 < plain < 110
    for game in (after_blacks((5, 5), (6, 6), (7, 7)), after_blacks((5, 7), (6, 7), (8, 7)), far):
        assert oversights(game) > 1.4 * plain


def test_the_first_step_often_leaves_an_open_three_that_a_medium_player_always_stops():
    game = after_blacks((5, 5), (6, 6), (7, 7))
    stops = {Place(4, 4), Place(8, 8)}

    def stopped(step):
        return sum(Engine(step=step, seed=seed).choose(game) in stops for seed in range(20))

    assert (stopped(1) < 10, stopped(Level.MEDIUM.step) > 17) == (True, True)


@pytest.mark.parametrize("step", [1, 2, 4, 8, 12, 15])
def test_games_against_the_same_replies_differ_and_have_no_stray_stone(step):
    games = Counter()
    for seed in range(20):
        game, engine = Gomoku(15), Engine(step=step, seed=seed)
        replies = ((x, y) for y in (7, 9, 5, 11, 3, 13, 1) for x in (7, 8, 6, 5, 9, 10, 4, 3, 11))
        while not game.is_over:
            game.play(Place(*next(point for point in replies if point not in game.stones)))
            if not game.is_over:
                move = engine.choose(game)
                assert min(max(abs(x - move.x), abs(y - move.y)) for x, y in game.stones) <= 3
                game.play(move)
        games[game.record] += 1
    assert len(games) == 20


def test_the_ladder_follows_results_faster_in_a_run_and_stays_among_the_steps():
    ladder, visited = Ladder(3), []
    for won in [True] * 9 + [False, True] + [False] * 10:
        ladder = ladder.after(won=won)
        visited.append(ladder.step)
    assert visited[:11] == [4, 5, 7, 9, 12, 15, 18, 20, 20, 19, 20]
    assert visited[-2:] == [1, 1]
