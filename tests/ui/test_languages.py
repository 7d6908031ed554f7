import re
import shutil

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtGui import QFileOpenEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLabel, QWidget

from boardgames.errors import FormatError
from boardgames.formats import files
from boardgames.formats.gomoku.losses import unheld
from boardgames.formats.saved import SavedGame
from boardgames.gomoku import Gomoku, Rule
from boardgames.minesweeper import Reveal
from boardgames.support.language import enumeration, fill, sentences, tr
from tests.boards import game_from
from tests.histories import full_disk, stored_games
from tests.specimens import avf
from tests.translations import PLACEHOLDER, messages, read, translated
from tests.ui.player import Player, settle
from tools.translations import FOLDER, update
from ui.app import ENTRIES
from ui.board.wording import date_text
from ui.runtime import file_dialogs, folders
from ui.settings.general import ANIMATIONS, LANGUAGE, LANGUAGES, SOUND, THEME, Scheme
from ui.settings.languages import use_language
from ui.settings.store import Settings
from ui.shell import options
from ui.shell.windows import Windows
from ui.theme import colours

FOREIGN = [code for code in LANGUAGES if code != "en"]
KEPT = re.compile(rf"{PLACEHOLDER.pattern}|</?\w+>|\*\.\w+|;;|Ctrl\+")


def test_each_language_has_its_file():
    assert {file.stem for file in FOLDER.iterdir()} == set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_of_the_source_is_translated(language, tmp_path):
    update(copy := tmp_path / shutil.copy(FOLDER / f"{language}.ts", tmp_path))
    assert [message.source for message in read(copy) if not message.is_finished] == []
    assert set(read(copy)) == set(messages(language)), "run scripts/translate.py"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_keeps_the_placeholders_the_markup_and_the_accelerator(language):
    def parts(text):
        # English may spell out a count of one. Russian's first form serves for 21 too.
        kept = set(KEPT.findall(text)) - ({"%n"} if language == "en" else set())
        return kept, len(re.findall(r"&\w", text))

    pairs = [(message.source, form) for message in messages(language) for form in message.forms]
    assert [pair for pair in pairs if parts(pair[0]) != parts(pair[1])] == []


@pytest.mark.parametrize(
    ("language", "counts"),
    [
        ("en", {1: "1 mine,", 2: "2 mines,"}),
        ("ru", {1: "1 мина", 3: "3 мины", 11: "11 мин,", 21: "21 мина"}),
    ],
)
def test_a_count_takes_its_plural(language, counts):
    use_language(language)
    for count, words in counts.items():
        assert words in tr("the layout has %n mines, not {0}", "", count)


@pytest.mark.parametrize(
    ("language", "number", "day"),
    [
        ("en", "12,345.68", "9 Mar 2024"),
        ("ru", "12\u00a0345,68", "9 мар. 2024"),
        ("zh_CN", "12,345.68", "2024年3月9日"),
    ],
)
def test_numbers_and_dates_follow_the_language(language, number, day):
    use_language(language)
    assert fill("{0:,.2f}", 12345.678) == number
    assert date_text("2024-03-09") == (day, "")


@pytest.mark.parametrize(
    ("system", "language"),
    [("ru_BY", "ru"), ("zh_SG", "zh_CN"), ("zh_CN", "zh_CN"), ("de_DE", "en"), ("C", "en")],
)
def test_the_systems_language_is_the_default(system, language, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    use_language("")
    assert tr("it is empty") == (
        "it is empty" if language == "en" else translated(language, "it is empty")
    )
    assert "1 mines" not in tr("the layout has %n mines, not {0}", "", 1)


@pytest.mark.parametrize(("language", "cancel"), [("ru", "Отмена"), ("zh_CN", "取消")])
def test_qts_own_buttons_and_the_cores_errors_follow(language, cancel, qtbot, home):
    use_language(language)
    qtbot.addWidget(box := QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel))
    assert cancel in box.buttons()[0].text().replace("&", "")
    (home / "cut.avf").write_bytes(avf()[:9])
    with pytest.raises(FormatError, match=r"[а-я\u4e00-\u9fff]"):  # noqa: RUF001
        files.read_games(home / "cut.avf")


@pytest.mark.parametrize("language", FOREIGN)
def test_no_label_of_a_file_dialog_stays_english(language, qtbot, home):
    use_language(language)
    qtbot.addWidget(parent := QWidget())
    file_dialogs.open_dialog(parent, "", home)
    file_dialogs.save_dialog(parent, home / "game.json", [".json"])
    file_dialogs.folder_dialog(parent, home)
    labels = [label.text() for label in parent.findChildren(QLabel)]
    assert len(labels) == 9
    assert [text for text in labels if text.isascii()] == []


@pytest.mark.parametrize(
    ("language", "paragraph", "points"),
    [("en", "A {0}. B. C.", "H8, J9"), ("zh_CN", "A {0}.B.C.", "H8、J9")],
)
def test_sentences_and_lists_are_joined_as_the_language_does(language, paragraph, points):
    use_language(language)
    assert sentences("", "A {0}.", "B.", "", "C.") == paragraph
    assert sentences("", "") == ""
    assert enumeration(["H8", "J9"]) == points


