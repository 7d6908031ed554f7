"""What the demo shows. scripts/demo.py runs it."""

import math
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from boardgames.grid import Point
from boardgames.minesweeper import Chord, Face, Flag, Minesweeper, Move, Reveal
from bootstrap import ROOT
from demo_film import Film
from desktop import Window, virtual_desktop
from ui.gomoku.painting import MARGIN

MEDIA = ROOT / "docs" / "media"
SEED = 17  # Of a Beginner board that one number at a time can solve.
START = (4, 4)
OPENING = [(9, 9), (10, 8), (10, 10), (8, 8), (9, 8), (9, 7), (8, 10), (11, 9)]
FINISH = [(9, 10), (12, 10), (7, 10)]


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
    film.say("Settings: the board, the turn limit and the theme")
    film.keys("ctrl+comma", 1)
    film.keys("Tab Down", 0.6)
    window.screenshot().save(MEDIA / "settings.png", optimize=True)
    film.keys("ctrl+Tab alt+h Tab Tab 6", 0.4)
    film.keys("Tab ctrl+Tab alt+t End", 0.7)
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
    film.say("A loss shows every mine, and the one that you hit", 3)


def play_gomoku(film: Film, window: Window) -> None:
    film.say("Gomoku for two: five in a row wins")
    film.click(205, 44, rest=0.6)
    window.expect("Gomoku")
    at = window.find_board(20, 20, MARGIN)
    for point in OPENING:
        film.click(*at(*point), rest=0.5)
    film.say("An occupied point gets a warning, and the turn stays")
    film.click(*at(*OPENING[-1]), rest=2)
    film.click(*at(11, 10))
    film.say("Each turn has a limit…")
    film.glide(*at(12, 11))
    time.sleep(1)
    window.screenshot().save(MEDIA / "gomoku.png", optimize=True)
    window.expect("Black to move")
    film.say("When it runs out, that turn is lost, but not the game", 2.5)
    for point in FINISH:
        film.click(*at(*point), rest=0.4)
    window.expect("Black wins")
    film.glide(840, 600)
    film.say("Black wins, and the row is marked", 3)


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


SCENES = (win_minesweeper, change_settings, lose_minesweeper, play_gomoku, replay_from_history)

if __name__ == "__main__":
    MEDIA.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        virtual_desktop(pointer=True) as desktop,
    ):
        desktop.start(["xcompmgr", "-c", "-r", "14", "-o", "0.45"])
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
