import pytest

from boardgames.minesweeper import Chord, Flag, Question, Reveal
from boardgames.minesweeper.gestures import Button, GestureReader
from tests.boards import game_from

BUTTONS = {"l": Button.LEFT, "r": Button.RIGHT, "m": Button.MIDDLE}
FLAGGED, NUMBER, HIDDEN = (0, 0), (1, 1), (3, 1)


def moves(gesture, cell, *, classic, question_marks=False):
    """A capital presses the left, right or middle button, and a small letter releases it."""
    reader = GestureReader(
        game_from("F..* .1.. ...*"), classic=classic, question_marks=question_marks
    )
    made = []
    for letter in gesture:
        act = reader.press if letter.isupper() else reader.release
        made.append(act(BUTTONS[letter.lower()], cell))
    return [(letter, type(move)) for letter, move in zip(gesture, made, strict=True) if move]


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize(
    ("gesture", "cell", "expected"),
    [
        ("Ll", HIDDEN, [("l", Reveal)]),
        ("Rr", HIDDEN, [("R", Flag)]),
        ("Mm", NUMBER, [("m", Chord)]),
        ("LRlr", NUMBER, [("l", Chord)]),
        ("LRrl", NUMBER, [("r", Chord)]),
        ("RLrl", NUMBER, [("r", Chord)]),
        ("RLlLlr", NUMBER, [("l", Chord), ("l", Chord)]),
        ("LRrl", HIDDEN, [("r", Chord)]),
        ("RLlr", HIDDEN, [("R", Flag), ("l", Chord)]),
        ("lr", HIDDEN, []),
        ("LlRrMm", None, []),
    ],
)
def test_live_play_and_replays_agree(gesture, cell, expected, classic):
    assert moves(gesture, cell, classic=classic) == expected


@pytest.mark.parametrize(
    ("gesture", "cell", "ours", "classic"),
    [
        ("Ll", NUMBER, [("l", Chord)], [("l", Reveal)]),
        ("Rr", NUMBER, [], [("r", Flag)]),
        ("LMlm", HIDDEN, [("l", Chord)], [("l", Reveal), ("m", Chord)]),
    ],
)
def test_where_the_classic_programs_differ(gesture, cell, ours, classic):
    assert moves(gesture, cell, classic=False) == ours
    assert moves(gesture, cell, classic=True) == classic


def test_question_marks_follow_a_flag_only_where_they_are_on():
    assert moves("R", FLAGGED, classic=False) == [("R", Flag)]
    assert moves("R", FLAGGED, classic=False, question_marks=True) == [("R", Question)]
