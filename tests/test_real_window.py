"""The installed app, played with a real pointer and real keys on a virtual X11 screen."""

import subprocess
import sys
import xml.etree.ElementTree as ElementTree

import pytest

from boardgames.minesweeper import Minesweeper, Reveal
from tools.environment.bootstrap import ROOT
from tools.environment.desktop import virtual_desktop, wait_for
from tools.environment.plain_install import copy_checkout, install
from ui.gomoku.painting import MARGIN

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")


@pytest.fixture
def desktop():
    with virtual_desktop() as made:
        yield made


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return copy_checkout(tmp_path_factory.mktemp("source"))


def build(kind, source, folder):
    code = f"from setuptools import build_meta; build_meta.build_{kind}({str(folder)!r})"
    subprocess.run([sys.executable, "-c", code], cwd=source, check=True, capture_output=True)
    (built,) = folder.glob("boardgames-*")
    return built


def git_url(source):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "All"]):
        subprocess.run(["git", *command], cwd=source, check=True)
    return f"git+{source.as_uri()}"


def assert_exits_cleanly(process, window):
    window.keys("ctrl+q")
    assert process.communicate(timeout=30) == (None, "")
    assert process.returncode == 0


@pytest.mark.parametrize(("button_on_mines", "outcome"), [(3, "You won"), (1, "You lost")])
def test_minesweeper_is_played_to_the_end(desktop, button_on_mines, outcome):
    twin = Minesweeper(8, 6, mines=9, opening=True, seed=5)
    twin.play(Reveal(4, 3))
    options = ["--size", "8x6", "--mines", "9", "--seed", "5"]
    process = desktop.start([sys.executable, "-m", "ui", *options])
    window = desktop.window("Minesweeper")
    at = window.find_board(8, 6)
    window.click(*at(4, 3))
    window.expect("Sweeping")
    for cell in [(x, y) for x in range(8) for y in range(6)]:
        window.click(*at(*cell), button=button_on_mines if cell in twin.setup.layout else 1)
    window.expect(outcome)
    window.keys("Return")
    window.expect("Ready")
    assert_exits_cleanly(process, window)


def test_gomoku_is_won_by_each_side(desktop):
    process = desktop.start([sys.executable, "-m", "ui", "--game", "gomoku"])
    window = desktop.window("Gomoku")
    at = window.find_board(20, 20, MARGIN)
    for step in range(5):
        window.click(*at(step, step))
        window.click(*at(19, step))
    window.expect("Black wins")

    window.keys("Return")
    window.expect("Black to move")
    window.keys("space", "Right", "Right", *["space", "Down", "space", "Up", "Right"] * 5)
    window.expect("White wins")
    assert_exits_cleanly(process, window)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["git", "sdist", "wheel"])
def test_an_install_outside_the_checkout_opens_with_its_artwork(kind, source, desktop, tmp_path):
    requirement = git_url(source) if kind == "git" else build(kind, source, tmp_path)
    commands = install(requirement, tmp_path / "venv")
    process = desktop.start([commands / "boardgames", "--game", "gomoku"], folder=tmp_path)
    window = desktop.window("Gomoku")
    point = window.find_board(20, 20, MARGIN)(10, 10)
    red, _, blue = window.screenshot().getpixel((point[0] + 40, point[1] + 40))
    assert red > 200 > 150 > blue  # The wood.
    window.keys("space")
    wait_for(
        lambda: max(window.screenshot().getpixel((point[0] + 7, point[1] + 5))) < 80, "a stone"
    )
    assert_exits_cleanly(process, window)


def test_the_resource_file_lists_all_the_artwork():
    listed = {file.text for file in ElementTree.parse(ROOT / "resources.qrc").iter("file")}
    artwork = {f"ui/assets/{path.name}" for path in (ROOT / "ui/assets").iterdir()}
    assert listed == {"LICENSE", *artwork}
