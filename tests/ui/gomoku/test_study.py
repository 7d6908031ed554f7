"""The study page, by mouse and by keys."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QListWidget, QPlainTextEdit

from boardgames.formats import files
from boardgames.gomoku import Foul, Gomoku, Level, Stone
from tests.boards import gomoku_of
from tests.histories import keep, opened, stored_games
from tests.programs import living
from tests.ui.gomoku.test_coach import LOST, THREE, line
from tests.ui.gomoku.test_other_engines import write_engine
from tests.ui.player import LEFT, RIGHT, settle
from tools.environment.bootstrap import ROOT
from ui.gomoku.model import PIECE_ROLE
from ui.gomoku.settings import ANALYST, OPPONENT
from ui.gomoku.study import page
from ui.gomoku.study.engine_card import LineButton
from ui.gomoku.study.move_list import MoveList

FORKED = (
    "(;SZ[15]RU[Renju]PB[North]PW[South]RE[B+R];B[hh];W[hg](;B[ig]C[<b>Kagetsu];W[fi])(;B[jj]))"
)
DOUBLE_THREE = [(3, 5), (0, 0), (4, 5), (14, 0), (5, 3), (0, 14), (5, 4), (14, 14)]


@pytest.fixture
def player(launch, home):
    (home / "forked.sgf").write_text(FORKED)
    return launch(str(home / "forked.sgf")).wait()


def moves(player):
    return " ".join(player.page.findChild(MoveList).toPlainText().split())


def stones(player):
    return set(player.model.session.game.stones)


def click_move(player, name):
    view = player.page.findChild(MoveList)
    cursor = view.document().find(name)
    cursor.setPosition(cursor.selectionStart() + 1)
    QTest.mouseClick(view.viewport(), LEFT, pos=view.cursorRect(cursor).center() + QPoint(2, 0))
    settle()


def comment(player, text):
    player.keys("C")
    QTest.keyClicks(QApplication.focusWidget(), text)
    player.keys("Esc")


def test_a_record_opens_still_with_its_rule_names_result_and_variations(player):
    assert (player.window.windowTitle(), stones(player)) == ("Gomoku: Study", set())
    assert {"North – South", "Black won\nBy resignation"} <= set(player.reads())
    assert moves(player) == "Start 1.H8 2.H9 3.I9 <b>Kagetsu 3.J6 4.F7"
    player.keys("Right Right")
    assert {point: mark.is_faint for point, mark in player.marks().items()} == {
        (8, 6): False,
        (9, 9): True,
    }
    player.keys("Right")
    assert player.sees("Renju · D4 Kagetsu")
    assert player.page.findChild(QPlainTextEdit).toPlainText() == "<b>Kagetsu"
    player.keys("Down")
    assert (9, 9) in stones(player)
    click_move(player, "4.F7")
    assert (player.sees("Move 4 of 4"), player.model.is_numbered) == (True, True)
    player.assert_fully_painted()


def test_a_line_is_added_promoted_deleted_and_brought_back(player):
    player.keys("Right")
    player.click(0, 0)
    player.keys("Shift+Right Space")
    assert moves(player).startswith("Start 1.H8 2.H9 2.A15 3.B15")
    player.keys("U")
    assert moves(player).startswith("Start 1.H8 2.A15 2.H9")
    player.keys("Left Del")
    assert "A15" not in moves(player)
    player.keys("Ctrl+Z")
    assert ("3.B15" in moves(player), (0, 0) in stones(player)) == (True, True)


@pytest.mark.parametrize("most_at_once", [0, 1000])
def test_a_study_resumes_after_a_crash_and_saves_in_each_format(
    launch, home, monkeypatch, most_at_once
):
    monkeypatch.setattr(page, "MOST_NODES_AT_ONCE", most_at_once)
    (home / "forked.sgf").write_text(FORKED)
    crashed = launch(str(home / "forked.sgf")).wait().wait()
    crashed.keys("Right")
    crashed.click(0, 0)
    comment(crashed, "Sure? e x r")
    crashed.keys("Ctrl+T")
    player = launch().wait()  # The first window has not been closed.
    assert (player.window.windowTitle(), stones(player)) == ("Gomoku: Study", {(7, 7), (14, 0)})
    for suffix in (".sgf", ".lib", ".json"):
        player.keys("Ctrl+S")
        player.name_file(home / f"saved{suffix}")
        tree = files.read_games(home / f"saved{suffix}")[0].record.tree
        assert (tree.steps[-1].point, tree.annotations[-1].comment) == ((0, 0), "Sure? e x r")


def test_a_closed_study_does_not_resume_and_is_found_in_history(player, launch, home):
    comment(player, "mine")
    player.keys("Esc Ctrl+Q")
    player = launch()
    assert "Study" not in player.window.windowTitle()
    player.keys("Ctrl+O")
    player.name_file(home / "forked.sgf")
    assert "mine" not in moves(player)
    player.push("Open Your Study of This")
    assert "mine" in moves(player.wait())
    player.keys("Ctrl+H")
    player.page.tabs.setCurrentIndex(3)
    player.push("Rename")
    field = player.dialog.findChild(QLineEdit)
    assert field.text() == "forked"
    field.setText("<i>New")
    player.push("OK")
    assert player.page.findChild(QListWidget).item(0).text().startswith("<i>New")
    player.push("Open")
    assert "mine" in moves(player.wait())
    player.keys("Esc Del")
    player.push("Delete", player.dialog)
    assert player.sees("A study appears here")


@pytest.mark.parametrize(
    ("entry", "content"), [(3, b"[1"), (3, b'[["grow",0,null],["grow",99,null]]'), (1, b"?")]
)
def test_a_damaged_study_opens_as_far_as_it_can_and_never_haunts_the_start(
    player, launch, entry, content
):
    comment(player, "first")
    player.click(0, 0)
    player.keys("Ctrl+Q")
    with opened() as store:
        store.database.change(
            "UPDATE study_entries SET content = ? WHERE number = ?", content, entry
        )
    player = launch().wait()
    assert "damaged" in player.notice
    assert entry == 1 or moves(player) == "Start first 1.H8 2.H9 3.I9 <b>Kagetsu 3.J6 4.F7"
    player.keys("Esc Ctrl+Q")
    assert "Study" not in launch().window.windowTitle()


def test_a_copy_holds_the_variation_on_show(player):
    player.keys("End Down Ctrl+Shift+T Ctrl+C")
    assert QApplication.clipboard().text().split()[-3:] == ["h8", "h9", "f6"]
    QApplication.clipboard().clear()


def test_a_review_follows_a_main_line_that_is_entered_or_cut_meanwhile(launch):
    player = launch("--game gomoku --size 15")
    player.keys("Ctrl+Shift+N R")
    for point in LOST[:6]:
        player.click(*point)
        player.wait()
    assert player.sees("Black could now force a win")
    player.keys("Home Right Del")
    assert not player.wait().sees("Black plays")


def test_the_details_tell_an_openings_choices_and_its_review_takes_a_variation(launch):
    game = Gomoku.from_record(files.read_games(ROOT / "tests/fixtures/game-v3.json")[0].record)
    with opened() as store:
        keep(store, game)
    player = launch()
    player.keys("Ctrl+H Return Right R")
    player.wait().click(0, 0)
    assert stones(player) == {(7, 7), (0, 0)}
    player.push("Details")
    told = [player.dialog.lines.item(row).text() for row in range(player.dialog.lines.count())]
    assert {"Opening: Taraguchi-10", "Time limit: 10:00 + 5 s"} <= set(told)
    assert [text.count(",") for text in told if text.startswith("Other fifth")] == [8]
    assert stored_games()[0][0].numbered_moves == 5


def test_looking_through_a_record_stores_nothing(player, launch):
    player.keys("End Down Ctrl+T Ctrl+Q")
    assert ("Study" in launch().window.windowTitle(), stored_games()) == (False, [])


def test_a_mirrored_move_leads_into_the_same_line_and_leaves_the_board_as_it_lies(player):
    for point in ((7, 7), (8, 7), (8, 8)):
        player.click(*point)
    assert (stones(player), player.sees("Move 3 of 4")) == ({(7, 7), (8, 7), (8, 8)}, True)
    assert moves(player) == "Start 1.H8 2.I8 3.I7 <b>Kagetsu 3.F6 4.G10"


def test_marks_and_letters_go_on_points_and_a_position_is_set_up_by_keys(launch):
    player = launch("--game gomoku --size 15")
    player.keys("Ctrl+Shift+N M Space Shift+Right Space M Shift+Down Space S")
    assert (player.board[7][7:9], player.board[8][8], player.sees("White to move")) == (
        "XX",
        "O",
        True,
    )
    player.keys("M Space M Space")
    player.click(7, 7)
    player.click(0, 0, RIGHT)
    assert {at: mark.letter or mark.sign for at, mark in player.marks().items()} == {
        (8, 8): "A",
        (7, 7): "B",
        (0, 0): "circle",
    }
    assert stones(player) == {(7, 7), (8, 7)}
    player.assert_fully_painted()


def test_forbidden_points_show_on_either_turn_and_keep_only_black_off(launch):
    player = launch("--game gomoku").start(gomoku_of(DOUBLE_THREE, 15, rule="renju"))
    player.keys("Ctrl+E E")
    player.click(5, 5)
    assert "F10 is forbidden" in player.notice
    player.keys("S")
    assert player.model.index(5, 5).data(PIECE_ROLE) == Foul.DOUBLE_THREE
    player.click(5, 5)
    assert (player.board[5][5], player.notice) == ("O", "")


def analysing(launch, points):
    player = launch("--game gomoku").start(gomoku_of(points, 15))
    player.keys("Ctrl+E")
    return player


def lines_of(player):
    player.until(lambda: player.sees("depth") or player.sees("For "))
    player.wait()
    return [button for button in player.page.findChildren(LineButton) if button.isVisible()]


def test_the_engines_lines_show_as_ghosts_and_join_the_tree_with_one_click(launch):
    player = analysing(launch, THREE[:4])
    buttons = lines_of(player)
    assert [("%" in button.text()) for button in buttons] == [True] * 3
    assert sorted(mark.label for mark in player.marks().values()) == ["a", "b", "c"]
    buttons[1].setFocus()
    ghosts = line(player)
    assert (len(ghosts) > 2, player.model.is_numbered) == (True, False)
    QTest.mouseClick(buttons[1], LEFT)
    player.keys("End")
    assert stones(player) == {*THREE[:4], *ghosts}
    player.choose("Play", "Engine Lines", "Lines: 5")
    player.keys("Home Right")
    assert len(lines_of(player)) == 5
    player.keys("E")
    assert not any(mark.label for mark in player.wait().marks().values())
    assert stored_games()[0][0].assisted


def test_the_empty_board_is_really_searched(launch):
    player = launch("--game gomoku --size 15")
    player.keys("Ctrl+E")
    _, _, chance, *later = lines_of(player)[0].text().split()
    assert (int(chance.removesuffix("%")) > 50, len(later) > 1) == (True, True)


def test_a_proven_win_is_called_so(launch):
    player = analysing(launch, LOST[:6])
    assert "Wins in 2" in lines_of(player)[0].text()


def test_an_engines_line_is_as_long_as_the_column_allows(launch, home):
    points = " ".join(f"{letter}{row}" for row in (15, 14) for letter in "ABCDEFGHIJ")
    reply = f"print('MESSAGE Depth 12-20 | Eval -35 | {points}\\n0,0', flush=True)"
    player = launch("--game gomoku").start(gomoku_of(THREE[:4], 15))
    player.settings.store({ANALYST: write_engine(home, reply)})
    player.keys("Ctrl+E")
    (button,) = lines_of(player)
    scroller, lengths = player.page.area.scroller, []
    for width in (740, 1900, 740):
        player.window.resize(width, 720)
        settle()
        assert scroller.widget().width() <= scroller.width()
        lengths.append(len(button.text()))
    assert lengths[0] == lengths[2] < lengths[1]


def test_another_engine_analyses_and_is_ended_with_the_page(launch, home):
    reply = "print('MESSAGE Depth 12-20 | Eval -35 | A15 B14 C13\\n0,0', flush=True)"
    engine = write_engine(home, reply)
    player = launch("--game gomoku").start(gomoku_of(THREE[:4], 15))
    player.settings.store({ANALYST: engine})
    player.keys("Ctrl+E")
    (button,) = lines_of(player)
    assert (button.text().split(), player.sees("depth 12")) == (
        ["a", "A15", "-35", "B14", "C13"],
        True,
    )
    player.keys("Esc")
    player.until(lambda: not living(engine))


def test_the_prover_adds_its_proof_and_the_defences_as_lines(launch):
    player = analysing(launch, THREE)
    player.keys("E F")
    assert "White has no VCF here" in player.wait().notice
    player.keys("Shift+D")
    assert "Black threatens to win within 2 moves" in player.wait().notice
    assert set() < set(player.marks()) <= {(4, 1), (8, 1)}
    player.click(0, 14)
    player.keys("V")
    assert "VCT: Black wins within 2 moves" in player.wait().notice
    player.keys("End")
    assert player.sees("Black wins")


def test_the_explorer_counts_games_in_any_symmetry_and_leads_to_one(launch):
    with opened() as store:
        for points in (LOST, [(14 - x, y) for x, y in LOST], [(7, 7), (7, 6)]):
            keep(store, gomoku_of(points, 15))
        store.leave("gomoku")
    player = launch("--game gomoku --size 15")
    player.keys("Ctrl+Shift+N X")
    assert player.wait().sees("Games that came here: 3")
    rows = player.page.findChild(QListWidget)
    assert [rows.item(row).text().split()[1] for row in range(2)] == ["2×", "1×"]
    player.keys("Shift+X Return")
    assert player.sees("Games that came here: 2")
    before = stones(player)
    box = rows.visualItemRect(rows.item(2))
    QTest.mouseClick(rows.viewport(), LEFT, pos=box.center())
    assert (player.wait().sees("Move 1 of 9"), stones(player)) == (True, before)
    player.keys("Esc")
    assert player.sees("Move 1 of 1")


def test_the_review_comes_and_goes_without_a_change_of_place(launch):
    with opened() as store:
        keep(store, gomoku_of(LOST, 15))
    player = launch()
    player.keys("Ctrl+H Return Right Right R")
    assert (player.wait().sees("Move 2 of 9"), player.sees("White plays G13")) == (True, True)
    player.keys("Right Right Right Right B")
    better = line(player)
    player.keys("A")
    assert (better[0] in stones(player), player.sees("Blunder")) == (True, False)
    player.keys("Up")
    assert player.sees("Blunder")
    player.click(12, 12)
    player.keys("R")
    assert stones(player) == {*LOST[:6], (12, 12)}


def test_play_on_gives_the_waiting_side_to_the_chosen_opponent(player):
    player.settings.store({OPPONENT: Level.EASY})
    player.keys("Right Right Right Down")
    player.push("Play On")
    game = player.model.session.game
    assert (game.persons_side, game.setup.computer.level) == (Stone.WHITE, Level.EASY)
    assert (player.sees("Your move"), (9, 9) in stones(player)) == (True, True)


def test_a_game_in_progress_gets_no_help_from_history(launch):
    player = launch("--game gomoku")
    player.keys("Space Ctrl+H Return E R X F")
    assert not {"Engine", "Review", "VCF"} & set(player.wait().buttons())
    assert (player.notice, stored_games()[0][0].assisted) == ("", False)
    player.click(0, 0)
    assert stored_games()[0][0].assisted


def test_an_assumed_rule_can_be_changed_and_is_kept_with_the_study(launch, home):
    (home / "bare.sgf").write_text("(;SZ[15];B[hh];W[hg])")
    player = launch(str(home / "bare.sgf")).wait()
    player.pick("Assumed rule", "Renju")
    player.view.setFocus()
    comment(player, "x")
    player = launch().wait()
    assert (player.model.setup.rule, player.page.findChild(QComboBox).currentText()) == (
        "renju",
        "Renju",
    )


def test_at_the_smallest_the_board_is_still_the_largest_part(launch):
    with opened() as store:
        keep(store, gomoku_of(LOST, 20))
    player = launch()
    player.window.resize(player.window.minimumSize())
    player.keys("Ctrl+H R E X")
    area = player.wait().page.area
    side = min(player.view.width(), player.view.height())
    assert side * side > area.scroller.width() * area.scroller.height()
    assert not player.view.verticalScrollBar().maximum()
