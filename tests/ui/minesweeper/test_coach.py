"""The replay with its pointer, the clicks and the seconds, long proofs, and the position editor."""

import pytest
from PySide6.QtWidgets import QApplication, QGraphicsPathItem, QSlider

from boardgames.minesweeper import Face, Flag, Minesweeper, Reveal
from tests.boards import game_from
from tests.histories import keep, opened
from tests.specimens import avf
from tests.ui.player import RIGHT
from ui.minesweeper.marks import SUPPOSED, Part
from ui.minesweeper.model import CHANCE_ROLE


def chance(player, x, y):
    return player.model.index(y, x).data(CHANCE_ROLE)


def from_history(launch, game, *keys):
    with opened() as store:
        keep(store, game)
    player = launch()
    for key in ("Ctrl+H", *keys):
        player.keys(key)
        player.wait()
    return player


def played(picture, *moves):
    game = game_from(picture)
    for move in moves:
        game.play(move)
    return game


def test_an_imported_replay_shows_the_pointer_the_pressed_cells_and_the_path(launch, home):
    (home / "a.avf").write_bytes(avf())
    player = launch(str(home / "a.avf")).wait()
    player.keys("Home")
    slider = player.page.findChild(QSlider)

    def drawn():
        items = [
            item for item in player.view.scene().items() if isinstance(item, QGraphicsPathItem)
        ]
        arrow = max(items, key=lambda item: item.zValue())
        return arrow.pos().toTuple(), sum(
            item.path().length() for item in items if item is not arrow
        )

    slider.setValue(550)
    assert drawn() == ((0, 0), 0)
    unpressed = player.tile(2, 2)
    slider.setValue(950)  # Both buttons are down.
    assert (drawn()[0], player.tile(2, 2) != unpressed) == ((1, 1), True)
    player.keys("A C")
    assert drawn()[1] == pytest.approx(2 * 2**0.5)
    assert {"0.950 s", "0 of 1", "45 px"} <= set(player.reads())
    slider.setValue(0)
    assert (drawn()[1], player.tile(2, 2)) == (0, unpressed)


def test_a_moving_pointer_leaves_nothing_behind(launch, home):
    (home / "a.avf").write_bytes(avf())
    player = launch(str(home / "a.avf")).wait()
    player.keys("Home")
    slider, viewport = player.page.findChild(QSlider), player.view.viewport()
    slider.setValue(550)
    player.wait()
    slider.setValue(950)
    viewport.repaint(viewport.rect().adjusted(40, 40, 0, 0))  # As when a tile changes.
    player.wait()

    def on_screen():
        return player.window.screen().grabWindow(player.window.winId()).toImage()

    as_left = on_screen()
    viewport.repaint()
    assert as_left == on_screen()


def test_a_hesitation_is_on_the_timeline_and_leads_to_its_moment_in_the_replay(launch):
    moves = [Reveal(1, 0, 0), Reveal(1, 1, 200), Reveal(0, 1, 400), Flag(0, 0, 600)]
    game = played("*... ...* .... ..**", *moves, Reveal(2, 0, 4600), Reveal(3, 1, 4800))
    player = from_history(launch, game, "R", "Home")
    for _ in range(4):
        if not player.sees("A hesitation"):
            player.keys("Right")
            player.wait()
    assert player.sees("You waited 4.00 s here, against your usual 0.20 s.")
    assert sum(mark.played for mark in player.model.marks.values()) == 1
    assert player.sees("already touches its mine")
    assert Part.PROVEN_SAFE in {mark.part for mark in player.marks().values()}
    board = player.board
    player.keys("W")
    assert (player.window.windowTitle(), player.board) == ("Minesweeper: Replay", board)
    assert {"Move 4 of 6", "0.60 s"} <= set(player.reads())
    player.keys("Esc")
    assert player.sees("A hesitation")


def test_the_post_mortem_shows_the_real_mines_and_a_wrong_flag(launch):
    player = from_history(launch, played("1*... 1...f ....*", Reveal(1, 0)), "R")
    truths = {cell: mark.truth for cell, mark in player.marks().items() if mark.truth}
    assert truths == {(1, 0): Face.EXPLODED, (4, 2): Face.MINE, (4, 1): Face.WRONG_FLAG}
    assert player.marks()[1, 0].badge == "50%"
    player.assert_fully_painted()


