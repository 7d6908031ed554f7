"""The explorer against a plain search of every game, and the names of Renju's openings."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from boardgames.core.grid import Size
from boardgames.core.symmetry import ALL
from boardgames.gomoku import Gomoku, LostTurn
from boardgames.gomoku.study.explorer import Explorer, PlayedGame
from boardgames.gomoku.study.named_openings import named_opening
from boardgames.support.progress import unwatched
from tests.boards import gomoku_of


def images(points, size):
    """A list of points in each way in which the board can lie, worked out by quarter turns."""
    width, height = size
    for _ in range(4):
        if (width, height) == size:
            yield points
            yield [(width - 1 - x, y) for x, y in points]
        points, width, height = [(height - 1 - y, x) for x, y in points], height, width


def position(points):
    return frozenset(points[::2]), frozenset(points[1::2])


@pytest.mark.parametrize("crowd", [5, 1000])
@pytest.mark.parametrize("size", [Size(5, 5), Size(6, 5)])
def test_it_finds_what_a_search_of_every_game_in_every_symmetry_finds(size, crowd, monkeypatch):
    monkeypatch.setattr("boardgames.gomoku.study.explorer.CROWD", crowd)
    chance, near = Random(1), list(product(range(1, size.width - 1), range(1, 4)))
    lines = [chance.sample(near, chance.randrange(6)) for _ in range(400)]
    outcomes = [chance.choice(["black", "white", "draw", "unfinished"]) for _ in lines]
    letters = ["".join(chr(100 + 10 * x + y) for x, y in line) for line in lines]
    games = [PlayedGame(*game) for game in zip(range(400), outcomes, letters, strict=True)]
    explorer = Explorer(games, size, lambda letter: divmod(ord(letter) - 100, 10), unwatched)
    for asked in ([], *(line[:-1] for line in lines[:40]), near[:7]):
        ply, game = len(asked), gomoku_of(asked, size.width, height=size.height)
        through, moves = {}, {}
        for number, line in enumerate(lines):
            fits = [one for one in images(line, size) if position(one[:ply]) == position(asked)]
            if fits:
                through[number] = outcomes[number]
            if fits and len(line) > ply:
                alike = frozenset(one[ply] for one in fits)
                moves.setdefault(alike, Counter())[outcomes[number]] += 1
        answer = explorer.ask(game)
        assert answer.outcomes == Counter(through.values())
        found = {
            next(key for key in moves if move.point in key): move.outcomes for move in answer.moves
        }
        assert (found, len(answer.moves)) == (moves, len(moves))
        assert [source.id for source in answer.games] == sorted(through, reverse=True)[:30]
        for number, symmetry in answer.games:
            assert position([symmetry.apply(p, size) for p in lines[number][:ply]]) == position(
                asked
            )


def test_with_no_games_or_the_other_side_to_move_nothing_is_found():
    game = Gomoku(15)
    assert not Explorer([], game.size, divmod, unwatched).ask(game).outcomes
    explorer = Explorer([PlayedGame(1, "black", "a")], game.size, lambda _: (7, 7), unwatched)
    assert explorer.ask(game).moves[0].point == (7, 7)
    game.play(LostTurn())
    assert not explorer.ask(game).outcomes


def test_every_legal_start_of_renju_is_one_of_26_openings_and_each_has_its_images():
    classes = {}
    for second, third in product(product(range(6, 9), repeat=2), product(range(5, 10), repeat=2)):
        if len({(7, 7), second, third}) == 3:
            opening = named_opening(gomoku_of([(7, 7), second, third], 15))
            classes.setdefault(opening, set()).add((second, third))
    assert sorted(classes) == sorted(
        f"{letter}{number}" for letter in "DI" for number in range(1, 14)
    )
    for starts in classes.values():
        pair = min(starts)
        assert starts == {tuple(one.apply(p, Size(15, 15)) for p in pair) for one in ALL}


@pytest.mark.parametrize(
    ("points", "name"),
    [
        ([(7, 7), (7, 6), (8, 6)], "D4"),
        ([(7, 7), (8, 6), (8, 8), (0, 0)], "I7"),
        ([(7, 7), (7, 6), (7, 9)], "D11"),
        ([(7, 7), (7, 6)], None),
        ([(7, 7), (7, 5), (7, 6)], None),
    ],
)
def test_the_best_known_openings_have_their_codes(points, name):
    assert named_opening(gomoku_of(points, 15)) == name
