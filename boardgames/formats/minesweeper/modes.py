"""The modes in which Minesweeper programs are played, as EVF numbers them."""

from dataclasses import replace

from boardgames.core.game import Record
from boardgames.minesweeper import Move, Reasoning, Setup

STANDARD, UPK, CHEAT, DENSITY, WIN7, NO_GUESS = range(6)
MODES = {
    STANDARD: "standard",
    UPK: "upk",  # "Unfair prior knowledge": a second try at a board.
    CHEAT: "cheat",
    DENSITY: "density",
    WIN7: "win7",  # The first click opens an area.
    NO_GUESS: "no-guess",
    6: "strict no-guess",
    7: "weak no-guess",
    8: "quasi no-guess",
    9: "strong guessable",
    10: "weak guessable",
    11: "recursive chords",
    12: "recursive flags",
    13: "recursive chords and flags",
    14: "no-guess, recursive chords",
    15: "no-guess, recursive flags",
    16: "no-guess, recursive chords and flags",
    65535: "no rule",
}
NUMBERS = {name: number for number, name in MODES.items()}
ASSISTED = (UPK, CHEAT)
WITHOUT_LUCK = (*range(NO_GUESS, 11), 14, 15, 16)  # No forced guess can lose in these.
RECURSIVE = range(11, 17)  # Chords or flags spread by themselves.


def setup_in_mode(setup: Setup, mode: int | None) -> Setup:
    """A board with the options of ours that come nearest to a mode."""
    if mode in WITHOUT_LUCK:
        return replace(setup, no_guess=Reasoning.ANY)
    return replace(setup, opening=True) if mode == WIN7 else setup


def mode_of(record: Record[Setup, Move]) -> int:
    """The mode that a game's file stated, or else the one that fits how it was played here."""
    stated = NUMBERS.get(record.header.details.get("mode", ""))
    if stated is not None:
        return stated
    if record.header.assisted:
        return CHEAT
    if record.setup.no_guess:
        return NO_GUESS
    return WIN7 if record.setup.opening else STANDARD
