"""What the demo shows. scripts/demo.py runs it."""

import math
import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from boardgames.core.grid import Point
from boardgames.minesweeper import Chord, Face, Flag, Minesweeper, Move, Reveal
from tools.demo.film import Film
from tools.environment.bootstrap import ROOT
from tools.environment.desktop import Window, virtual_desktop
from ui.gomoku.painting import MARGIN

MEDIA = ROOT / "docs" / "media"
SEED = 17  # Of a Beginner board that one number at a time can solve.
START = (4, 4)
SETTINGS = "[gomoku]\nboard=15x15\nopponent=medium\n"
SLOW_MOVES = 3  # The first are slow enough to follow.
PICTURED_MOVE = 7
HINTS = 4

LEFT_BUTTON, RIGHT_BUTTON = 1, 3
# Positions in the window.
GOMOKU_TAB = (205, 44)
HISTORY_TAB = (325, 44)
ASIDE = (840, 600)  # Where the pointer hides nothing.
LOW_ASIDE = (840, 690)


def sound_moves(game: Minesweeper) -> Iterator[Move]:
    """Make and yield the flags and chords that single numbers prove, nearest first."""
    last: Point = START
    while not game.is_over:
        flags: list[Move] = []
        chords: list[Move] = []
        for x, y in product(*map(range, game.size)):
            around = {cell: game.face(*cell) for cell in game.size.neighbours(x, y)}
            hidden = [cell for cell, face in around.items() if face is Face.HIDDEN]
            if hidden and game.face(x, y).isdigit():
                unflagged = int(game.face(x, y)) - list(around.values()).count(Face.FLAG)
                if unflagged == 0:
                    chords.append(Chord(x, y))
                elif unflagged == len(hidden):
                    flags += [Flag(*cell) for cell in hidden]
        move = min(chords or flags, key=lambda option: math.dist(last, (option.x, option.y)))
        game.play(move)
        last = move.x, move.y
        yield move


def save_screenshot(window: Window, name: str) -> None:
    """Save a picture of the window for the manual."""
    window.screenshot().save(MEDIA / name, optimize=True)


def win_minesweeper(film: Film, window: Window) -> None:
    """The scene in which a Beginner board is cleared with flags and chords."""
    # The same seed gives the same board as the window's, so this copy tells the moves.
    twin = Minesweeper(9, 9, mines=10, opening=True, seed=SEED)
    centre_of = window.find_board(9, 9)
    film.say("Minesweeper: the first click is always safe", 2.5)
    twin.play(Reveal(*START))
    film.click(*centre_of(*START), rest=1.5)
    film.say("Right-click flags a mine, and a click on a number opens the rest")
    for count, move in enumerate(sound_moves(twin)):
        button = RIGHT_BUTTON if isinstance(move, Flag) else LEFT_BUTTON
        rest = 0.75 if count < SLOW_MOVES else 0.15
        film.click(*centre_of(move.x, move.y), button, rest)
        if count == PICTURED_MOVE:
            save_screenshot(window, "minesweeper.png")
    window.expect("You won")
    film.say("A win. The dialog stays beside the board", 2.5)


def change_settings(film: Film, window: Window) -> None:
    """The scene in which the settings dialog chooses a larger board and another theme."""
    film.say("Settings: the boards, the opponent and the theme")
    film.keys("ctrl+comma", 1)
    film.keys("Tab Down", 0.6)
    film.keys("ctrl+Tab", 1.5)
    save_screenshot(window, "settings.png")
    film.keys("ctrl+Tab alt+t End", 0.6)
    film.keys("Return", 0.8)


def lose_minesweeper(film: Film, window: Window) -> None:
    """The scene in which guessing hits a mine, and the post-mortem explains it."""
    film.glide(*ASIDE)
    centre_of = window.find_board(16, 16)
    film.say("Guess once too often…")
    for step in range(16 * 16):
        if "You lost" in window.title:
            break
        # From the centre, in strides that look random and reach every cell.
        x = (8 + 5 * step) % 16
        y = (8 + 3 * step + step // 16) % 16
        film.click(*centre_of(x, y), rest=0.3)
    window.expect("You lost")
    film.say("…and the post-mortem tells bad luck from a mistake, with a proof", 1)
    film.keys("r", 4.5)
    save_screenshot(window, "post-mortem.png")


def play_gomoku(film: Film, window: Window) -> None:
    """The scene in which hints help against the computer, which then wins."""
    film.say("Gomoku, for two or against five levels of the computer")
    film.click(*GOMOKU_TAB, rest=0.6)
    window.expect("Your move")
    centre_of = window.find_board(15, 15, MARGIN)
    film.click(*centre_of(7, 7), rest=0.8)
    film.say("A hint shows the threat, then the reason, then the move")
    for count in range(HINTS):
        window.expect("Your move")
        film.keys("h", 1.4)
        film.keys("h", 1.2)
        if count == HINTS - 1:
            save_screenshot(window, "gomoku.png")
        film.keys("h", 0.6)
    film.say("Look away for a moment…")
    for x in range(0, 15, 2):
        if "wins" not in window.title:
            film.click(*centre_of(x, 14), rest=0.6)
    window.expect("The computer wins")


def review_gomoku(film: Film, window: Window) -> None:
    """The scene in which the review shows where that game was lost."""
    film.glide(*LOW_ASIDE)
    film.say("…and the review opens at the move that lost, with the forced win that followed", 1)
    film.keys("r", 7)
    save_screenshot(window, "review.png")


def replay_from_history(film: Film, window: Window) -> None:
    """The scene in which an earlier game is picked from History and replayed."""
    film.say("Every move is stored as it is made, and History keeps each game")
    film.click(*HISTORY_TAB, rest=1)
    window.expect("History")
    film.glide(*ASIDE)
    film.keys("Down Down", 0.9)
    save_screenshot(window, "history.png")
    film.keys("Return")
    window.expect("Replay")
    film.say("Replay any of them, and play on from any move", 4.5)


SCENES = (
    win_minesweeper,
    change_settings,
    lose_minesweeper,
    play_gomoku,
    review_gomoku,
    replay_from_history,
)

if __name__ == "__main__":
    MEDIA.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        virtual_desktop(pointer=True) as desktop,
    ):
        desktop.start(["xcompmgr", "-c", "-r", "14", "-o", "0.45"])
        settings = Path(desktop.environment["XDG_CONFIG_HOME"], "boardgames", "settings.ini")
        settings.parent.mkdir(parents=True)
        settings.write_text(SETTINGS, encoding="utf-8")
        options = ["--size", "9", "--mines", "10", "--seed", str(SEED)]
        desktop.start([sys.executable, "-m", "ui", *options])
        window = desktop.window("Minesweeper")
        film = Film(window, Path(scratch))
        with film.recording():
            for scene in SCENES:
                scene(film, window)
        film.cut(MEDIA / "demo.mp4", MEDIA / "demo.gif")
    for path in sorted(MEDIA.iterdir()):
        print(f"{path} ({path.stat().st_size / 1e6:.2f} MB)")
