"""Gomoku's review and exercises, in words."""

from collections import Counter
from collections.abc import Sequence

from boardgames.core.game import SomeRecord
from boardgames.gomoku import Stone
from boardgames.gomoku.coach.reviewer import REVIEWER
from boardgames.gomoku.coach.verdicts import GRAVE, HOPELESS, LOSSES, GradedMove, Verdict, decisive
from boardgames.gomoku.puzzles.trainer import TRAINER
from boardgames.support.language import fill, sentences
from ui.board.explanation import Explanation, Tone
from ui.gomoku.marks import numbered, proof_marks, with_played
from ui.gomoku.names import player_name
from ui.gomoku.terms import Terms
from ui.study.parts import Moment, Report, ReviewParts
from ui.widgets.wording import Wording

TONES = {
    Verdict.GOOD: Tone.GOOD,
    Verdict.INACCURACY: Tone.DOUBTFUL,
    Verdict.MISTAKE: Tone.BAD,
    Verdict.BLUNDER: Tone.TERRIBLE,
}


class GomokuReviewWording(Wording):
    """Every stone is a moment, and the timeline is Black's chance of winning."""

    def task(self) -> str:
        """What an exercise asks of the player."""
        return self.tr("A mistake was made here. Find a win, or else any move that holds.")

    def report(self, record: SomeRecord, findings: Sequence[GradedMove]) -> Report:
        """Each stone with its verdict, opening at the one that mattered most."""
        terms = Terms(record.setup.size)
        moments = [
            Moment(
                graded.number,
                graded.after if graded.stone is Stone.BLACK else 1 - graded.after,
                terms.name(graded.point),
                MoveWording(terms, graded).in_review(following),
                graded,
            )
            for graded, following in zip(findings, [*findings[1:], None], strict=False)
        ]
        return Report(
            moments,
            decisive(findings) if findings else 0,
            "\n".join(self._tally(findings, stone) for stone in Stone),
            (player_name(Stone.BLACK), player_name(Stone.WHITE)),
        )

    def explain(self, record: SomeRecord, finding: GradedMove) -> Explanation:
        """An exercise's answer. A better move is left for the player to find."""
        return MoveWording(Terms(record.setup.size), finding).in_exercise()

    def _tally(self, findings: Sequence[GradedMove], stone: Stone) -> str:
        counts = Counter(graded.verdict for graded in findings if graded.stone is stone)
        text = self.tr("{0}: blunders {1}, mistakes {2}, inaccuracies {3}.")
        return text.format(
            player_name(stone),
            counts[Verdict.BLUNDER],
            counts[Verdict.MISTAKE],
            counts[Verdict.INACCURACY],
        )


