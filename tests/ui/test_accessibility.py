import ast
import subprocess
from itertools import product
from xml.etree import ElementTree

import pytest
from PySide6 import QtGui
from PySide6.QtGui import QColor

from boardgames.gomoku import Stone
from tests.boards import game_from, gomoku_of
from tools import translations
from ui.gomoku import painting
from ui.minesweeper.tiles import DARK_TILES, LIGHT_TILES
from ui.settings.general import ANIMATIONS, THEME, Scheme
from ui.theme import DARK, LIGHT, mix

Words = ast.Constant | ast.JoinedStr
TEXT, GRAPHIC = 4.5, 3  # WCAG AA.


def contrast(*colours):
    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        red, green, blue = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(map(luminance, colours)) / min(map(luminance, colours))


def too_faint(pairs, least):
    return [(*pair, round(contrast(*pair), 2)) for pair in pairs if contrast(*pair) < least]


@pytest.mark.parametrize(("look", "tiles"), [(LIGHT, LIGHT_TILES), (DARK, DARK_TILES)])
def test_text_and_signs_have_contrast(look, tiles):
    grounds = (look.window, look.card, look.hover, look.info_tint, look.warning_tint)
    texts = [
        *product((look.text, look.muted), grounds),
        *product((look.danger, look.highlight), grounds[:2]),
    ]
    texts += [("white", look.accent), ("white", look.accent_hover), (look.text, tiles.hidden)]
    texts += [(digit, mix(tiles.opened, digit, tiles.tint)) for digit in tiles.digits]
    signs = [*product((look.good, look.caution, look.danger), grounds[:2])]
    signs += product([look.highlight], (tiles.hidden, tiles.opened))
    assert too_faint(texts, TEXT) + too_faint(signs, GRAPHIC) == []


@pytest.mark.parametrize("scheme", [Scheme.LIGHT, Scheme.DARK])
def test_what_is_drawn_on_the_wood_has_contrast(launch, scheme):
    player = launch("--game gomoku")
    player.settings.override({THEME: scheme})
    screen = player.screen()
    woods = {screen.pixelColor(player.position(x + 0.5, 0.5)).name() for x in range(19)}
    signs = (painting.LINE, painting.LABEL, painting.DANGER, painting.BEST)
    texts = [*product([painting.INK], woods), (painting.NUMBER[Stone.BLACK], painting.LABEL)]
    assert too_faint(texts, TEXT) + too_faint(product(signs, woods), GRAPHIC) == []


@pytest.fixture
def heard(monkeypatch):
    class Reader:
        isActive = staticmethod(lambda: True)  # noqa: N815
        updateAccessibility = staticmethod(lambda event: words.append(event.message()))  # noqa: N815

    words = []
    monkeypatch.setattr(QtGui, "QAccessible", Reader)
    return words


def test_a_screen_reader_hears_minesweeper(launch, heard):
    player = launch().start(game_from("1*... 1.... ....*"))
    player.keys("Up F Left Space")
    assert heard[:2] == ["Column 3, row 1: hidden", "Column 3, row 1: flag"]
    assert "Column 2, row 1: the mine that was hit" in heard
    assert heard[-1].startswith("You lost")


def test_a_screen_reader_hears_gomoku(launch, heard):
    player = launch("--game gomoku").start(gomoku_of([(x, y) for x in range(4) for y in (0, 1)], 9))
    player.keys("Up Up Up Left Space")
    assert heard[-2:] == ["D8: White", "D8 is occupied. Black, choose an empty point."]
    player.keys("Right Up Space")
    assert heard[-3:-1] == ["E9: empty", "Black plays E9"]
    assert heard[-1].startswith("Black wins")


@pytest.mark.parametrize("game", ["minesweeper --seed 1 --mines 3", "gomoku"])
def test_an_animation_delays_nothing_and_ends_in_the_plain_picture(launch, game):
    player = launch(f"--game {game}")
    player.settings.override({ANIMATIONS: True})
    motion, seen = player.view.board.motion, []
    player.model.moved.connect(lambda: seen.append(bool(motion.phases)))
    player.keys("Space")
    assert (seen, len(player.model.record.moves)) == ([True], 1)
    player.until(lambda: not motion.phases)
    player.assert_fully_painted()


def test_lupdate_finds_every_string_that_is_marked_and_none_goes_unmarked(tmp_path):
    sources = [path for path in translations.sources() if "terminal" not in path.parts]
    subprocess.run(
        [translations.LUPDATE, *sources, "-silent", "-ts", tmp_path / "all.ts"], check=True
    )
    found = {source.text for source in ElementTree.parse(tmp_path / "all.ts").iter("source")}
    showing = {
        "setText",
        "setToolTip",
        "setWindowTitle",
        "setAccessibleName",
        "tell",
        "say",
        "label",
    }
    showing |= {"paragraph", "addAction", "addMenu", "action", "make", "QPushButton", "QCheckBox"}
    missed = []
    for node in (node for path in sources for node in ast.walk(ast.parse(path.read_bytes()))):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "attr", getattr(node.func, "id", ""))
            texts = [getattr(argument, "value", None) for argument in node.args]
            marked = {"tr": texts[:1], "translate": texts[1:2]}.get(name)
            if marked and isinstance(marked[0], str):
                missed += marked * (marked[0] not in found)
            elif name in ("FormatError", "PositionError"):
                missed += [
                    ast.unparse(argument) for argument in node.args if isinstance(argument, Words)
                ]
            elif name in showing:
                missed += [text for text in texts if isinstance(text, str) and text[:1].isupper()]
    contexts = ElementTree.parse(tmp_path / "all.ts").iter("context")
    named = [context for context in contexts if context.findtext("name")]
    files = [location.get("filename") for context in named for location in context.iter("location")]
    assert not [file for file in files if "/ui/" not in file], (
        "the core translates without a context"
    )
    assert len(found) > 300
    assert missed == []


def test_shift_and_the_arrows_explore_a_replay(launch, heard):
    player = launch().start(game_from("1*... 1.... ....*"))
    player.click(1, 0)
    player.choose("Play", "Replay")
    player.keys("End")
    before = player.screen()
    player.keys("Shift+Left")
    assert heard[-1] == "Column 1, row 1: 1"
    assert player.screen() != before


def test_the_keys_scroll_the_side_column(launch):
    player = launch("--game gomoku")
    player.window.setMinimumHeight(0)
    player.window.resize(740, 330)
    player.keys("PgDown")
    assert not player.labels(player.page)[0].visibleRegion().boundingRect().isValid()
    player.keys("PgUp")
    for _ in range(12):
        player.keys("Shift+Backtab")
        focus = player.window.focusWidget()
        assert (
            focus.visibleRegion().boundingRect().height() > focus.height() / 2
            or focus is player.view
        )


def test_a_screen_reader_hears_the_countdown_an_undo_and_a_pause(launch, heard, let_pass):
    player = launch("--turn-seconds 30")
    player.keys("Space Ctrl+Z")
    for _ in range(22):
        let_pass(player, 1)
    player.keys("P")
    assert heard == ["Black plays K10", "K10 is taken back", "Hurry! Seconds left: 10", "Paused"]
