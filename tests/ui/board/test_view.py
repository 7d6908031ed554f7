import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.ui.player import LEFT, PLAIN, settle

CTRL = Qt.KeyboardModifier.ControlModifier


def shown_part(view):
    return view.mapToScene(view.viewport().rect()).boundingRect()


def turn_wheel(view, position, modifier):
    buttons, phase = Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
    turn = QPoint(0, 240)
    event = QWheelEvent(position, position, QPoint(), turn, buttons, modifier, phase, False)
    QApplication.sendEvent(view.viewport(), event)
    settle()


@pytest.mark.parametrize("options", ["--size 30x16", "--size 9", "--game gomoku --size 26"])
@pytest.mark.parametrize("size", [(740, 540), (1001, 733), (1366, 768)])
def test_the_board_fits_and_fills_the_window(launch, options, size):
    player = launch(options)
    player.window.resize(*size)
    settle()
    view = player.view
    seen, board = shown_part(view), view.sceneRect()
    assert seen.contains(board)
    assert max(board.width() / seen.width(), board.height() / seen.height()) > 0.9
    assert not view.horizontalScrollBar().isVisible()
    assert not view.verticalScrollBar().isVisible()


def test_a_large_board_opens_playable_and_can_be_seen_whole(launch):
    player = launch("--size 255")
    assert player.view.transform().m11() >= 20
    assert shown_part(player.view).contains(QPointF(127, 127))
    player.push("Fit Board")
    assert shown_part(player.view).contains(player.view.sceneRect())
    player.keys("Ctrl+- F2")
    assert shown_part(player.view).contains(player.view.sceneRect())


def test_the_wheel_pans_and_with_ctrl_zooms_about_the_pointer(launch):
    view, pointer = launch("--size 255").view, QPoint(100, 80)
    before, side = view.mapToScene(pointer), view.transform().m11()
    turn_wheel(view, pointer, CTRL)
    assert view.transform().m11() > side
    assert (view.mapToScene(pointer) - before).manhattanLength() < 0.1
    turn_wheel(view, pointer, PLAIN)
    assert view.mapToScene(pointer).y() < before.y() - 1


def test_ctrl_drag_pans_and_plays_nothing(launch):
    player = launch("--size 255")
    target = player.position(130, 125)
    player.press(127, 127, LEFT, CTRL)
    player.hover(130, 125)
    player.release(127, 127, LEFT, CTRL)
    assert player.position(127, 127) == target
    assert player.model.record.moves == ()
    player.assert_fully_painted()


def test_the_view_follows_the_cursor(launch):
    player = launch("--size 255")
    player.keys("Shift+Left " * 30 + "F")
    (move,) = player.model.record.moves
    assert (move.x, move.y) == (0, 127)
    assert shown_part(player.view).contains(QPointF(0.5, 127.5))


def test_a_large_board_resumes_where_the_player_was(launch):
    launch("--size 255").keys("Shift+Left " * 20 + "F Ctrl+Q")
    assert shown_part(launch().view).contains(QPointF(27.5, 127.5))


def test_undoing_a_fatal_click_keeps_the_players_place(launch):
    player = launch("--size 255 --mines 65000")
    player.keys("Space" + " Shift+Left" * 20 + " Space Left Space Left Space Ctrl+Z F")
    flag = player.model.record.moves[-1]
    assert flag.x in (25, 26, 27)
    assert shown_part(player.view).contains(QPointF(flag.x + 0.5, 127.5))
