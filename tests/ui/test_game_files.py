from boardgames.minesweeper import Reveal
from tests.boards import game_from, gomoku_from
from tests.histories import stored_games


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
