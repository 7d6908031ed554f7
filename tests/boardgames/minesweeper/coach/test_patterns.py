import pytest

from boardgames.minesweeper import Position
from boardgames.minesweeper.coach.hints import find_hint, prove
from boardgames.minesweeper.editing import cells_showing
from boardgames.minesweeper.solver.survey import Survey
from tests.boardgames.minesweeper.solver.brute_force import around, layouts, random_position
from tests.boards import game_from, marked


def turned(rows):
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        yield " ".join(rows)
        yield " ".join(rows[::-1])


@pytest.mark.parametrize(
    ("picture", "name", "is_reduced"),
    [
        ("*.?* 1111", "1-1", False),
        ("F111 1111 *.?* ....", "1-1", True),
        ("..... ?*.*. 11111", "1-2-1", False),
        ("F1111 11111 ?*.*. .....", "1-2-1", True),
        ("............ **.?.**...** ....1111....", "1-2-2-1", False),
        ("....... .?.***. ..111..", "1-2", False),
        ("......... ...?..... *..*1.*.* 111111111", "hole", False),
    ],
)
def test_a_pattern_has_its_name_in_every_orientation(picture, name, is_reduced):
    """`?` is the safe cell to prove, and the flags are taken for known mines."""
    for shown in turned(picture.split()):
        position = opened_as_drawn(shown)
        hint = prove(Survey(position, cells_showing(position, "F")), marked(shown, "?"))
        assert (hint.pattern.name, hint.pattern.is_reduced) == (name, is_reduced), shown


def opened_as_drawn(picture):
    """A digit stands for an open cell, which gets its true number and does not flood."""
    game = game_from(picture.replace("1", "."))
    rows = [
        "".join(
            str(game.cell(x, y).adjacent) if mark == "1" else "HF"[mark == "F"]
            for x, mark in enumerate(row)
        )
        for y, row in enumerate(picture.split())
    ]
    return Position(game.setup.mines, tuple(rows))


def test_a_proof_by_the_total_is_mine_counting():
    assert find_hint(Survey(Position(1, ("1HH", "1HH"))), (0, 0)).pattern.name == "mine counting"


def test_a_patterns_numbers_need_what_its_name_says():
    seen = set()
    for seed in range(3000):
        position = random_position(seed)
        survey = Survey(position)
        for cell in survey.safe[:2]:
            pattern = prove(survey, [cell]).pattern
            if pattern and pattern.name[0] == "1":
                seen.add((pattern.name, pattern.is_reduced))
                sure = frozenset.intersection(*layouts(position))
                for clue, need in zip(pattern.clues, pattern.name.split("-"), strict=True):
                    taken_off = int(position.face(clue)) - int(need)
                    known = len(sure & around(position.rows, *clue)) * pattern.is_reduced
                    assert 0 <= taken_off <= known
    assert {("1-1", False), ("1-1", True), ("1-2", False), ("1-2", True)} <= seen
