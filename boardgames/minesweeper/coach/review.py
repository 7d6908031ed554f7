"""Grades each move by what the player could know when they made it, not by how it turned out."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from boardgames.core.game import Record
from boardgames.core.grid import Point
from boardgames.minesweeper.coach.hints import Hint, find_hint, nearest_first, prove
from boardgames.minesweeper.game import Minesweeper, Outcome
from boardgames.minesweeper.moves import Chord, Move, Reveal
from boardgames.minesweeper.position import Position
from boardgames.minesweeper.setup import Setup
from boardgames.minesweeper.solver.guessing import Guess, Guesser
from boardgames.minesweeper.solver.survey import Survey

AS_SAFE = 0.002  # No player can be asked to tell two risks apart that are as close as this.


class Verdict(StrEnum):
    SAFE = "safe"
    BEST_GUESS = "best guess"
    WORSE_GUESS = "worse guess"
    NEEDLESS_GUESS = "needless guess"
    KNOWN_MINE = "known mine"

    @property
    def is_mistake(self) -> bool:
        return self not in (Verdict.SAFE, Verdict.BEST_GUESS)


class Grade(NamedTuple):
    """The verdict on opening some `cells` at once, and the chance that one was a mine.

    The `reason` for a mistake is the proof of the mine, that of a safe cell, or the better guess.
    """

    verdict: Verdict
    risk: float = 0.0
    cells: tuple[Point, ...] = ()
    better: Point | None = None
    reason: Hint | Guess | None = None
    exact: bool = True


class GradedMove(NamedTuple):
    """`position` is the one before the move. That of a safe move is not kept."""

    number: int
    move: Move
    grade: Grade
    fatal: bool
    position: Position | None


def review(record: Record[Setup, Move]) -> Iterator[GradedMove]:
    """Every move in order. One that opens nothing risks nothing, and the first click is free."""
    game = Minesweeper.from_record(Record(record.setup))
    proven: set[Point] = set()
    for number, move in enumerate(record.moves, start=1):
        cells, graded, position = _cells_opened(game, move), Grade(Verdict.SAFE), None
        is_first = game.hidden == game.size.area and not any(game.cell(*it).is_bomb for it in cells)
        if not (is_first or proven.issuperset(cells)):
            survey = Survey(position := game.position)
            proven.update(survey.safe)
            graded = _grade(survey, cells)
        game.play(move)
        kept = None if graded.verdict is Verdict.SAFE else position
        yield GradedMove(number, move, graded, game.outcome is Outcome.LOST, kept)


def judge(game: Minesweeper, move: Move) -> GradedMove | None:
    """Grade a move without making it, and prove it if it is safe. `None` if it opens nothing."""
    if not (cells := _cells_opened(game, move)):
        return None
    survey = Survey(game.position)
    graded = _grade(survey, cells)
    if graded.verdict is Verdict.SAFE:
        graded = graded._replace(reason=prove(survey, cells))
    return GradedMove(len(game.moves) + 1, move, graded, False, survey.position)


def best_move(game: Minesweeper) -> GradedMove:
    """The solver's next move in an unfinished game."""
    survey = Survey(game.position)
    if survey.safe:
        hint = find_hint(survey, (game.size.width // 2, game.size.height // 2))
        graded = Grade(Verdict.SAFE, 0.0, (hint.proof.cell,), None, hint, survey.exact)
    else:
        graded = _grade(survey, [Guesser(survey).best.cell])
    return GradedMove(len(game.moves) + 1, Reveal(*graded.cells[0]), graded, False, survey.position)


def _cells_opened(game: Minesweeper, move: Move) -> list[Point]:
    """The cells that a move would open by itself, without their floods."""
    cells = [(move.x, move.y)] if isinstance(move, Reveal) else []
    if isinstance(move, Chord) and game.can_chord(move.x, move.y):
        cells = list(game.size.neighbours(move.x, move.y))
    return [it for it in cells if not (game.cell(*it).is_revealed or game.cell(*it).is_flagged)]


def _grade(survey: Survey, cells: list[Point]) -> Grade:
    """Judge opening these hidden cells together, as a click or a chord does."""
    risk = survey.risk(cells)
    graded = Grade(Verdict.SAFE, risk, tuple(cells), exact=survey.exact)
    if risk == 0:
        return graded
    if risk == 1:
        mines = [cell for cell in cells if survey.chance(cell) == 1]
        safe = nearest_first(survey.safe, cells[0])
        better = safe[0] if safe else Guesser(survey).best.cell
        reason = prove(survey, mines) if mines else None
        return graded._replace(verdict=Verdict.KNOWN_MINE, better=better, reason=reason)
    if survey.safe:
        hint = find_hint(survey, cells[0])
        return graded._replace(verdict=Verdict.NEEDLESS_GUESS, better=hint.proof.cell, reason=hint)
    guesser = Guesser(survey)
    if risk <= guesser.lowest_risk + AS_SAFE or (len(cells) == 1 and guesser.is_as_good(cells[0])):
        return graded._replace(verdict=Verdict.BEST_GUESS)
    best = guesser.best
    return graded._replace(verdict=Verdict.WORSE_GUESS, better=best.cell, reason=best)
