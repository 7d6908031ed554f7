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
        move = min(chords or flags, key=lambda it: math.dist(last, (it.x, it.y)))
        game.play(move)
        last = move.x, move.y
        yield move


def win_minesweeper(film: Film, window: Window) -> None:
    twin = Minesweeper(9, 9, mines=10, opening=True, seed=SEED)
    at = window.find_board(9, 9)
    film.say("Minesweeper: the first click is always safe", 2.5)
    twin.play(Reveal(*START))
    film.click(*at(*START), rest=1.5)
    film.say("Right-click flags a mine, and a click on a number opens the rest")
    for count, move in enumerate(sound_moves(twin)):
        film.click(
            *at(move.x, move.y), 3 if isinstance(move, Flag) else 1, 0.15 + 0.6 * (count < 3)
        )
        if count == 7:
            window.screenshot().save(MEDIA / "minesweeper.png", optimize=True)
    window.expect("You won")
    film.say("A win. The dialog stays beside the board", 2.5)


def change_settings(film: Film, window: Window) -> None:
    film.say("Settings: the boards, the opponent and the theme")
    film.keys("ctrl+comma", 1)
    film.keys("Tab Down", 0.6)
    film.keys("ctrl+Tab", 1.5)
    window.screenshot().save(MEDIA / "settings.png", optimize=True)
    film.keys("ctrl+Tab alt+t End", 0.6)
    film.keys("Return", 0.8)


def lose_minesweeper(film: Film, window: Window) -> None:
    film.glide(840, 600)
    at = window.find_board(16, 16)
    film.say("Guess once too often…")
    for step in range(256):
        if "You lost" in window.title:
            break
        film.click(*at((8 + 5 * step) % 16, (8 + 3 * step + step // 16) % 16), rest=0.3)
    window.expect("You lost")
    film.say("…and the post-mortem tells bad luck from a mistake, with a proof", 1)
    film.keys("r", 4.5)
    window.screenshot().save(MEDIA / "post-mortem.png", optimize=True)


def play_gomoku(film: Film, window: Window) -> None:
    film.say("Gomoku, for two or against five levels of the computer")
    film.click(205, 44, rest=0.6)
    window.expect("Your move")
    at = window.find_board(15, 15, MARGIN)
    film.click(*at(7, 7), rest=0.8)
    film.say("A hint shows the threat, then the reason, then the move")
    for count in range(4):
        window.expect("Your move")
        film.keys("h", 1.4)
        film.keys("h", 1.2)
        if count == 3:
            window.screenshot().save(MEDIA / "gomoku.png", optimize=True)
        film.keys("h", 0.6)
    film.say("Look away for a moment…")
    for x in range(0, 15, 2):
        if "wins" not in window.title:
            film.click(*at(x, 14), rest=0.6)
    window.expect("The computer wins")


def review_gomoku(film: Film, window: Window) -> None:
    film.glide(840, 690)
    film.say("…and the review opens at the move that lost, with the forced win that followed", 1)
    film.keys("r", 7)
    window.screenshot().save(MEDIA / "review.png", optimize=True)


def replay_from_history(film: Film, window: Window) -> None:
    film.say("Every move is stored as it is made, and History keeps each game")
    film.click(325, 44, rest=1)
    window.expect("History")
    film.glide(840, 600)
    film.keys("Down Down", 0.9)
    window.screenshot().save(MEDIA / "history.png", optimize=True)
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
