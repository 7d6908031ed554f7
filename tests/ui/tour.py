"""Visits every view and dialog: `python -m tests.ui.tour en 1366x768 1.5 full|smallest [FOLDER]`.

In that language, on a screen of that size and scale factor, it prints whatever is clipped. With a
folder, it saves a picture of each stop in both looks.
"""

import json
import os
import sys
import tempfile
import time
from contextlib import chdir
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLabel,
    QTabBar,
    QTableView,
    QTabWidget,
    QWidget,
)

from boardgames.core.grid import Size
from boardgames.gomoku import Computer, Gomoku, Level, Place, TimeControl
from boardgames.gomoku.coach import analysis
from boardgames.gomoku.puzzles.trainer import TRAINER as GOMOKU
from boardgames.minesweeper import Minesweeper, Reveal
from boardgames.minesweeper.coach.review import best_move
from boardgames.minesweeper.puzzles.trainer import TRAINER as MINESWEEPER
from tests.boards import game_from, gomoku_of
from tests.histories import opened
from tests.learners import simulate
from tests.specimens import avf, rif
from tests.ui.player import Player, settle
from ui.app import ENTRIES
from ui.gomoku.settings import FIRST_NAME
from ui.history.columns import COLUMNS
from ui.history.table import STRETCH
from ui.runtime import folders
from ui.settings.general import ANIMATIONS, LANGUAGE, SOUND, THEME, Scheme
from ui.settings.languages import use_language
from ui.settings.store import Settings
from ui.shell import options
from ui.shell.window import MainWindow
from ui.widgets import room_on_screen
from ui.widgets.scroller import Scroller

OPEN_THREE = [(7, 7), (7, 8), (8, 7), (6, 9), (9, 7)]
STUDY = (
    "(;SZ[15]PB[North]PW[South]EV[Cup]DT[2024-03-09]RO[2]RE[W+R]AB[hh]PL[W];W[ii]"
    "(;B[gg]C[Too slow: White now has the time to make a three.])(;B[hi]))"
)


def sweep(player, moves):
    """Start an Expert game, and play so many sound moves of it."""
    game = Minesweeper(30, 16, mines=99, opening=True, seed=3)
    game.play(Reveal(15, 8))
    for count in range(1, moves):
        move = best_move(game).move
        game.play(Reveal(move.x, move.y, 900 * count))
    player.start(game)
    return game


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.keys("Ctrl+V")


def each_tab(name, window):
    tabs = next(tabs for tabs in window.findChildren(QTabWidget) if tabs.isVisible())
    for index in range(tabs.count()):
        tabs.setCurrentIndex(index)
        yield f"{name} {index + 1}"
    tabs.setCurrentIndex(0)


def empty_pages(player):
    yield "first start"
    player.keys("Ctrl+3")
    yield from each_tab("empty history", player.window)
    player.keys("Ctrl+4")
    yield from each_tab("empty learn", player.window)


def minesweeper(player):
    player.keys("Ctrl+1")
    player.start(Minesweeper(120, 120, seed=1)).keys("Space")
    yield "large board"
    game = sweep(player, 30)
    player.keys("O H")
    player.wait().keys("H")
    yield "hint and odds"
    player.keys("P")
    yield "pause"
    player.keys("P")
    player.click(*min(game.setup.layout))
    yield "loss"
    player.keys("R")
    yield "post-mortem"
    player.keys("T")
    yield "try again"
    player.keys("Esc E")
    yield "spare clicks"
    player.keys("2 Right")
    yield "fewest clicks"
    player.keys("Esc Esc")
    player.choose("Play", "Replay")
    player.keys("End Left")
    yield "replay"
    player.keys("C A")
    yield "replay with counters"
    player.keys("Esc")
    yield "counters"
    player.keys("C")
    player.start(game_from("1*1 111 ...")).click(1, 2)
    yield "record"
    player.start(Minesweeper(2, 2, mines=2, no_guess="any")).keys("Space")
    yield "no such board"
    paste(player, "5x3x3\n1HHHH\n12HHH\n01HHH")
    yield "position"
    paste(player, "5x4x7\nH3HH1\nHH22H\n2HH2H\nH2HH1")
    player.wait().keys(". .")
    yield "long proof"


