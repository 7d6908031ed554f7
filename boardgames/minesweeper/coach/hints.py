"""The next move, with the reasoning that leads to it in steps that a person can follow."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from boardgames.core.grid import Point
from boardgames.minesweeper.position import Position
from boardgames.minesweeper.solver.counting import LayoutCounter
from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.minesweeper.solver.guessing import Guess, Guesser
from boardgames.minesweeper.solver.proofs import CAPACITY, Proof, Prover
from boardgames.minesweeper.solver.survey import Survey


class Clue(NamedTuple):
    """A number, and how many of its mines the steps before have found."""

    cell: Point
    number: int
    found: int


class Step(NamedTuple):
    """What one number settles, or two together. Of two, the first needs at least as many mines."""

    clues: tuple[Clue, ...]
    mines: tuple[Point, ...]
    safe: tuple[Point, ...]


class Hint(NamedTuple):
    """A proof in steps. If those do not reach the cell, suppose the opposite of what is proven.

    The `supposed` steps would follow, and leave the clue that is `broken` with too many mines or
    too few. With no such clue, it takes all the `unfinished` clues at once, and perhaps the total:
    the board would then need more mines (`excess` 1) or fewer (-1), or a count on either side (0).
    """

    proof: Proof
    wrong_flag: bool
    steps: tuple[Step, ...]
    supposed: tuple[Step, ...] = ()
    broken: Clue | None = None
    unfinished: tuple[Point, ...] = ()
    excess: int = 0

    @property
    def is_direct(self) -> bool:
        return any(self.proof.cell in step.safe + step.mines for step in self.steps[-1:])


def advise(survey: Survey, near: Point = (0, 0)) -> Hint | Guess | None:
    """The simplest proof, else the best guess. `None` if every hidden cell is a mine."""
    if survey.safe:
        return find_hint(survey, near)
    return Guesser(survey).best if len(survey.mines) < survey.deducer.hidden else None


def find_hint(survey: Survey, near: Point) -> Hint:
    """For a position with a safe cell. A flag on one comes first; of equal proofs, the nearest."""
    flagged = [cell for cell in survey.safe if survey.position.face(cell) == "F"]
    return prove(survey, nearest_first(flagged or survey.safe, near))


def nearest_first(cells: Iterable[Point], near: Point) -> list[Point]:
    return sorted(cells, key=lambda it: (it[0] - near[0]) ** 2 + (it[1] - near[1]) ** 2)


def prove(survey: Survey, cells: Sequence[Point]) -> Hint:
    """The simplest proof for one of these cells, which are all safe or all mines."""
    proofs = Prover(survey, is_mine=survey.chance(cells[0]) == 1).shortest(cells)
    hints = [_explain(survey.position, proof) for proof in proofs]
    return min(hints, key=lambda it: (not it.is_direct, sum(len(s.clues) - 1 for s in it.steps)))


def _explain(position: Position, proof: Proof) -> Hint:
    deducer = Deducer(*position.size)
    deducer.load("".join(position.rows).encode())
    deducer.add_clues([deducer.index(*clue) for clue in proof.clues])
    deducer.use_all()
    mines: set[Point] = set()
    wrong_flag = position.face(proof.cell) == "F" and not proof.is_mine
    hint = Hint(proof, wrong_flag, _steps(position, deducer, 0, mines))
    cell = deducer.index(*proof.cell)
    if not deducer.is_unknown(cell):
        return hint._replace(steps=_leading_to({proof.cell}, hint.steps, position))
    unfinished = (it for it in proof.clues if deducer.touches_unknown(deducer.index(*it)))
    hint = hint._replace(unfinished=tuple(unfinished))
    deducer.settle(cell, not proof.is_mine, -1, -1)
    since = deducer.settled
    if proof.uses_total:
        return hint._replace(excess=_excess(deducer, position.mines))
    if deducer.use_all():
        return hint
    if not proof.is_mine:
        mines.add(proof.cell)
    supposed, broken = _steps(position, deducer, since, mines), deducer.point(deducer.conflict)
    supposed = _leading_to(set(position.size.neighbours(*broken)), supposed, position)
    return hint._replace(supposed=supposed, broken=_clue(position, broken, mines))


def _excess(deducer: Deducer, total: int) -> int:
    """On which side of the true total the nearby totals lie that would fit."""
    counter = LayoutCounter(deducer, CAPACITY >> 4)
    above, below = (
        any(
            counter.count(other, 0)
            for other in range(total + side, total + 9 * side, side)
            if other >= 0
        )
        for side in (1, -1)
    )
    return above - below


def _steps(position: Position, deducer: Deducer, since: int, mines: set[Point]) -> tuple[Step, ...]:
    """What the deducer has settled after so many cells. The mines among them join `mines`."""
    steps = []
    trail = map(deducer.step, range(since, deducer.settled))
    for reasons, settled in groupby(trail, key=lambda step: step[2:]):
        cells = [(deducer.point(cell), is_mine) for cell, is_mine, _, _ in settled]
        clues = tuple(_clue(position, deducer.point(it), mines) for it in reasons if it >= 0)
        found = tuple(cell for cell, is_mine in cells if is_mine)
        steps.append(Step(clues, found, tuple(cell for cell, is_mine in cells if not is_mine)))
        mines.update(found)
    return tuple(steps)


def _clue(position: Position, cell: Point, mines: set[Point]) -> Clue:
    found = sum(it in mines for it in position.size.neighbours(*cell))
    return Clue(cell, int(position.face(cell)), found)


def _leading_to(
    needed: set[Point], steps: tuple[Step, ...], position: Position
) -> tuple[Step, ...]:
    """Only the steps that settle these cells, and those that they build on."""
    kept = []
    for step in reversed(steps):
        if not needed.isdisjoint(step.mines + step.safe):
            kept.append(step)
            needed.update(it for clue in step.clues for it in position.size.neighbours(*clue.cell))
    return tuple(reversed(kept))
