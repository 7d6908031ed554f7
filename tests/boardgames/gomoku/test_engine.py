import json
from copy import deepcopy
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames import GameOverError
from boardgames.gomoku import Gomoku, Level, LostTurn, Place, Rule, Stone, TakeColour
from boardgames.gomoku.engine import Engine
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.position import Position, cell_at
from tests.boards import gomoku_from, gomoku_of, scrambled_gomoku
from tools.environment.bootstrap import ROOT

ENGINES = {level: Engine(level, seed=1) for level in Level}


def think(game, nodes=20_000):
    return IterativeDeepening(game.setup.rule, Random(0)).think(
        Position.of(game), Limits(nodes=nodes)
    )


def winning_points(game):
    found = set()
    for point in product(*map(range, game.size)):
        if game.stone(*point) is None and point not in game.forbidden_points():
            trial = deepcopy(game)
            trial.play(Place(*point))
            if trial.winner:
                found.add(point)
    return found


@settings(max_examples=60)
@given(st.integers(), st.sampled_from(Rule), st.integers(5, 8), st.integers(5, 7))
def test_every_level_moves_legally_takes_a_five_and_blocks_a_four(seed, rule, width, height):
    game = scrambled_gomoku(seed, rule, width, height)
    passed = deepcopy(game)
    passed.play(LostTurn())
    blocks = winning_points(passed) - game.forbidden_points().keys() if not passed.is_over else None
    urgent = winning_points(game) or blocks
    for engine in ENGINES.values():
        move = engine.choose(game, 0)
        assert not urgent or (move.x, move.y) in urgent
        deepcopy(game).play(move)


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("size", [(5, 5), (5, 26), (26, 26), (15, 15)])
def test_a_whole_game_from_a_corner_opening(rule, size):
    width, height = size
    game = Gomoku(width, height, rule=rule)
    engine = Engine(Level.MEDIUM, seed=2)
    game.play(Place(width - 1, height - 1))
    while not game.is_over:
        game.play(engine.choose(game))
    with pytest.raises(GameOverError):
        engine.choose(game)


@pytest.mark.parametrize("rule", Rule)
def test_a_win_that_is_announced_comes_in_time_against_its_own_best_defence(rule):
    checked = 0
    for seed in range(12):
        game = Gomoku(15, rule=rule)
        weak = Engine(Level.MEDIUM, seed=seed)
        strong = IterativeDeepening(rule, Random(seed))
        winner = due = None
        while not game.is_over:
            if due is None and (game.turn is Stone.BLACK) == (seed % 2 == 0):
                game.play(weak.choose(game))
                continue
            result = strong.think(Position.of(game), Limits(nodes=30_000 if due else 2000))
            if due is None and result.score >= c.WIN_THRESHOLD:
                winner = game.turn
                due = len(game.moves) + c.WIN - result.score
            game.play(Place(*result.point))
        if due:
            assert (game.winner, len(game.moves) <= due) == (winner, True), game.record
            checked += 1
    assert checked >= 8


def test_it_finds_the_forced_wins_of_the_benchmark():
    lines = (ROOT / "benchmarks/data/wins.jsonl").read_text().splitlines()
    for position in [win for win in map(json.loads, lines) if win["plies"] <= 11]:
        result = think(gomoku_of(position["moves"]), 300_000)
        assert result.score >= c.WIN_THRESHOLD or list(result.point) == position["wins"]


def test_when_lost_it_resists_longest():
    # White has two open threes. Each four of Black's puts off the end.
    game = gomoku_from("""
        XXX......
        .........
        .........
        ..OOO....
        .........
        .........
        ..OOO....
        .........
    """)
    result = think(game)
    assert result.point in {(3, 0), (4, 0)}
    assert result.score == 6 - c.WIN


def test_white_wins_in_renju_by_a_four_that_black_may_not_block():
    game = gomoku_from(
        """
        ....X....
        ....O....
        ....O....
        ....O....
        .XXX.XX..
        .........
        .........
        """,
        rule=Rule.RENJU,
    )
    game.play(LostTurn())
    assert think(game).score == c.WIN - 3


@given(st.integers(), st.sampled_from(Rule))
def test_playing_and_taking_back_leaves_the_board_as_a_fresh_one(seed, rule):
    position = Position.of(scrambled_gomoku(seed, rule, 9, 8))
    chance = Random(seed)
    deepening = IterativeDeepening(rule, chance, 1024)
    board = deepening.board
    empty = [point for point in product(range(9), range(8)) if point not in dict(position.stones)]

    def facts():
        colours = (c.BLACK, c.WHITE)
        threats = [board.threat(cell_at(point), colour) for point in empty for colour in colours]
        return threats, deepening.search.network.evaluate(c.QUIET)

    position.put_on(board)
    for point in chance.sample(empty, min(6, len(empty))):
        board.play(cell_at(point))
        facts()
        if chance.random() < 0.5:
            board.undo()
        else:
            position = position.after(point)
    followed = facts()
    Position(position.size, rule, tuple(reversed(position.stones)), position.turn).put_on(board)
    assert followed == facts()


def played(engine, moves=12):
    game = Gomoku(15)
    game.play(Place(7, 7))
    while len(game.moves) < moves and not game.is_over:
        game.play(engine.choose(game, 0.0))
    return game.record


@pytest.mark.parametrize("level", Level)
def test_games_vary_unless_a_seed_is_given(level):
    assert played(Engine(level, seed=5)) == played(Engine(level, seed=5))
    assert len({played(Engine(level, seed=seed)) for seed in range(8)}) >= 6
    assert len({played(Engine(level)) for _ in range(8)}) > 1


def test_a_cancelled_search_ends_at_the_first_report_and_the_engine_goes_on():
    game = Gomoku()
    engine = Engine()
    reports = []
    game.play(Place(9, 9))

    def cancel(share):
        reports.append(share)
        if len(reports) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        engine.choose(game, 3600, cancel)
    assert len(reports) == 3
    game.play(engine.choose(game, 0))


def test_in_swap2_it_opens_and_takes_the_colour_that_is_plainly_ahead():
    game = Gomoku(15, swap2=True)
    engine = Engine(Level.HARD, seed=1)
    for _ in range(3):
        game.play(engine.choose(game))
    assert abs(think(game).score) < 400
    for stones, better in ([(7, 7), (0, 0), (8, 7)], "black"), ([(0, 0), (7, 7), (14, 0)], "white"):
        game = Gomoku(15, swap2=True)
        for point in stones:
            game.play(Place(*point))
        assert engine.choose(game) == TakeColour(Stone(better))
