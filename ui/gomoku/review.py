"""Gomoku's review and exercises."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core.game import SomeRecord
from boardgames.core.grid import Point
from boardgames.gomoku import Stone
from boardgames.gomoku.board import point_name
from boardgames.gomoku.coach.review import (
    GRAVE,
    HOPELESS,
    GradedMove,
    Verdict,
    decisive,
)
from boardgames.gomoku.coach.reviewer import REVIEWER
from ui.board.explanation import Explanation, Tone
from ui.gomoku.marks import Mark, Marks, Ring, numbered, ringed
from ui.gomoku.names import player_name
from ui.study.parts import Moment, Report, ReviewParts
from ui.widgets.wording import Wording

TONES = {
    Verdict.GOOD: Tone.GOOD,
    Verdict.INACCURACY: Tone.DOUBTFUL,
    Verdict.MISTAKE: Tone.BAD,
    Verdict.BLUNDER: Tone.TERRIBLE,
}


class _Account(NamedTuple):
    """What a move led to: its sentences, and the marks that they refer to."""

    lines: list[str]
    marks: Marks


class GomokuReviewWording(Wording):
    """Every stone is a moment, and the timeline is Black's chance of winning."""

    def task(self) -> str:
        """What an exercise asks of the player."""
        return self.tr("A mistake was made here. Find a move that holds: any such move will do.")

    def report(self, record: SomeRecord, findings: Sequence[GradedMove]) -> Report:
        """Each stone with its verdict, opening at the one that mattered most."""
        moments = [
            Moment(
                graded.number,
                graded.after if graded.stone is Stone.BLACK else 1 - graded.after,
                self._name(record, graded.point),
                self._with_outlook(self._explain(record, graded, reveal=True), findings[index:]),
            )
            for index, graded in enumerate(findings)
        ]
        return Report(
            moments,
            decisive(findings) if findings else 0,
            "\n".join(self._tally(findings, stone) for stone in Stone),
            (player_name(Stone.BLACK), player_name(Stone.WHITE)),
        )

    def explain(self, record: SomeRecord, finding: GradedMove) -> Explanation:
        """An exercise's answer. A better move is left for the player to find."""
        explanation = self._explain(record, finding, reveal=False)
        holds = finding.verdict is Verdict.GOOD
        return explanation._replace(title=self.tr("That holds")) if holds else explanation

    def _with_outlook(self, explanation: Explanation, rest: Sequence[GradedMove]) -> Explanation:
        """A loss that is only estimated says where its proof comes."""
        graded = rest[0]
        same_player = (later for later in rest if later.stone is graded.stone)
        proven = next((later for later in same_player if later.allowed), None)
        if graded.verdict not in GRAVE or proven is None or proven is graded:
            return explanation
        outlook = self.tr("After move {0} the loss is proven.").format(proven.number)
        return explanation._replace(text=f"{explanation.text} {outlook}")

    def _tally(self, findings: Sequence[GradedMove], stone: Stone) -> str:
        counts = Counter(graded.verdict for graded in findings if graded.stone is stone)
        text = self.tr("{0}: blunders {1}, mistakes {2}, inaccuracies {3}.")
        return text.format(
            player_name(stone),
            counts[Verdict.BLUNDER],
            counts[Verdict.MISTAKE],
            counts[Verdict.INACCURACY],
        )

    def _name(self, record: SomeRecord, point: Point | None) -> str:
        return self.tr("no move") if point is None else point_name(point, record.setup.size)

    def _explain(self, record: SomeRecord, graded: GradedMove, *, reveal: bool) -> Explanation:
        """Without `reveal`, the better move stays for the player to find."""
        title = {
            Verdict.GOOD: self.tr("Good"),
            Verdict.INACCURACY: self.tr("Inaccuracy"),
            Verdict.MISTAKE: self.tr("Mistake"),
            Verdict.BLUNDER: self.tr("Blunder"),
        }[graded.verdict]
        played = self.tr("{0} plays {1}.") if graded.point else self.tr("{0} loses the turn.")
        mover = player_name(graded.stone)
        lines, marks = self._consequence(graded, reveal=reveal)
        lines[0] = f"{played.format(mover, self._name(record, graded.point))} {lines[0]}"
        if reveal and graded.better:
            better = self.tr("Better was {0}, at the green ring.")
            lines.append(better.format(self._name(record, graded.better)))
            marks = ringed(marks, [graded.better], Ring.BEST)
        if graded.point and graded.point not in marks:
            marks[graded.point] = Mark(stone=graded.stone)
        marks = ringed(
            marks, [graded.point], Ring.PLAYED if graded.verdict is Verdict.GOOD else Ring.FAULT
        )
        return Explanation(title, "\n\n".join(lines), marks, graded.point, TONES[graded.verdict])

    def _consequence(self, graded: GradedMove, *, reveal: bool) -> _Account:
        """A proof where there is one, and else the estimate, each called what it is."""
        mover = player_name(graded.stone)
        other = player_name(graded.stone.other)
        had, allowed = graded.had, graded.allowed
        proof = self.tr("Proven: {0} wins by force in at most {1} moves, as the numbers show.")
        if graded.after == 1 and (had is None or had.moves == 1):
            return _Account([self.tr("That makes five.")], {})
        if had and graded.after == 1:
            lines = [self.tr("It keeps the win."), proof.format(mover, had.moves)]
            return _Account(lines, numbered(had.line, graded.stone))
        if allowed:
            lost = {
                Verdict.GOOD: self.tr("By then the engine finds nothing that holds."),
                Verdict.INACCURACY: self.tr("The game was lost, but that hastens the end."),
            }.get(graded.verdict, self.tr("That loses the game."))
            five = self.tr("{0} can make five.").format(other)
            lines = [lost, proof.format(other, allowed.moves) if allowed.moves > 1 else five]
            if had:
                lines.append(self.tr("{0} had a proven win instead.").format(mover))
            return _Account(lines, numbered(allowed.line, graded.stone.other))
        if graded.after == 0:  # With no win allowed, only a foul is a certain loss.
            return _Account([self.tr("That point is forbidden to Black, so White wins.")], {})
        if had and graded.missed_win:
            missed = self.tr("Proven: {0} could have won by force in at most {1} moves.")
            lines = [self.tr("That misses a win."), missed.format(mover, had.moves)]
            if not reveal:
                return _Account(lines, {})
            lines[-1] += " " + self.tr("The numbers show how, in place of the boxed stone.")
            return _Account(lines, numbered(had.line, graded.stone))
        if graded.verdict is Verdict.GOOD:
            chance = self.tr("The engine estimates {0}'s chances at {1:.0%}.")
            return _Account([chance.format(mover, graded.after)], {})
        fall = self.tr("The engine estimates that {0}'s chances fall from {1:.0%} to {2:.0%}.")
        line = self.tr("The numbered stones show what it expects. That is no proof.")
        if graded.after <= HOPELESS:
            line = self.tr("It expects {0} to win as the numbers begin, but has no proof yet.")
        lines = [fall.format(mover, graded.before, graded.after), line.format(other)]
        return _Account(lines, numbered(graded.reply, graded.stone.other))


REVIEW_PARTS = ReviewParts(REVIEWER, GomokuReviewWording())
