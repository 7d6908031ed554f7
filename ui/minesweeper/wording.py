"""The solver's proofs and guesses in plain words, with the marks that those refer to."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from string import ascii_uppercase

from PySide6.QtCore import QCoreApplication

from boardgames.core.grid import Point
from boardgames.minesweeper.coach.hints import Clue, Hint, Step
from boardgames.minesweeper.coach.patterns import Name, Pattern
from boardgames.minesweeper.solver.guessing import Basis, Guess
from boardgames.support.language import fill, sentences
from ui.board.explanation import Explanation, Stage
from ui.minesweeper.marks import Mark, Part, whole_percent
from ui.widgets.wording import Wording

MOST_STEPS_AT_ONCE = 2


def percent(chance: float) -> str:
    """A chance as a percentage, with a decimal where that matters. Only a proof gives 0 or 100."""
    if 0 < chance < 0.001:
        return fill("<{0:.1%}", 0.001)
    is_whole = chance >= 0.99 or round(1000 * chance) % 10 == 0
    return f"{whole_percent(chance)}%" if is_whole else fill("{0:.1%}", chance)


def guess_mark(risk: float) -> Mark:
    """The mark of a cell to guess, which shows its risk."""
    return Mark(Part.GUESS, f"{whole_percent(risk)}%")


def guess_reason(guess: Guess) -> str:
    """Why this guess is the best, in a sentence."""
    if guess.wins is not None:
        text = QCoreApplication.translate(
            "guess", "From there, the best play wins {0} of the time."
        )
        return text.format(percent(guess.wins))
    if guess.basis is Basis.FORCED:
        return QCoreApplication.translate(
            "guess", "It is a 50/50 that no clue can ever settle, so waiting gains nothing."
        )
    return QCoreApplication.translate(
        "guess", "It best combines safety with the chance of a safe move next."
    )


class ProofWording(Wording):
    """Words one proof. Each number that the words name has a letter, which its tile shows too.

    A short proof is told whole, and a long one in stages. `total` is the board's mine count.
    """

    def __init__(self, hint: Hint, total: int) -> None:
        self._hint = hint
        self._total = total
        # A count of the mines rests on many steps that are plainly finished, and only marks them.
        self._told = () if hint.proof.uses_total else hint.steps
        self._is_long = len(self._told) + len(hint.supposed) > MOST_STEPS_AT_ONCE
        named = [clue.cell for step in (*self._told, *hint.supposed) for clue in step.clues]
        named += [hint.broken.cell] if hint.broken else []
        self._letters = dict(zip(dict.fromkeys(named), cycle(ascii_uppercase)))

    def nudge(self, title: str) -> Explanation:
        """Where to look, and for which pattern, without the answer."""
        hint = self._hint
        if hint.wrong_flag:
            text = self.tr("One of your flags is wrong. What is lit shows which.")
        elif not hint.proof.uses_total:
            text = self.tr("A cell is certainly safe. The lit numbers are enough to show which.")
        elif hint.unfinished:
            text = self.tr(
                "A cell is certainly safe. Count the mines left, and look at the lit numbers."
            )
        else:
            text = self.tr("A cell is certainly safe. Count the mines that are left.")
        if hint.pattern is not None:
            text += "\n\n" + self._pattern(hint.pattern)
        marks = dict.fromkeys(self._clues(), Mark(Part.CLUE))
        return Explanation(title, text, marks, hint.proof.cell)

    def explain(self, title: str, lead: str = "") -> Explanation:
        """The proof, after a paragraph that leads to it."""
        hint = self._hint
        leads = [lead, self._pattern(hint.pattern) if hint.pattern else ""]
        stages = list(self._stages())
        marks = self._marks(hint.steps, hint.supposed, self._clues())
        if not self._is_long:
            text = "\n\n".join(filter(None, [*leads, *(stage.text for stage in stages)]))
            return Explanation(title, text, marks, hint.proof.cell)
        text = "\n\n".join(filter(None, leads))
        return Explanation(title, text, marks, hint.proof.cell, stages=stages)

    def _clues(self) -> list[Point]:
        """The numbers to look at, with those that complete the pattern."""
        hint = self._hint
        clues = hint.unfinished if hint.proof.uses_total else hint.proof.clues
        return [*clues, *(hint.pattern.clues if hint.pattern else ())]

    def _marks(
        self, steps: Sequence[Step], supposed: Sequence[Step], clues: Iterable[Point]
    ) -> dict[Point, Mark]:
        """The goal, the cells that these steps settle, and the numbers to look at."""
        proof = self._hint.proof
        marks = dict.fromkeys(self._hint.given, Mark(Part.MINE))
        marks |= {clue: Mark(Part.CLUE, self._letters.get(clue, "")) for clue in clues}
        for some, mine, safe in (
            (supposed, Part.SUPPOSED_MINE, Part.SUPPOSED_SAFE),
            (steps, Part.MINE, Part.SAFE),
        ):
            marks |= {cell: Mark(mine) for step in some for cell in step.mines}
            marks |= {cell: Mark(safe) for step in some for cell in step.safe}
        return marks | {proof.cell: Mark(Part.PROVEN_MINE if proof.is_mine else Part.PROVEN_SAFE)}

    def _stages(self) -> Iterator[Stage]:
        """A paragraph for each step, with what is known by then."""
        hint, goal = self._hint, self._hint.proof.cell
        for count, step in enumerate(self._told, start=1):
            text = self._step(step)
            if count == len(self._told) and hint.is_direct and hint.wrong_flag:
                text = sentences(text, self._conclusion())
            yield self._stage(text, self._told[:count], (), step)
        if hint.is_direct:
            return
        if hint.proof.uses_total:
            ending = self._count()
        elif hint.broken is None:
            clash = self.tr("However the other mines lay, one of the lit numbers would be wrong.")
            ending = sentences(self._suppose(), clash)
        else:
            text = self._suppose()
            if hint.supposed:
                legend = self.tr("What would follow is dotted: a ring is a mine, a square safe.")
                text = sentences(text, legend)
            yield Stage(text, self._marks(hint.steps, (), ()), goal)
            for count, step in enumerate(hint.supposed, start=1):
                yield self._stage(self._step(step), hint.steps, hint.supposed[:count], step)
            ending = self._clash(hint.broken)
        clues = [hint.broken.cell] if hint.broken else self._clues()
        marks = self._marks(hint.steps, hint.supposed, clues)
        yield Stage(sentences(ending, self._conclusion()), marks, goal)

    def _stage(
        self, text: str, steps: Sequence[Step], supposed: Sequence[Step], step: Step
    ) -> Stage:
        clues = [clue.cell for clue in step.clues]
        if step.pattern is not None and step.pattern == self._hint.pattern:
            clues += step.pattern.clues
        return Stage(text, self._marks(steps, supposed, clues), clues[0])

    def _pattern(self, pattern: Pattern) -> str:
        names = {
            Name.ONE_ONE: self.tr("The pattern is 1-1."),
            Name.ONE_TWO: self.tr("The pattern is 1-2."),
            Name.ONE_TWO_ONE: self.tr("The pattern is 1-2-1."),
            Name.ONE_TWO_TWO_ONE: self.tr("The pattern is 1-2-2-1."),
            Name.HOLE: self.tr("The pattern is a hole."),
            Name.MINE_COUNTING: self.tr("This takes mine counting."),
        }
        reduced = {
            Name.ONE_ONE: self.tr("Less the known mines, the pattern reduces to 1-1."),
            Name.ONE_TWO: self.tr("Less the known mines, the pattern reduces to 1-2."),
            Name.ONE_TWO_ONE: self.tr("Less the known mines, the pattern reduces to 1-2-1."),
            Name.ONE_TWO_TWO_ONE: self.tr("Less the known mines, the pattern reduces to 1-2-2-1."),
            Name.HOLE: self.tr("Less the known mines, the pattern reduces to a hole."),
        }
        return (reduced if pattern.is_reduced else names)[pattern.name]

    def _suppose(self) -> str:
        if self._hint.proof.is_mine:
            return self.tr("Suppose the red cell were safe.")
        return self.tr("Suppose the green cell hid a mine.")

    def _clash(self, broken: Clue) -> str:
        if broken.found > broken.number:
            clash = self.tr("But then the {0} touches too many mines.")
        else:
            clash = self.tr("But then the {0} has too few cells left for its mines.")
        return clash.format(self._name(broken))

    def _conclusion(self) -> str:
        if self._hint.wrong_flag:
            return self.tr("So the flag on the green cell is wrong.")
        if self._hint.proof.is_mine:
            return self.tr("So the red cell is a mine.")
        return self.tr("So the green cell is safe.")

    def _count(self) -> str:
        hint, total = self._hint, self._total
        known = len(hint.given) + sum(len(step.mines) for step in hint.steps)
        if known:
            text = self.tr("Mines on the board: {0}. Certain, and marked: {1}. That leaves {2}.")
        else:
            text = self.tr("Mines on the board: {0}.")
        if hint.excess > 0 and known == total:
            clash = self.tr("That would be one too many.")
        elif hint.excess > 0:
            clash = self.tr("Too few would remain for the lit numbers.")
        elif hint.excess < 0:
            clash = self.tr("There would be no room for all of them.")
        else:
            clash = self.tr("No layout with just that many would fit the lit numbers.")
        return f"{text.format(total, known, total - known)}\n\n{sentences(self._suppose(), clash)}"

    def _step(self, step: Step) -> str:
        return self._single(step) if len(step.clues) == 1 else self._pair(step)

    def _single(self, step: Step) -> str:
        (clue,) = step.clues
        mines = len(step.mines)
        if step.safe and clue.number == 0:
            #: Here and below, {0} and {1} are numbers on the board with their letters, like 2 (A).
            text = self.tr("The {0} touches no mine, so its neighbours are safe.")
        elif step.safe:
            text = self.tr(
                "The {0} already touches its %n mines, so its other neighbours are safe.",
                "",
                clue.number,
            )
        elif clue.found:
            text = self.tr("The {0} has only %n cells left for its last mines.", "", mines)
        else:
            text = self.tr("The {0} has only %n cells for its mines.", "", mines)
        return text.format(self._name(clue))

    def _pair(self, step: Step) -> str:
        high, low = step.clues
        lacking, shared = high.number - high.found, low.number - low.found
        if step.mines:
            parts = [
                self.tr("The {0} can share at most %n mines with the {1}.", "", shared),
                self.tr("So the %n other cells of the {0} are mines.", "", len(step.mines)),
            ]
        elif high.found:
            parts = [
                self.tr(
                    "The {0} must have its last %n mines in cells that the {1} touches too.",
                    "",
                    lacking,
                )
            ]
        else:
            parts = [
                self.tr(
                    "The {0} must have its %n mines in cells that the {1} touches too.", "", lacking
                )
            ]
        if step.safe:
            parts.append(
                self.tr("The shared cells satisfy the {1}, so its other neighbours are safe.")
            )
        return sentences(*parts).format(self._name(high), self._name(low))

    def _name(self, clue: Clue) -> str:
        return f"{clue.number}\u00a0({self._letters[clue.cell]})"
