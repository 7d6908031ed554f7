import json
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from boardgames.minesweeper import Reveal
from tests.boards import game_from, gomoku_from, gomoku_of
from tests.histories import stored_games
from tests.specimens import NAME, avf, specimens
from tests.ui.player import LEFT, PLAIN
from ui.minesweeper.model import CHANCE_ROLE
from ui.runtime import folders


def test_a_saved_game_opens_to_play_on_from_either_game(launch, tmp_path):
    game = gomoku_from("XX... OO... ..... ..... .....")
    player = launch("--game gomoku").start(game)
    player.keys("Ctrl+S")
    player.name_file(tmp_path / "<b>mine")
    assert player.notice == "Saved as <b>mine.json"
    player.keys("Ctrl+N Ctrl+1 Ctrl+O")
    player.name_file(tmp_path / "<b>mine.json")
    assert player.model.record == game.record
    assert stored_games()[-1][0].assisted


def test_a_finished_game_opens_in_the_replay(launch, tmp_path):
    game = game_from("1* 1.")
    game.play(Reveal(1, 0))
    player = launch().start(game)
    player.keys("Ctrl+S")
    player.name_file(tmp_path / "lost.json")
    player.keys("Ctrl+O")
    player.name_file(tmp_path / "lost.json")
    assert player.window.windowTitle() == "Minesweeper: Replay"


def test_a_bad_file_names_its_cause_and_leaves_the_game(launch, tmp_path):
    (tmp_path / "bad.json").write_text('{"format": "boardgames", ')
    player = launch().start(game_from("1*... 1...."))
    player.keys("Ctrl+O")
    player.name_file(tmp_path / "bad.json")
    assert player.notice == "bad.json could not be opened: it is cut off or garbled at line 1."
    assert player.board == ["1....", "1...."]


def test_a_file_as_an_argument_opens_in_the_replay_and_is_remembered(launch, home):
    (path := home / "Best.AVF").write_bytes(avf())
    player = launch(str(path)).wait()
    assert (player.window.windowTitle(), player.sees(NAME)) == ("Minesweeper: Replay", True)
    player.window.close()
    player = launch("--game gomoku")
    player.choose("Game", "Open Recent", "Best.AVF")
    assert player.wait().window.windowTitle() == "Minesweeper: Replay"


def test_a_bad_argument_ends_the_command_unless_the_window_is_to_tell(launch, home, capsys):
    (path := home / "bad.evf").write_bytes(b"\4")
    with pytest.raises(SystemExit, match="2"):
        launch(str(path))
    assert capsys.readouterr().err == f"boardgames: {path}: it is cut off\n"
    assert "it is cut off" in launch(f"--keep-open {path}").wait().notice


def test_a_dropped_layout_can_be_played(launch, home):
    (path := home / "board.mbf").write_bytes(specimens(".mbf")[0])
    player, data = launch("--game gomoku"), QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(player.position(3, 3)), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        QApplication.sendEvent(player.window.windowHandle(), event)
    player.wait().click(4, 4)
    assert player.sees("You won")


def test_copy_and_paste(launch):
    player = launch("--game gomoku").start(gomoku_of([(7, 7), (8, 6)], 15))
    player.keys("Ctrl+C")
    assert QApplication.clipboard().text() == "h8 i9\n"
    QApplication.clipboard().setText("h8 i9 h8")
    player.keys("Ctrl+V")
    assert "move 3 is illegal" in player.wait().notice
    QApplication.clipboard().setText("3x2x1\n1HH\n1HH")
    player.keys("Ctrl+V")
    assert player.wait().sees("No need to guess")
    assert (player.board, player.model.index(0, 1).data(CHANCE_ROLE)) == (["1..", "1.."], 0.5)
    QApplication.clipboard().setText("2x1x1\n8H")
    player.keys("Ctrl+V")
    assert "impossible" in player.wait().notice


def test_a_file_with_several_games_offers_the_choice(launch, home):
    (path := home / "two.sgf").write_text("(;SZ[9];B[aa])(;SZ[7]PB[<i>A];B[bb])")
    player = launch(str(path)).wait()
    assert player.dialog.lines.item(1).text().startswith("2.  7×7, moves: 1  <i>A")
    player.keys("Down Return")
    assert len(player.board) == 7


@pytest.mark.parametrize(("name", "words"), [("g.psq", "the renju rule"), ("g.png", "Saved as")])
def test_save_as_goes_by_the_suffix(launch, home, name, words):
    player = launch("--rule renju")
    player.keys("Space Ctrl+S")
    player.name_file(home / name)
    assert words in player.notice
    assert (home / name).read_bytes().startswith((b"Piskvorky 20x20", b"\x89PNG"))


def test_importing_a_folder_lists_what_it_could_not_read(launch, home):
    (folder := home / "games").mkdir()
    (folder / "a.avf").write_bytes(avf())
    (folder / "<b>.psq").write_bytes(b"")
    player = launch()
    player.choose("Game", "Import Folder")
    player.name_file(folder)
    assert player.sees("Games added: 1. Already in History: 0. Files not read: 1.")
    assert player.dialog.lines.item(0).text() == "<b>.psq: it is empty"
    player.push("Close")
    assert player.sees("Games: 1")


@pytest.mark.parametrize("how", ["open", "import"])
def test_pointing_the_app_at_its_own_history_costs_no_move(launch, how):
    """To read such a file would drop SQLite's locks. The next program then deletes our log."""

    def listed():
        command = [Path(sys.executable).with_name("boardgames-cli"), "history", "--json"]
        return json.loads(subprocess.check_output(command))["moves"]

    player = launch("--game gomoku").start(gomoku_of([(0, 0)]))
    data = QMimeData()
    target = folders.history_file() if how == "open" else folders.data_folder()
    data.setUrls([QUrl.fromLocalFile(target)])
    QApplication.clipboard().setMimeData(data)
    player.keys("Ctrl+V")
    player.wait()
    if how == "open":
        assert "could not be opened" in player.notice
    else:
        player.push("Close")
        player.keys("Ctrl+2")
    assert listed() == [[0, 0]]
    player.click(1, 1)
    assert listed() == [[0, 0], [1, 1]]
    QApplication.clipboard().clear()
