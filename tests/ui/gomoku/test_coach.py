import pytest
from PySide6.QtWidgets import QComboBox

from boardgames.gomoku import Stone
from boardgames.gomoku.coach import review
from tests.boards import gomoku_of
from tests.histories import keep, opened, stored_games
from tests.ui.player import LEFT, RIGHT
from ui.gomoku.marks import Ring
from ui.gomoku.model import PIECE_ROLE

THREE = [(5, 1), (6, 2), (6, 1), (6, 3), (7, 1)]
LOST = [*THREE, (0, 14), (8, 1), (9, 1), (4, 1)]  # White ignores the three at move 6.


def ringed(player, ring):
    return {point for point, mark in player.marks().items() if mark.ring is ring}


def line(player):
    return [
        point
        for _, point in sorted(
            (mark.label, at) for at, mark in player.marks().items() if mark.label.isdigit()
        )
    ]


@pytest.fixture
def reviewing(launch):
    player = launch("--game gomoku").start(gomoku_of(LOST[:-1], 15))
    player.click(*LOST[-1])
    player.push("Review")
    return player.wait()


def test_a_hint_shows_the_threat_then_the_reason_then_moves(launch):
    player = launch("--game gomoku").start(gomoku_of(THREE, 15))
    player.keys("H")
    assert player.wait().sees("are an open three")
    assert (ringed(player, Ring.CLUE), ringed(player, Ring.BEST)) == (set(THREE[::2]), set())
    player.keys("H")
    assert player.sees("Stops an open three")
    ((x, y),) = ringed(player, Ring.BEST)
    player.keys("H")
    assert (player.board[y][x], player.marks()) == ("O", {})
    assert stored_games()[0][0].hinted
    player.assert_fully_painted()


def test_threats_are_marked_on_request_and_count_as_help(launch):
    player = launch("--game gomoku").start(gomoku_of(THREE[:4], 15))
    player.keys("T")
    plain = player.tile(5, 1)
    assert not stored_games()[0][0].assisted
    player.click(7, 1)
    assert player.tile(5, 1) != plain
    assert [player.model.index(y, x).data(PIECE_ROLE).row for x, y in THREE] == [3, 0, 3, 0, 3]
    assert stored_games()[0][0].assisted
    player.keys("T")
    assert player.tile(5, 1) == plain


def test_the_review_opens_at_the_deciding_move_with_its_proof(reviewing):
    player = reviewing
    assert player.sees("Move 6 of 9")
    assert "Blunder" in player.reads()
    assert player.sees("Proven: Black wins by force in at most 2 moves")
    assert (ringed(player, Ring.FAULT), len(line(player))) == ({(0, 14)}, 3)
    assert ringed(player, Ring.BEST) <= {(4, 1), (8, 1)}
    timeline = player.page.timeline
    player.qtbot.mouseClick(timeline, LEFT, pos=timeline.centre_of(0).toPoint())
    assert player.wait().sees("Move 1 of 9")
    assert player.sees("The engine estimates")


def test_a_review_is_stored_and_opens_without_the_engine(reviewing, launch, monkeypatch):
    reviewing.window.close()
    monkeypatch.delattr(review, "Analyst")
    player = launch()
    player.keys("Ctrl+H R")
    assert player.wait().sees("Move 6 of 9")


def test_results_come_as_they_are_found_and_a_cancelled_review_keeps_them(launch):
    with opened() as store:
        keep(store, gomoku_of([(x, y) for y in (0, 9, 18) for x in range(20)]))
    player = launch()
    player.keys("Ctrl+H R")
    player.until(lambda: player.sees("Going through") and player.sees("Reviewed up to"))
    player.push("Cancel")
    assert player.wait().sees("Move 1 of 60")
    assert player.sees("Reviewed up to move")


def test_try_again_refutes_a_losing_move_and_accepts_one_that_holds(reviewing):
    player = reviewing
    holding = min(ringed(player, Ring.BEST))
    player.push("Try Again")
    player.click(*THREE[0])
    assert "is occupied" in player.notice
    player.click(14, 14)
    assert player.wait().sees("That loses the game")
    assert (len(line(player)), ringed(player, Ring.BEST)) == (3, set())
    player.push("Another Try")
    player.click(*holding)
    assert player.wait().sees("That holds")
    player.keys("Esc")
    assert player.sees("Move 6 of 9")


@pytest.mark.slow
def test_a_mistake_joins_practice_even_without_a_review(launch):
    with opened() as store:
        keep(store, gomoku_of(LOST, 15))
    player = launch()
    player.keys("Ctrl+4")
    assert player.wait().board == str(gomoku_of(THREE, 15)).split()
    player.keys("H")
    assert player.wait().sees("That holds")
    assert player.sees("will come back")


def test_analysis_sets_up_a_position_and_shows_the_best_moves(launch, monkeypatch):
    monkeypatch.setattr("ui.gomoku.analysis.ROUNDS", (2000,))
    player = launch("--size 15 --opponent easy")
    player.keys("Ctrl+E")
    for point in THREE[:4]:
        player.click(*point)
    assert len([text for text in player.wait().buttons() if "about" in text]) >= 2
    player.keys("S S Ctrl+Z Ctrl+Z")
    player.click(7, 1)
    player.keys("S")
    assert any("proven win in 2" in text for text in player.wait().buttons())
    assert len(line(player)) == 3
    player.click(6, 1, RIGHT)
    assert player.wait().board[1] == ".....X.X......."
    assert stored_games() == []
    player.keys("Ctrl+Return")
    assert (player.sees("Your move"), player.model.turn) == (True, Stone.BLACK)


def test_analysing_a_game_in_progress_counts_as_help(launch):
    player = launch("--game gomoku")
    player.keys("Space Ctrl+E Esc")
    assert stored_games()[0][0].assisted


def test_analysis_keeps_only_black_off_a_forbidden_point(launch, monkeypatch):
    monkeypatch.setattr("ui.gomoku.analysis.ROUNDS", ())
    stones = [(3, 5), (0, 0), (4, 5), (14, 0), (5, 3), (0, 14), (5, 4), (14, 14)]
    player = launch("--game gomoku").start(gomoku_of(stones, 15, rule="renju"))
    player.keys("Ctrl+E")
    colour = player.page.findChild(QComboBox)
    for keys in ("", "S"):  # On Black's turn, and on White's.
        colour.setCurrentText("Place black stones")
        player.keys(keys)
        player.click(5, 5)
        assert "F10 is forbidden" in player.notice
    player.keys("S")
    colour.setCurrentText("Place white stones")
    player.click(5, 5)
    assert (player.board[5][5], player.notice) == ("O", "")