def club_game(player):
    options = {"rule": "renju", "renju_opening": "taraguchi-10", "clock": TimeControl(3600, 30)}
    player.start(Gomoku(15, **options)).choose("Play", "Players")
    player.fill("First player", "North North North North North North")
    yield "names"
    player.keys("Return Space W Up Space B")
    yield "zone"
    player.keys("Up Space W Up Space")
    yield "swap or ten"
    player.keys("F Left Space Left Space G")
    yield "offers and a question"
    player.keys("Y")
    yield "resignation"
    player.start(Gomoku(15, rule="renju", renju_opening="soosyrv-8"))
    player.keys("Space Up Space Up Space W Up Space")
    yield "declaration"
    player.settings.override({FIRST_NAME: ""})


def gomoku(player):
    player.keys("Ctrl+2")
    yield "gomoku"
    player.choose("Play", "Opponent and Rule", "Match my strength")
    yield "match my strength"
    player.choose("Play", "Opponent and Rule", "Two people")
    player.start(gomoku_of(OPEN_THREE[:3], 15, swap2=True))
    yield "swap2"
    player.start(gomoku_of(OPEN_THREE, 15)).keys("H")
    player.wait().keys("H Space")
    yield "gomoku hint"
    player.keys("Ctrl+E")
    player.until(lambda: player.sees("depth"))
    yield "analysis"
    player.keys("Shift+D")
    yield "defences"
    player.keys("E Right C")
    yield "comment"
    player.keys("Esc Esc")
    yield from club_game(player)
    player.start(gomoku_of(OPEN_THREE[:3], 15, computer=Computer(Level.EASY, program="pbrain-x")))
    player.until(lambda: player.sees("The engine failed"))
    yield "failed engine"
    player.start(gomoku_of([*OPEN_THREE, (5, 5), (10, 7), (6, 7)], 15))
    player.model.session.play(Place(11, 7))
    yield "win"
    player.keys("R")
    yield "review"
    player.keys("D")
    yield "defending against a proof"
    player.keys("B .")
    yield "better line"


def history(player):
    player.keys("Ctrl+3")
    yield from each_tab("history", player.window)
    player.keys("Del")
    yield "delete"
    player.keys("Esc")


def learn(player):
    player.keys("Ctrl+1 Ctrl+4")
    player.wait().push("Practise")
    yield "mistake"
    player.keys("Esc")
    player.push("Holes")
    player.click(0, 2)
    yield "lesson"
    player.click(2, 3)
    player.wait().keys("N")
    player.click(3, 2)
    yield "lesson done"
    player.keys("D H")
    yield "drill"
    player.keys("Esc Esc")
    player.push("Start a Sprint")
    yield "sprint"
    player.keys("Esc Ctrl+2 Ctrl+4")
    player.wait().push("Swap2")
    player.push("Take White")
    yield "choice of a colour"
    player.keys("Esc")
    player.push("Solve It")
    player.click(0, 0)
    yield "puzzle"
    player.keys("Esc")
    with opened() as store:
        for trainer, weakness in ((MINESWEEPER, "reduction"), (GOMOKU, "vcf")):
            simulate(trainer, 1500, 90, 1, weakness)[0].write(store.database)
    yield from each_tab("learn", player.window)


def dialogs(player, folder):
    player.keys("Ctrl+1")
    for path in (("Game", "Settings"), ("Help", "How"), ("Help", "About")):
        player.choose(*path)
        yield from each_tab(path[1].lower(), player.dialog)
        player.keys("Esc")
    paste(player, "(;SZ[9];B[aa])(;SZ[7]PB[A];B[bb])")
    yield "choice of games"
    player.keys("Esc")
    paste(player, "no game")
    yield "warning"
    (folder / "good.avf").write_bytes(avf())
    (folder / "empty.psq").touch()
    games = [f'black="1" white="2" tournament="1" bresult="{score}"' for score in (1, 0.5, 0)]
    (folder / "cup.rif").write_bytes(rif(*((facts, "h8 i9 g7 zz") for facts in games)))
    player.choose("Game", "Import Folder")
    player.name_file(folder)
    yield "whose games"
    player.push("Import", player.dialog)
    yield "import"
    player.keys("Esc")
    player.keys("Ctrl+3")
    yield "history with imports"
    paste(player, STUDY)
    player.wait().keys("End")
    yield "replay of a file"
    player.keys("Home X")
    yield "study of a file"
    player.keys("X Ctrl+Shift+N")
    player.wait().keys("X")
    yield "explorer"
    player.keys("X")
    paste(player, STUDY)
    player.wait().choose("Play", "Details")
    yield "details"
    player.keys("Esc")
    player.keys("Ctrl+1 Ctrl+S")
    yield "save as"
    player.keys("Esc")