def test_efficiency_marks_the_spare_clicks_and_steps_through_the_fewest(launch):
    player = launch().start(game_from("*..* .... .... *..*"))
    for click in [(1, 1), (1, 1), (3, 3, RIGHT), (0, 0, RIGHT), (1, 1), (3, 1), (3, 2), (1, 3)]:
        player.click(*click)
    player.click(2, 3)
    player.push("Efficiency")
    assert player.wait().sees("Flags never used: 1, costing 1")
    labels = {cell: mark.label for cell, mark in player.marks().items()}
    assert (labels[3, 3], labels[1, 1], "M" in labels.values()) == ("F", "E", True)
    player.keys("Right")
    assert player.sees("flags did not match")
    player.push("Fewest Clicks")
    assert player.board == ["...."] * 4
    clicks = 0
    while not player.model.is_over:
        assert [mark.played for mark in player.marks().values()] == [True]
        player.keys("Right")
        clicks += 1
    assert player.sees("The board is clear")
    assert {"9", str(clicks)} <= set(player.reads())
    assert clicks < 9


def test_a_hint_never_makes_a_guess(launch):
    player = launch().start(game_from("1* 1."))
    for _ in range(4):
        player.keys("H")
        player.wait()
    assert (player.board, "no risk for you" in player.notice) == (["1.", "1."], True)


def test_a_hint_names_its_pattern(launch):
    player = launch().start(game_from("*.* 121"))
    player.keys("H")
    assert player.wait().sees("The pattern is 1-2-1.")


def test_a_long_proof_comes_a_step_at_a_time(launch):
    player = launch()
    QApplication.clipboard().setText("5x4x7\nH3HH1\nHH22H\n2HH2H\nH2HH1")
    player.keys("Ctrl+V")
    assert player.wait().sees("Suppose the green cell hid a mine.")
    counts = []
    for step in range(1, 6):
        assert player.sees(f"Step {step} of 5")
        counts.append(sum(mark.part in SUPPOSED for mark in player.marks().values()))
        player.keys(".")
    assert player.sees("So the green cell is safe.")
    assert 0 == counts[0] < counts[1] < counts[2] < counts[3] == counts[4]
    player.push("Previous Step")
    assert player.sees("Step 4 of 5")


def test_h_goes_through_a_long_hint_before_it_opens_the_cell(launch):
    player = launch().start(game_from("*2. 12* 011 000"))
    before = player.board
    player.keys("H")
    player.wait().keys("H H H")
    assert (player.sees("Step 3 of 3"), player.board) == (True, before)
    player.push("Open the Cell (H)")
    assert player.board != before


def test_a_letter_never_replaces_a_digit(launch):
    game = Minesweeper(30, 16, mines=99, opening=True, seed=3)
    game.play(Reveal(15, 8))
    player = launch().start(game)
    player.keys("H")
    lit = {cell: player.tile(*cell) for cell in player.wait().marks()}
    player.keys("H")
    lettered = [cell for cell, mark in player.marks().items() if mark.badge]
    assert lettered
    for cell in lettered:
        side = lit[cell].width()
        middle = (side // 2, side // 2, side // 4, side // 4)
        assert player.tile(*cell).copy(*middle) == lit[cell].copy(*middle)
        assert player.tile(*cell) != lit[cell]


def test_far_cells_share_one_figure_beside_the_board(launch):
    player = launch().start(game_from("1*...... ........ ........ .....*.."))
    player.keys("O")
    assert player.wait().sees("Each of the other 28 hidden cells has a risk of 3.6%.")
    assert (chance(player, 1, 0), chance(player, 7, 3)) == (pytest.approx(1 / 3), None)


def test_the_editor_takes_numbers_flags_and_the_total(launch):
    player = launch()
    player.keys("Ctrl+E")
    for caption, value in (("Mines", "2"), ("Width", "3"), ("Height", "2")):
        player.fill(caption, value)
    player.click(0, 1)
    player.keys("1 2 1")
    assert (player.wait().board, chance(player, 1, 0)) == (["...", "121"], 0)
    assert player.sees("The pattern is 1-2-1.")
    player.click(1, 0, RIGHT)
    assert "impossible" in player.wait().notice
    player.push("Take the flags for mines")
    assert player.wait().sees("A wrong flag")
    player.keys("Ctrl+Z")
    player.fill("Mines", "1")
    assert "impossible" in player.wait().notice
    player.click(1, 1)
    player.push("1")
    assert (chance(player.wait(), 1, 0), player.notice) == (1, "")
    player.keys("8")
    assert "the lit number" in player.wait().notice
    assert list(player.model.marks) == [(2, 1)]
    player.keys("Backspace")
    assert player.wait().board == ["...", "11."]
    player.keys("1")
    player.keys("Ctrl+C")
    assert QApplication.clipboard().text() == "3x2x1\nHHH\n111\n"
    player.assert_fully_painted()
