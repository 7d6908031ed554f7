import json
from functools import cache
from unittest.mock import patch

import pytest

from boardgames import Record
from boardgames.gomoku import Gomoku, Level, LostTurn, Place, Rule, Stone, TakeColour
from boardgames.gomoku.coach import stored
from boardgames.gomoku.coach.hints import Reason, advise
from boardgames.gomoku.coach.review import Verdict, decisive, review
from boardgames.gomoku.coach.rows import threats_in
from boardgames.gomoku.engine import Engine
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.prover.prover import Prover
from boardgames.support.progress import unwatched
from tests.boards import gomoku_from, gomoku_of
from tests.proofs import Checker
from tools.environment.bootstrap import ROOT

PROVER = Prover(Rule.FREESTYLE, 200_000, unwatched)


def is_proof(position, win):
    def first_move(later, moves):
        point, plies = PROVER.first_move(later) or (None, 0)
        if plies > 2 * moves:  # The prover does not always go on to the quickest win.
            with patch("boardgames.gomoku.engine.iterations.DEPTHS_AFTER_WIN", 99):
                point, _ = Prover(Rule.FREESTYLE, 500_000, unwatched).first_move(later)
        return point

    return Checker(position, first_move).wins(win.moves, win.line[0])


@cache
def reviewed(seed, rule=Rule.FREESTYLE):
    game = Gomoku(15, rule=rule)
    players = [Engine(Level.MEDIUM, seed=seed), Engine(Level.EASY, seed=seed)]
    while not game.is_over:
        game.play(players[(len(game.moves) + seed) % 2].choose(game))
    return game, list(review(game.record))


def wins_shown(game, graded):
    for move in graded:
        for count, win in ((move.number - 1, move.had), (move.number, move.allowed)):
            if win:
                yield Gomoku.from_record(Record(game.setup, game.record.moves[:count])), win


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_every_forced_win_of_a_review_is_a_proof(seed):
    wins = {(Position.of(before), win) for before, win in wins_shown(*reviewed(seed))}
    assert len(wins) >= 2
    assert all(is_proof(position, win) for position, win in wins)


@pytest.mark.slow
def test_the_wins_of_the_benchmark_are_proofs():
    lines = (ROOT / "benchmarks/data/wins.jsonl").read_text().splitlines()
    positions = [Position.of(gomoku_of(json.loads(line)["moves"])) for line in lines]
    attempts = [(position, PROVER.win(position)) for position in positions]
    wins = [(position, win) for position, win in attempts if win]
    assert len(wins) >= 55
    # The longer ones take minutes.
    assert all(is_proof(position, win) for position, win in wins if win.moves < 10)


def test_the_checker_refuses_what_is_no_proof():
    position = Position.of(gomoku_from("......... ..XX..... ......... ......... ........."))
    assert not Checker(position, lambda *_: (6, 1)).wins(9, (4, 1))
    position = Position.of(gomoku_from("......... ..XXX.... ......... ......... ........."))
    assert [Checker(position, None).wins(moves, (5, 1)) for moves in (1, 2)] == [False, True]


@pytest.mark.parametrize("rule", Rule)
def test_a_review_has_every_move_and_lines_that_are_legal_and_end_in_five(rule):
    game, graded = reviewed(1, rule)
    numbered = [(move.number, Place(*move.point)) for move in graded]
    assert numbered == list(enumerate(game.moves, start=1))
    assert all((move.better is None) == (move.verdict is Verdict.GOOD) for move in graded)
    assert stored.read(stored.write(graded)) == graded
    turning = graded[decisive(graded)]
    assert (turning.stone, turning.verdict is Verdict.GOOD) == (game.winner.other, False)
    for before, win in wins_shown(game, graded):
        winner = before.turn
        for point in win.line:
            before.play(Place(*point))
        assert before.winner is winner or rule is Rule.RENJU  # There a block may be forbidden.


@pytest.mark.parametrize("text", ["", "7", "[7]", '[{"number":1}]', "[{}]"])
def test_a_garbled_stored_review_reads_as_none(text):
    assert stored.read(text) is None


@pytest.mark.parametrize("move", [Place(0, 0), LostTurn()])
def test_ignoring_an_open_three_is_a_blunder_and_not_using_that_misses_a_win(move):
    game = gomoku_of([(5, 1), (6, 2), (6, 1), (6, 3), (7, 1)], 15)
    game.play(move)
    game.play(Place(14, 14))
    blunder, miss = review(game.record, first=6)
    assert (blunder.verdict, blunder.allowed.moves, blunder.after) == (Verdict.BLUNDER, 2, 0)
    assert blunder.better in {(4, 1), (8, 1)}
    assert (miss.missed_win, miss.before) == (True, 1)


def test_a_player_who_was_far_behind_is_still_shown_the_three_that_they_ignored():
    game = gomoku_of([(0, 14), (7, 7), (2, 12), (7, 6), (4, 14), (7, 8), (6, 12), (7, 9)], 15)
    graded = list(review(game.record))
    turning = graded[decisive(graded)]
    assert (turning.number, turning.verdict, turning.allowed.moves) == (7, Verdict.BLUNDER, 2)


def test_a_swap2_opening_is_not_blamed():
    game = gomoku_of([(0, 0), (7, 7), (14, 0)], 15, swap2=True)
    game.play(TakeColour(Stone.WHITE))
    game.play(Place(8, 7))
    graded = list(review(game.record))
    assert [move.number for move in graded] == [1, 2, 3, 5]
    assert {move.verdict for move in graded[:3]} == {Verdict.GOOD}


def wide(picture):
    rows = [f"...{row}..." for row in picture.split()]
    return " ".join(["." * len(rows[0])] * 3 + rows + ["." * len(rows[0])] * 3)


@pytest.mark.parametrize(
    ("picture", "reason", "stones"),
    [
        ("XXXX... OOOO...", Reason.MAKES_FIVE, 4),
        ("XOOOO.. .XXX...", Reason.BLOCKS_FOUR, 4),
        ("XXX.... OOO....", Reason.MAKES_TWO_FIVES_POSSIBLE, 3),
        ("OXXX..O ....X.. ....X.. OO.....", Reason.MAKES_FOUR_THREE, 5),
        ("XX..... ..X.... ..X....", Reason.STARTS_FORCED_WIN, None),
        ("OOO.... X...... .......", Reason.STOPS_THREE, 3),
        ("O...... .X..... ..O....", Reason.JUDGEMENT, 0),
    ],
)
def test_a_hint_gives_the_reason_that_is_true(picture, reason, stones):
    position = Position.of(gomoku_from(wide(picture)))
    hint = advise(position, unwatched)
    assert hint.reason is reason
    assert stones in (None, len(hint.stones))
    assert hint.look.win is None or is_proof(position, hint.look.win)


@pytest.mark.parametrize(
    ("row", "rule", "found"),
    [
        (".XXX...", "freestyle", [False]),
        (".XX.X..", "freestyle", [False]),
        ("O.XXX.O", "freestyle", []),
        ("OXXX...", "freestyle", []),
        ("OXX.XX.", "freestyle", [True]),
        ("XXX.XX.", "freestyle", [True]),
        ("XXX.XX.", "standard", []),
    ],
)
def test_open_threes_and_fours(row, rule, found):
    position = Position.of(gomoku_from(row + " ......." * 4, rule=rule))
    assert [threat.is_four for threat in threats_in(position)] == found