@pytest.mark.parametrize("language", FOREIGN)
@pytest.mark.parametrize("rule", Rule)
def test_a_rule_that_a_format_cannot_hold_is_named_in_the_language(language, rule):
    use_language(language)
    (lost,) = unheld(SavedGame("gomoku", Gomoku(rule=rule).record), holds=())
    assert not re.search("[A-Za-z]", lost)


@pytest.fixture
def start(qapp, qtbot):
    """Starts the app's windows as the command does, and gives them with a player."""
    started = []

    def open_windows(arguments=""):
        settings = Settings(folders.settings_file())
        settings.override({ANIMATIONS: False, SOUND: False})
        launch = options.parse(arguments.split(), settings, ENTRIES)
        started.append(windows := Windows(qapp, settings))
        windows.open(launch)
        qtbot.waitUntil(windows.window.isActiveWindow)
        return windows, Player(qtbot, windows.window, settings)

    yield open_windows
    for windows in started:
        windows.window.close()
        windows.window.deleteLater()
        windows.deleteLater()
    settle()


def choose_russian(player):
    player.choose("Game", "Settings")
    player.keys("Ctrl+Tab Ctrl+Tab" if "Minesweeper" in player.window.windowTitle() else "Ctrl+Tab")
    player.pick("Language", "Русский")
    player.push("OK")


def test_a_position_that_is_kept_nowhere_else_puts_off_the_change(start):
    windows, player = start("--game minesweeper")
    player.keys("Ctrl+E 3")
    choose_russian(player)
    assert windows.window is player.window
    assert "when you next start" in player.notice


def test_games_that_wait_for_the_disk_put_off_the_change(start):
    windows, player = start("--game gomoku")
    with full_disk():
        player.keys("Space")
        choose_russian(player)
    assert windows.window is player.window
    player.until(lambda: len(stored_games()) == 1)


def test_the_systems_look_is_still_known_after_a_change_of_language(start):
    windows, player = start("--game gomoku")
    desktops = colours.current()
    player.settings.override({THEME: Scheme.LIGHT if desktops is colours.DARK else Scheme.DARK})
    choose_russian(player)
    assert windows.window is not player.window
    player.settings.override({THEME: Scheme.SYSTEM})
    assert colours.current() is desktops


def test_settings_changes_the_language_at_once_and_the_game_goes_on(start, qtbot):
    windows, player = start("--game gomoku")
    player.keys("Space Right Space")
    board = player.board
    choose_russian(player)
    qtbot.waitUntil(lambda: windows.window is not player.window)
    player = Player(qtbot, windows.window, player.settings)
    assert translated("ru", "Gomoku") in player.window.windowTitle()
    assert player.board == board
    assert Settings(folders.settings_file())[LANGUAGE] == "ru"


@pytest.mark.parametrize("code", ["zh_CN", "ZH-cn"])
def test_the_option_holds_for_one_run_and_no_button_shows_an_accelerator(start, code):
    _, player = start(f"--language {code}")
    assert translated("zh_CN", "Minesweeper") in player.window.windowTitle()
    assert [text for text in player.buttons() if re.search(r"\S\([A-Z]\)", text)] == []
    assert Settings(folders.settings_file())[LANGUAGE] == ""


def test_an_unknown_language_is_refused_with_those_there_are(capsys):
    with pytest.raises(SystemExit):
        options.parse(["--language", "de"], Settings(folders.settings_file()), ENTRIES)
    assert "'de' is none of the languages en, ru, zh_CN" in capsys.readouterr().err


@pytest.mark.parametrize("language", FOREIGN)
@pytest.mark.parametrize("suffix", [".json", ".evf"])
def test_a_saved_game_is_the_same_in_every_language(launch, home, language, suffix):
    player = launch()
    game = game_from("*1. .1.")
    game.play(Reveal(0, 0, 1234))
    saved = player.start(game).page.game_to_save()
    files.write_game(home / f"english{suffix}", saved)
    use_language(language)
    files.write_game(home / f"other{suffix}", saved)
    assert (home / f"other{suffix}").read_bytes() == (home / f"english{suffix}").read_bytes()


def test_f_flags_under_a_russian_keyboard_layout(launch):
    player = launch().start(game_from("*1. .1."))
    player.view.scene().point_out((0, 0))
    key = ord("\N{CYRILLIC CAPITAL LETTER A}")
    QApplication.sendEvent(
        player.view, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier(0))
    )
    assert type(player.model.record.moves[-1]).__name__ == "Flag"


def test_macos_hands_over_a_file_as_an_event(start, home, monkeypatch):
    (home / "game.avf").write_bytes(avf())
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "darwin")
        patch.setattr("ui.shell.windows.Windows.open", lambda *_: None)
        listener = Windows(QApplication.instance(), Settings(folders.settings_file()))
    windows, player = start()
    listener.window = windows.window
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(str(home / "game.avf")))
    listener.deleteLater()
    assert "Replay" in player.wait().window.windowTitle()