def stops(player, folder):
    """Goes to each view in turn, and gives its name and its window."""
    legs = empty_pages, minesweeper, gomoku, history, learn, partial(dialogs, folder=folder)
    for leg in legs:
        for name in leg(player):
            player.wait()
            yield name, QApplication.activeModalWidget() or player.window


def parts(window):
    """The widgets on show. Those of Qt's own file dialog are not ours to judge."""
    found = [] if isinstance(window, QFileDialog) else window.findChildren(QWidget)
    return [widget for widget in found if widget.isVisible() and widget.window() is window]


def cut_cells(table):
    """The headings and the columns of the list of games that are too narrow for their text."""
    header = table.horizontalHeader()
    return [
        f"the column {column}"
        for section, column in enumerate(COLUMNS)
        if not table.isColumnHidden(section)
        and table.columnWidth(section)
        < max(
            header.sectionSizeHint(section),
            0 if column in STRETCH else table.sizeHintForColumn(section),
        )
    ]


def clipped(window):
    """The parts that have less room than their text needs, or that stick out of their parent."""
    faults = []
    if window.size().boundedTo(window.screen().availableSize()) != window.size():
        faults.append(f"the window, at {window.width()}x{window.height()}")
    if isinstance(window, QDialog) and window.height() < room_on_screen(window).height():
        columns = [part for part in parts(window) if isinstance(part, Scroller)]
        faults += [
            "a needless scroll bar" for column in columns if column.verticalScrollBar().maximum()
        ]
    for part in parts(window):
        parent, width, height = part.parentWidget(), 0, 0
        if isinstance(part, QLabel) and part.wordWrap():
            height = part.heightForWidth(part.width())
        elif isinstance(part, QLabel | QAbstractButton | QComboBox | QTabBar):
            width, height = part.sizeHint().toTuple()
        elif isinstance(part, QTableView):
            faults += cut_cells(part)
        room = parent.rect()
        if isinstance(parent.parentWidget(), QAbstractScrollArea):
            room = QRect(0, part.y(), parent.width(), part.height())  # It can be scrolled to.
        is_outside = not (part.rect().isEmpty() or room.contains(part.geometry()))
        if is_outside or part.width() < width or part.height() < height:
            text = part.text() if isinstance(part, QLabel | QAbstractButton) else ""
            faults.append(f"{type(part).__name__} {text[:40]!r}")
    return faults


class Waiter:
    def waitUntil(self, condition, timeout):  # noqa: N802 (it stands in for qtbot)
        deadline = time.monotonic() + timeout / 1000
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.005)
            settle()


def main(home, language, screen, scale, extent, pictures=None):
    os.environ.update(HOME=home, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home, QT_SCALE_FACTOR=scale)
    config = Path(home, "screen.json")
    config.write_text(json.dumps({"screens": [{"name": "only", **Size.parse(screen)._asdict()}]}))
    with chdir(home):  # Qt would cut a whole Windows path at its colon.
        QApplication(
            ["tour", "-style", "fusion", "-platform", f"offscreen:configfile={config.name}"]
        )
    analysis.MOST_ROUNDS = 2  # Or the engine would never come to rest.
    settings = Settings(folders.settings_file())
    settings.override({ANIMATIONS: False, SOUND: False, LANGUAGE: language})
    use_language(language)
    window = MainWindow(settings, options.parse([], settings, ENTRIES))
    size = window.screen().availableSize() if extent == "full" else window.minimumSize()
    window.setFixedSize(size)  # Or it would fit itself to a board.
    window.show()
    window.activateWindow()
    (folder := Path(home, "files")).mkdir()
    if pictures:
        Path(pictures).mkdir(parents=True, exist_ok=True)
    for number, (name, shown) in enumerate(stops(Player(Waiter(), window, settings), folder)):
        for fault in clipped(shown):
            print(f"{name}: {fault}")
        for scheme in (Scheme.DARK, Scheme.LIGHT) if pictures else ():
            settings.override({THEME: scheme})
            drawn = time.monotonic() + 0.15  # Thumbnails come one by one.
            Waiter().waitUntil(lambda drawn=drawn: time.monotonic() > drawn, 1000)
            file = f"{pictures}/{scheme}-{number:02}-{name.replace(' ', '-')}.png"
            assert shown.grab().save(file), f"could not write {file}"
    window.close()
    print(f"{number + 1} stops")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch, *sys.argv[1:])
