import pytest

from boardgames.core.trace import Action
from boardgames.minesweeper import Chord, Flag, Minesweeper, Question, Reveal
from boardgames.minesweeper.mouse.gestures import Button, GestureReader
from boardgames.minesweeper.mouse.hand import Chording, Hand, MouseOptions, middle_of
from tests.boards import game_from

BUTTONS = {"l": Button.LEFT, "r": Button.RIGHT, "m": Button.MIDDLE}
PICTURE = "F..* .1.. ...*"
FLAGGED, NUMBER, HIDDEN = (0, 0), (1, 1), (3, 1)


def named(gesture, made):
    return [(letter, type(move)) for letter, move in zip(gesture, made, strict=True) if move]


def read(gesture, cell):
    """A capital presses the left, right or middle button, and a small letter releases it."""
    reader = GestureReader(game_from(PICTURE), question_marks=False)
    actions = [Action(letter.lower() + "rc"[letter.isupper()]) for letter in gesture]
    return named(gesture, [reader.read(action, cell) for action in actions]), reader.clicks


def play(gesture, cell, game=None, **options):
    hand = Hand(game or game_from(PICTURE), lambda: 0, MouseOptions(**options))
    spot = cell and middle_of(cell)
    acts = [(hand.press if letter.isupper() else hand.release, letter) for letter in gesture]
    return named(gesture, [act(BUTTONS[letter.lower()], spot) for act, letter in acts]), hand.clicks


@pytest.mark.parametrize("reading", [read, play])
@pytest.mark.parametrize(
    ("gesture", "cell", "moves", "clicks"),
    [
        ("Ll", HIDDEN, [("l", Reveal)], (1, 0, 0)),
        ("Rr", HIDDEN, [("R", Flag)], (0, 1, 0)),
        ("Rr", NUMBER, [("r", Flag)], (0, 1, 0)),
        ("Mm", NUMBER, [("m", Chord)], (0, 0, 1)),
        ("LRlr", NUMBER, [("l", Chord)], (0, 0, 1)),
        ("LRrl", NUMBER, [("r", Chord)], (0, 0, 1)),
        ("RLrl", NUMBER, [("r", Chord)], (0, 0, 1)),
        ("RLlLlr", NUMBER, [("l", Chord), ("l", Chord)], (0, 0, 2)),
        ("LRrl", HIDDEN, [("r", Chord)], (0, 0, 1)),
        ("RLlr", HIDDEN, [("R", Flag), ("l", Chord)], (0, 1, 1)),
        ("lr", HIDDEN, [], (0, 0, 0)),
        ("LlRrMm", None, [], (1, 1, 0)),
    ],
)
def test_live_play_and_replays_agree(reading, gesture, cell, moves, clicks):
    assert reading(gesture, cell) == (moves, clicks)


@pytest.mark.parametrize(
    ("chording", "left", "both"),
    [
        (Chording.EITHER, [("l", Chord)], [("l", Chord)]),
        (Chording.BOTH, [("l", Reveal)], [("l", Chord)]),
        (Chording.LEFT, [("l", Chord)], [("R", Flag), ("l", Chord)]),
    ],
)
def test_the_setting_says_what_chords(chording, left, both):
    assert play("Ll", NUMBER, chording=chording)[0] == left
    assert play("RLlr", NUMBER, chording=chording)[0] == both
    assert play("Mm", NUMBER, chording=chording)[0] == [("m", Chord)]


def test_with_left_chording_alone_an_overlap_of_the_buttons_loses_no_click():
    game = game_from(PICTURE)
    hand = Hand(game, lambda: 0, MouseOptions(Chording.LEFT))
    assert hand.press(Button.RIGHT, (3.5, 0.5)) == Flag(3, 0)
    hand.press(Button.LEFT, middle_of(HIDDEN))
    assert hand.release(Button.LEFT, middle_of(HIDDEN)) == Reveal(*HIDDEN)


def test_a_left_click_that_is_dragged_does_what_suits_the_cell_where_it_ends():
    hand = Hand(game_from(PICTURE), lambda: 0, MouseOptions())
    for start, end, move in ((NUMBER, HIDDEN, Reveal), (HIDDEN, NUMBER, Chord)):
        hand.press(Button.LEFT, middle_of(start))
        assert hand.release(Button.LEFT, middle_of(end)) == move(*end)


def test_without_flagging_the_right_button_only_clears_a_flag():
    assert play("Rr", HIDDEN, flagging=False) == ([], (0, 0, 0))
    assert play("LRrl", HIDDEN, flagging=False)[0] == [("l", Reveal)]
    assert play("Rr", FLAGGED, flagging=False)[0] == [("R", Flag)]


def test_question_marks_follow_a_flag_only_where_they_are_on():
    assert play("R", FLAGGED)[0] == [("R", Flag)]
    assert play("R", FLAGGED, question_marks=True)[0] == [("R", Question)]


@pytest.mark.parametrize("gesture", ["Mm", "LRlr", "LRrl"])
def test_before_the_first_cell_opens_a_chord_is_nothing(gesture):
    assert play(gesture, HIDDEN, Minesweeper()) == ([], (0, 0, 0))
