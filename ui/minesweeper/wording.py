"""The solver's proofs and guesses in plain words, with the marks that those refer to."""

from string import ascii_uppercase

from PySide6.QtCore import QCoreApplication

from boardgames.core.grid import Point
from boardgames.minesweeper.coach.hints import Clue, Hint, Step
from boardgames.minesweeper.solver.guessing import Basis, Guess
from ui.minesweeper.marks import Mark, Part, whole_percent
from ui.widgets.wording import Wording

MOST_STEPS = 5  # Any more, and the first of them are only marked.


def percent(chance: float) -> str:
    """A chance as a percentage, with a decimal where that matters. Only a proof gives 0 or 100."""
    if 0 < chance < 0.001:
        return "<0.1%"
    return f"{chance:.1%}".replace(".0%", "%") if chance < 0.99 else f"{whole_percent(chance)}%"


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
            "guess", "Nothing can ever tell it from its neighbour, so waiting gains nothing."
        )
    return QCoreApplication.translate(
        "guess", "It best combines safety with the chance of a safe move next."
    )


class ProofWording(Wording):
    """Words one proof. Each number that the words name has a letter, which its tile shows too."""

    def __init__(self, hint: Hint) -> None:
        self._hint = hint
        room = 0 if hint.proof.uses_total else MOST_STEPS
        self._supposed = hint.supposed if len(hint.supposed) <= room else ()
        room -= len(self._supposed)
        if len(hint.steps) <= room:
            self._told = hint.steps
        else:  # The last step alone is worth telling if it is the one that proves the cell.
            self._told = hint.steps[-1:] if hint.is_direct else ()
        named = [clue.cell for step in (*self._told, *self._supposed) for clue in step.clues]
        named += [hint.broken.cell] if hint.broken else []
        self._letters = dict(zip(dict.fromkeys(named), ascii_uppercase, strict=False))

    def clue_marks(self) -> dict[Point, Mark]:
        """The numbers to look at. A count of the mines rests on many that are plainly finished."""
        proof = self._hint.proof
        clues = self._hint.unfinished if proof.uses_total else proof.clues
        return {clue: Mark(Part.CLUE, self._letters.get(clue, "")) for clue in clues}

    def marks(self) -> dict[Point, Mark]:
        """The marks of the whole proof: its numbers, the cells on the way, and its goal."""
        hint, marks = self._hint, self.clue_marks()
        for steps, mine, safe in (
            (hint.supposed, Part.SUPPOSED_MINE, Part.SUPPOSED_SAFE),
            (hint.steps, Part.MINE, Part.SAFE),
        ):
            marks |= {cell: Mark(mine) for step in steps for cell in step.mines}
            marks |= {cell: Mark(safe) for step in steps for cell in step.safe}
        proven = Part.PROVEN_MINE if hint.proof.is_mine else Part.PROVEN_SAFE
        return marks | {hint.proof.cell: Mark(proven)}

    def nudge(self) -> str:
        """Where to look, without the answer."""
        hint = self._hint
        if hint.wrong_flag:
            return self.tr("One of your flags is wrong. What is lit shows which.")
        if not hint.proof.uses_total:
            return self.tr("A cell is certainly safe. The lit numbers are enough to show which.")
        if hint.unfinished:
            return self.tr(
                "A cell is certainly safe. Count the mines left, and look at the lit numbers."
            )
        return self.tr("A cell is certainly safe. Count the mines that are left.")

    def reasoning(self, total: int) -> str:
        """The proof, a paragraph for each step. `total` is the number of mines on the board."""
        hint = self._hint
        lines = list(map(self._step, self._told))
        if len(self._told) < len(hint.steps) and not hint.proof.uses_total:
            lines.insert(0, self.tr("The marked cells follow, one by one, from the lit numbers."))
        if hint.proof.uses_total:
            lines += self._count(total)
        elif not hint.is_direct:
            lines += self._refutation()
        if hint.wrong_flag:
            lines.append(self.tr("So the flag on the green cell is wrong."))
        elif not hint.is_direct:
            is_mine = hint.proof.is_mine
            lines.append(self.tr("So it is a mine.") if is_mine else self.tr("So it is safe."))
        return "\n\n".join(lines)

    def _suppose(self) -> str:
        if self._hint.proof.is_mine:
            return self.tr("Suppose the red cell were safe.")
        return self.tr("Suppose the green cell hid a mine.")

    def _refutation(self) -> list[str]:
        hint, broken = self._hint, self._hint.broken
        if broken is None:
            clash = self.tr("However the other mines lay, one of the lit numbers would be wrong.")
            return [f"{self._suppose()} {clash}"]
        lines = [self._suppose(), *map(self._step, self._supposed)]
        if len(self._supposed) < len(hint.supposed):
            lines.append(self.tr("The dotted cells would follow, one by one."))
        if broken.found > broken.number:
            clash = self.tr("But then {0} touches too many mines.")
        else:
            clash = self.tr("But then {0} has too few cells left for its mines.")
        return [" ".join(lines), clash.format(self._name(broken))]

    def _count(self, total: int) -> list[str]:
        hint = self._hint
        known = sum(len(step.mines) for step in hint.steps)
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
        return [text.format(total, known, total - known), f"{self._suppose()} {clash}"]

    def _step(self, step: Step) -> str:
        text = self._single(step) if len(step.clues) == 1 else self._pair(step)
        return text[0].upper() + text[1:]

    def _single(self, step: Step) -> str:
        (clue,) = step.clues
        if step.safe and clue.number == 0:
            text = self.tr("{0} touches no mine, so its neighbours are safe.")
        elif step.safe and clue.number == 1:
            text = self.tr("{0} already touches its mine, so its other neighbours are safe.")
        elif step.safe:
            text = self.tr("{0} already touches its {2} mines, so its other neighbours are safe.")
        elif len(step.mines) == 1 and clue.found:
            text = self.tr("{0} has only one cell left for its last mine.")
        elif len(step.mines) == 1:
            text = self.tr("{0} has only one cell for its mine.")
        elif clue.found:
            text = self.tr(
                "{0} needs {1} more mines and has just {1} cells left, so they are mines."
            )
        else:
            text = self.tr("{0} has just {1} cells for its mines, so they are mines.")
        return text.format(self._name(clue), len(step.mines), clue.number)

    def _pair(self, step: Step) -> str:
        high, low = step.clues
        if not step.mines:
            parts = [self.tr("{0} must have its {2} in cells that {1} touches too.")]
        elif len(step.mines) == 1:
            parts = [
                self.tr("{0} can share at most {3} with {1}, so its one other cell is a mine.")
            ]
        else:
            parts = [
                self.tr("{0} can share at most {3} with {1}, so its {4} other cells are mines.")
            ]
        if step.safe:
            parts.append(self.tr("The shared cells satisfy {1}, so its other neighbours are safe."))
        counts = self._lacking(high), self._mines(low.number - low.found), len(step.mines)
        return " ".join(parts).format(self._name(high), self._name(low), *counts)

    def _lacking(self, clue: Clue) -> str:
        count = clue.number - clue.found
        if clue.found:
            return self.tr("last mine") if count == 1 else self.tr("last {0} mines").format(count)
        return self.tr("mine") if count == 1 else self._mines(count)

    def _mines(self, count: int) -> str:
        return self.tr("one mine") if count == 1 else self.tr("{0} mines").format(count)

    def _name(self, clue: Clue) -> str:
        return self.tr("the {0}\u00a0({1})").format(clue.number, self._letters[clue.cell])
