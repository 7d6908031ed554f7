"""What a competitor needs: the trace, the counters, the settings for the hand, and fair records."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QCheckBox, QMenu

from boardgames.formats.files import serialise
from boardgames.history.collection import load_saved
from boardgames.minesweeper import Chord, Flag, Minesweeper, Reveal
from boardgames.minesweeper.mouse.hand import Chording
from boardgames.minesweeper.mouse.recording import Recording
from tests.boards import game_from
from tests.histories import keep, opened, stored_games
from tests.peer import video_of
from tests.specimens import avf
from tests.ui.player import RIGHT
from ui.history.preview import Preview
from ui.minesweeper.counters import CountersCard
from ui.minesweeper.settings import (
    CELL_SIDE,
    CHORDING,
    COUNTERS,
    FLAGGING,
    POINTER_KEYS,
    SHOW_COUNTERS,
)

BOARD = "*..* .... .... *..*"
RUNNING = "*1.* .... .... *..*"
LIVE = ["Time", "Left clicks", "Right clicks", "Double clicks", "Path"]


def counters(player):
    cards = [card for card in player.page.findChildren(CountersCard) if card.isVisible()]
    texts = player.wait().reads(cards[0])[1:] if cards else []
    return dict(zip(texts[::2], texts[1::2], strict=False))


def last_stored():
    with opened() as store:
        return load_saved(store, stored_games()[-1][0])


def sweep(player, let_pass):
    """Wins `BOARD` with a flag, a wasted right click, and a chord by the left button."""
    clicks = [(1, 1), (0, 0, RIGHT), (1, 1, RIGHT), (1, 1), (3, 1), (3, 2), (1, 3), (2, 3)]
    for click in clicks:
        let_pass(player, 0.25)
        player.click(*click)
    assert player.model.is_over


def test_the_panel_the_history_and_the_evf_in_ms_toollib_all_agree(launch, let_pass):
    player = launch().start(game_from(BOARD))
    assert counters(player) == {}
    player.keys("C")
    assert list(counters(player)) == LIVE  # The others would give mines away.
    sweep(player, let_pass)
    player.wait().keys("Esc")
    shown = counters(player)
    video = video_of(serialise(player.page.game_to_save(), ".evf").content)
    assert shown == {
        **{"Time": "1.750 s", "3BV": "12 of 12", "3BV/s": f"{video.bbbv_s:.3f}"},
        **{"Estimated time": "1.750 s", "Left clicks": "5", "Right clicks": "2"},
        **{"Double clicks": "1", "IOE": f"{video.ioe:.3f}", "Correctness": f"{video.corr:.3f}"},
        **{"Throughput": f"{video.thrp:.3f}", "Path": f"{video.path:.0f} px"},
        **{"ZiNi": str(video.zini), "STNB": "–"},
    }
    assert (video.left, video.right, video.double, video.rtime_ms) == (5, 2, 1, 1750)
    assert last_stored().record.trace == player.page.game_to_save().record.trace
    assert stored_games()[-1][0].clicks == 8


def test_with_the_counters_off_the_main_figures_stay_once_the_dialog_is_closed(launch, let_pass):
    player = launch().start(game_from(BOARD))
    sweep(player, let_pass)
    assert counters(player) == {}
    player.keys("Esc")
    assert list(counters(player.wait())) == ["Time", "3BV", "3BV/s", "IOE"]
    player.keys("F2")
    assert counters(player) == {}


def test_the_player_picks_the_counters_and_they_stay(launch):
    player = launch()
    player.choose("View", "Counters")
    player.push("Pick the counters")
    menu = player.page.findChild(CountersCard).findChild(QMenu)
    next(action for action in menu.actions() if action.text() == "Path").trigger()
    menu.close()
    assert list(counters(launch())) == LIVE[:-1]


def test_a_crash_costs_the_trace_its_last_second_and_no_move(launch, let_pass):
    player = launch().start(game_from(BOARD))
    player.click(1, 1)
    player.hover(2.2, 2.2)
    let_pass(player, 1)
    stored_part = player.page.game_to_save().record.trace
    player.hover(0.2, 0.2)
    player.click(0, 0, RIGHT)
    saved = last_stored()  # Nothing was closed.
    assert (saved.record.moves, saved.record.trace) == (player.model.record.moves, stored_part)
    assert Recording(saved.record).last_effort(0).clicks == (1, 1, 0)

    resumed = launch()
    resumed.click(3, 1)
    resumed.window.close()
    assert Recording(last_stored().record).last_effort(0).clicks == (2, 1, 0)
    assert last_stored().record.trace.up_to(len(stored_part.times)) == stored_part


def test_an_undo_keeps_the_trace_up_to_the_fatal_click(launch):
    player = launch().start(game_from(BOARD))
    player.click(1.2, 1.3)
    player.click(0, 0)
    first = player.page.game_to_save().record.trace.up_to(2)
    player.keys("Ctrl+Z")
    player.click(3, 1)
    record = player.page.game_to_save().record
    assert record.trace.up_to(2) == first
    assert "the mouse trace" not in serialise(player.page.game_to_save(), ".evf").unheld


def test_the_dialog_sets_what_the_hand_does(launch):
    player = launch()
    player.keys("Ctrl+,")
    player.pick("Chord with", "Both")
    labels = ("A right-click", "Keys act", "Fixed", "Show the c")
    for box in player.dialog.findChildren(QCheckBox):
        if box.text().replace("&", "").startswith(labels):
            box.click()
    player.push("OK", player.dialog)
    settings = launch().settings
    chosen = [settings[one] for one in (CHORDING, FLAGGING, POINTER_KEYS, CELL_SIDE, SHOW_COUNTERS)]
    assert chosen == [Chording.BOTH, False, True, 24, True]
    assert len(settings[COUNTERS]) == 13


def test_chording_with_both_buttons_only_and_flagging_off(launch):
    player = launch().start(game_from("F1.* .... .... *..*"))
    player.settings.store({CHORDING: Chording.BOTH, FLAGGING: False})
    before = player.board
    player.click(1, 0)
    player.click(3, 0, RIGHT)
    player.keys("F")
    assert (player.board, player.sees("Flagging is off.")) == (before, True)


def test_keys_can_act_on_the_cell_under_the_pointer(launch):
    player = launch().start(game_from(RUNNING))
    player.settings.store({POINTER_KEYS: True})
    for cell, key in (((0, 0), "F"), ((1, 0), "Space"), ((3, 2), "Return"), ((3.8, 1), "Space")):
        player.hover(*cell)
        player.keys(key)
    moves = [(type(move), move.x, move.y) for move in player.model.record.moves[1:]]
    assert moves == [(Flag, 0, 0), (Chord, 1, 0), (Reveal, 3, 2)]


def test_a_fixed_cell_size_holds_and_the_window_fits_itself_to_the_board(launch):
    player = launch()
    player.settings.store({CELL_SIDE: 16})
    player.choose("Play", "Board", "Expert")
    assert player.view.transform().m11() == 16
    assert 0 <= player.view.viewport().width() - 30 * 16 <= 2
    player.settings.store({CELL_SIDE: 36})
    player.start(Minesweeper(12, 16))
    assert 0 <= player.view.viewport().height() - 16 * 36 <= 2
    player.window.resize(QSize(780, 740))
    assert player.wait().view.transform().m11() == 36


def test_a_fixed_cell_size_leaves_room_for_the_counters_and_holds_in_a_replay(launch, home):
    player = launch().start(game_from(RUNNING))
    player.settings.store({CELL_SIDE: 20})
    low = player.window.height()
    player.keys("C")
    assert player.window.height() > low
    player.window.close()
    (home / "a.avf").write_bytes(avf())
    assert launch(str(home / "a.avf")).wait().view.transform().m11() == 20


def test_on_a_narrow_screen_the_window_gets_lower_for_expert_and_then_goes_back(launch):
    player = launch()
    before = player.view.viewport().height()
    player.choose("Play", "Board", "Expert")
    assert player.view.viewport().height() < before
    assert player.window.height() == player.window.minimumHeight()
    player.choose("Play", "Board", "Beginner")
    assert player.view.viewport().height() == before


@pytest.mark.parametrize("keys", ["Ctrl+,", "F1", "Ctrl+S"])
def test_a_dialog_hides_a_running_board(launch, keys):
    player = launch().start(game_from(RUNNING))
    player.keys(keys)
    assert player.board == ["...."] * 4
    player.dialog.reject()
    assert player.wait().board[0] == ".1.."


def test_a_resumed_board_is_hidden_until_its_clock_runs(launch):
    launch().start(game_from(RUNNING)).window.close()
    player = launch()
    assert (player.board[0], player.sees("Your game is waiting")) == ("....", True)
    player.keys("Space")  # It was not aimed, so it only shows the board.
    assert (player.board[:2], player.model.session.game_clock.is_running) == (
        [".1..", "...."],
        True,
    )
    player.window.close()
    player = launch()
    player.hover(1, 1)
    assert (player.board[0], player.model.session.game_clock.is_running) == (".1..", True)


def test_history_neither_draws_nor_replays_a_running_board(launch, qtbot):
    pictures = []
    for picture in (RUNNING, "*..* .1.. .... *..*"):
        player = launch().start(game_from(picture))
        player.keys("Ctrl+H")
        preview = player.window.findChild(Preview)
        player.window.resize(1000, 720)
        qtbot.waitUntil(lambda preview=preview: not preview.pixmap().isNull())
        pictures.append(preview.pixmap().toImage())
        player.push("Resume")
        assert player.window.windowTitle() == "Minesweeper: Sweeping"
        player.window.close()
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("keys", "other", "assisted"),
    [("Ctrl+C Ctrl+V", None, True), ("Ctrl+E", None, True), ("Ctrl+V", "2x2x1\n1H\nHH", False)],
)
def test_studying_the_running_game_makes_it_assisted(launch, keys, other, assisted):
    player = launch().start(game_from(RUNNING))
    QApplication.clipboard().setText(other or "")
    player.keys(keys)
    assert player.wait().window.windowTitle() == "Minesweeper: Position"
    assert stored_games()[-1][0].assisted == assisted


def test_a_no_flag_win_has_records_of_its_own(launch, let_pass):
    quick = game_from("F1. ...")
    quick.play(Chord(1, 0, 1000))
    with opened() as store:
        keep(store, quick)
    player, remarks = launch(), []
    for seconds in (5, 4):
        player.start(game_from("*1. ..."))
        let_pass(player, seconds)
        player.click(2, 0)
        player.click(0, 1)
        remarks.append(player.reads(player.dialog)[-1].splitlines())
    assert remarks[0] == ["Your first win here without flags!"]
    assert remarks[1][0] == "New no-flag record! The old one was 5.00 s."