class MoveWording(Wording):
    """Says what one move led to: a proof where there is one, and else an estimate."""

    def __init__(self, terms: Terms, graded: GradedMove) -> None:
        self._terms = terms
        self._graded = graded
        self._mover = player_name(graded.stone)
        self._other = player_name(graded.stone.other)
        self._move = terms.move(graded.stone, graded.point, graded.effect)

    def in_review(self, following: GradedMove | None) -> Explanation:
        """With the better move, and what the opponent made of it. The guide marks the board."""
        graded = self._graded
        if not graded.is_graded:
            text = sentences(self._move, self.tr("The moves of a set opening get no grade."))
            return Explanation(self.tr("Opening"), text, {}, graded.point)
        # A move that leaves the engine sure of the win may only have taken another way to it.
        is_let_go = (
            graded.allowed
            and following
            and following.after < 1
            and (following.verdict in GRAVE or following.after < 1 - HOPELESS)
        )
        sequel = self.tr("In the game, {0} let that chance go.") if is_let_go else ""
        outcome = sentences(self._move, self._consequence(), sequel.format(self._other))
        text = "\n\n".join(filter(None, [outcome, self._alternative()]))
        return Explanation(self._title(), text, {}, graded.point, TONES[graded.verdict])

    def in_exercise(self) -> Explanation:
        """With the line that the move leads to, but without the better move."""
        graded = self._graded
        marks = {} if graded.is_good else numbered(graded.reply, graded.stone.other)
        if graded.kept:
            marks = proof_marks(graded.kept, graded.stone)
        elif graded.allowed:
            marks = proof_marks(graded.allowed, graded.stone.other)
        missed = self.tr("There is a forced win to find.") if graded.missed_win else ""
        return Explanation(
            self.tr("That holds") if graded.is_good else self._title(),
            sentences(self._move, self._consequence(), missed),
            with_played(marks, graded),
            graded.point,
            TONES[graded.verdict],
        )

    def _title(self) -> str:
        graded = self._graded
        # Such a move is only as good as any other.
        if graded.is_good and graded.after == 0:
            return self.tr("No defence")
        if graded.is_good and max(graded.before, graded.after) <= HOPELESS:
            return self.tr("Far behind")
        return {
            Verdict.GOOD: self.tr("Good"),
            Verdict.INACCURACY: self.tr("Inaccuracy"),
            Verdict.MISTAKE: self.tr("Mistake"),
            Verdict.BLUNDER: self.tr("Blunder"),
        }[graded.verdict]

    def _consequence(self) -> str:
        graded = self._graded
        if graded.kept:
            wins = {1: "", 2: self.tr("{0} cannot be kept from making five.")}
            longer = self.tr("{0} can force a win within %n more moves.", "", graded.kept.moves - 1)
            return wins.get(graded.kept.moves, longer).format(self._mover)
        if graded.allowed:
            text = self.tr("{0} could now force a win within %n moves.", "", graded.allowed.moves)
            if graded.allowed.moves == 1:
                text = self.tr("{0} could now make five.")
            elif graded.before == 0:
                text = self.tr(
                    "{0} can still force a win, within %n moves.", "", graded.allowed.moves
                )
            return text.format(self._other)
        if graded.after == 1:
            return self.tr("{0} can still force a win.").format(self._mover)
        if graded.is_foul:
            return self.tr("That is a forbidden point, so White wins.")
        if graded.is_draw:
            return self.tr("No move is left, so the game is drawn.")
        if graded.had:
            text = self.tr("No forced win is found after it, and the engine gives {0} {2:.0%}.")
        elif graded.is_good and not self._is_fall():
            text = self.tr("The engine puts {0}'s chances at {2:.0%}.")
        else:
            text = self.tr("By the engine's estimate, {0}'s chances fall from {1:.0%} to {2:.0%}.")
        return fill(text, self._mover, graded.before, graded.after)

    def _is_fall(self) -> bool:
        return self._graded.before - self._graded.after >= LOSSES[Verdict.INACCURACY]

    def _alternative(self) -> str:
        """What else the mover could have done."""
        graded = self._graded
        better = self._terms.name(graded.better)
        if graded.had and graded.missed_win:
            text = self.tr(
                "{0} had a forced win within %n moves, starting at {1}.", "", graded.had.moves
            )
            if graded.had.moves == 1:
                text = self.tr("{0} could have made five at {1}.")
            return text.format(self._mover, better)
        if graded.allowed and graded.is_defenceless:
            lost = self.tr("No defence was found.")
            if graded.before == 0:
                lost = self.tr("Every other move loses by force too.")
            longer = self.tr("{0} would have held out longer.") if graded.better else ""
            return sentences(lost, longer.format(better))
        if graded.better is None:
            is_unavoidable = not graded.kept and self._is_fall()
            return self.tr("No better move was found.") if is_unavoidable else ""
        instead = self.tr("Better was {0}.").format(better)
        if graded.allowed and graded.better_line:
            text = self.tr("After it no forced win is found, and the engine gives {0} {1:.0%}.")
            if graded.before <= HOPELESS:
                text = self.tr("After it no forced win is found, though {0} is still far behind.")
            return sentences(instead, fill(text, self._mover, graded.before))
        return instead


REVIEW_PARTS = ReviewParts(REVIEWER, GomokuReviewWording(), TRAINER)
