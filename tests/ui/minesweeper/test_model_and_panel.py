import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QAbstractItemModelTester
from shiboken6 import delete

from boardgames.core.session import Session
from boardgames.minesweeper import Minesweeper, Outcome, Revealed, Setup
from tests.boards import game_from
from tests.ui.player import RIGHT
from ui.board.model import Result
from ui.minesweeper.model import MinesweeperModel
from ui.minesweeper.panel import MinesweeperPanel


@pytest.fixture
def model(qapp):
    made = MinesweeperModel(qapp)
    made.start(Session(game_from("*... .... ...*")))
    yield made
    delete(made)


def figure(player, name):
    texts = player.reads(player.page.area.panel)
    return texts[texts.index(name) + 1]


def test_the_model_passes_qts_own_tester_through_a_game(model):
    tester = QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning)
    model.mark((0.5, 0.5))
    model.open((0.5, 2.5))
    model.toggle_pause()
    model.toggle_pause()
    model.open((3.5, 2.5))
    model.start(Session(Minesweeper(5, 7)))
    assert (tester.model().rowCount(), tester.model().columnCount()) == (7, 5)


def test_no_role_tells_a_hidden_mine_from_a_hidden_safe_cell(model):
    for role in range(Qt.ItemDataRole.UserRole + 20):
        assert model.index(0, 0).data(role) == model.index(0, 1).data(role)


def test_each_revealed_cell_is_signalled_to_those_who_listen(model):
    heard = []

    def listen(cell):
        heard.append(cell)

    model.cell_revealed.connect(listen)
    model.open((0.5, 2.5))
    assert heard[0] == Revealed(0, 2, is_bomb=False, adjacent=0)
    assert len(set(heard)) == len(heard) == 6
    model.cell_revealed.disconnect(listen)
    model.open((1.5, 0.5))
    model.cell_revealed.connect(listen)
    model.open((0.5, 0.5))
    assert heard[6:] == [Revealed(0, 0, is_bomb=True, adjacent=0)]


def test_the_panel_learns_of_the_end_through_signals_alone(model, qtbot):
    panel = MinesweeperPanel(model)
    qtbot.addWidget(panel)
    model.finished.emit(Result(Outcome.WON, 1500))
    assert not model.is_over
    assert panel.headline == "You won"


def test_the_counters_follow_flags_and_cleared_cells(launch):
    player = launch("--game minesweeper").start(game_from("*.. ... ..."))
    for cell in [(0, 0), (0, 1)]:
        player.click(*cell, RIGHT)
    player.click(1, 1)
    assert (figure(player, "Mines left"), figure(player, "Cleared")) == ("−1", "1 of 8")


def test_the_timer_runs_from_the_first_reveal_to_the_end(launch, let_pass):
    player = launch("--game minesweeper").start(game_from("*.. ... ..."))
    player.click(0, 1, RIGHT)
    let_pass(player, 5)
    player.click(1, 1)
    let_pass(player, 61.25)
    assert figure(player, "Time") == "1:01"
    player.click(0, 0)
    let_pass(player, 5)
    assert figure(player, "Time") == "1:01"
    assert "You cleared 1 of 8 cells in 61.25 seconds." in player.reads(player.dialog)
    player.keys("F2")
    let_pass(player, 5)
    assert figure(player, "Time") == "0:00"


@pytest.mark.parametrize(
    "resume", [lambda player: player.keys("P"), lambda player: player.click(0, 0)]
)
def test_a_pause_hides_the_board_and_stops_the_timer(launch, let_pass, resume):
    player = launch("--game minesweeper").start(game_from("*1. ... ..."))
    player.keys("P")
    assert player.board == ["..."] * 3
    assert player.tile(1, 0) == player.tile(0, 0)
    player.keys("F")
    let_pass(player, 9)
    resume(player)
    assert (player.board, figure(player, "Time")) == ([".1.", "...", "..."], "0:00")
    let_pass(player, 1)
    assert figure(player, "Time") == "0:01"


@pytest.mark.parametrize(
    ("name", "board"),
    [
        ("Classic", (10, 10, 20)),
        ("Beginner", (9, 9, 10)),
        ("Tournament", (8, 8, 10)),
        ("Intermediate", (16, 16, 40)),
        ("Expert", (30, 16, 99)),
    ],
)
def test_a_preset_starts_at_once_and_is_remembered(launch, name, board):
    player = launch("--size 20 --mines 150")
    player.keys("Space")
    player.choose("Play", "Board", name)
    assert player.model.record.setup == Setup(*board, opening=True)
    assert launch().model.record.setup == Setup(*board, opening=True)
