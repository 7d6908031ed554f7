"""A verdict on each move of a game, from the chance of winning that it gave away."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from boardgames.core.game import Record, up_to
from boardgames.core.grid import Point
from boardgames.gomoku.board import Stone
from boardgames.gomoku.coach.analyst import GLANCE, SCRUTINY, STUDY, Analyst, Look, estimated_chance
from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.game import Gomoku
from boardgames.gomoku.moves import LostTurn, Move, Place
from boardgames.gomoku.prover.prover import ForcedWin
from boardgames.gomoku.setup import Setup
from boardgames.support.progress import Progress, unwatched

HINDSIGHT = 6  # A verdict waits for so many later moves, which may show what it led to.
HOPELESS = 0.05
HOPEFUL = 0.12
GLARING = 3  # A win in so few moves is one that a player should see coming.


class Verdict(StrEnum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


GRAVE = (Verdict.MISTAKE, Verdict.BLUNDER)
LOSSES = {Verdict.BLUNDER: 0.5, Verdict.MISTAKE: 0.22, Verdict.INACCURACY: 0.12}


class GradedMove(NamedTuple):
    """`before` and `after` are the mover's chances, and are 0 or 1 only where that is proven."""

    number: int  # Among the record's moves, from 1.
    stone: Stone
    point: Point | None  # `None` for a lost turn.
    by_computer: bool
    verdict: Verdict
    better: Point | None
    before: float
    after: float
    had: ForcedWin | None  # The mover's, before the move.
    allowed: ForcedWin | None  # The opponent's, after it.
    reply: tuple[Point, ...]  # What the engine expects after it.

    @property
    def missed_win(self) -> bool:
        return self.had is not None and self.verdict is not Verdict.GOOD


class _Turn:
    """A position, the move made in it, and what is known so far."""

    def __init__(self, game: Gomoku, move: Move | None) -> None:
        self.position, self.number = Position.of(game), len(game.moves) + 1
        self.point = (move.x, move.y) if isinstance(move, Place) else None
        self.by_computer, self.is_opening = game.awaits_computer, game.stage is not None
        self.is_end = game.is_over
        self.look = self.rival = Look(None, -c.WIN if game.winner else 0)
        self.score, self.scrutinised = self.look.score, False


def review(
    record: Record[Setup, Move], progress: Progress = unwatched, first: int = 1
) -> Iterator[GradedMove]:
    """The stones and lost turns from move `first` on, in order, each as soon as it is settled."""
    turns, graded = _turns(record, first), 0
    analyst = Analyst(record.setup.rule, lambda _: progress(graded / len(turns)))
    for index, turn in enumerate(turns):
        is_last = turn is turns[-1]
        if not turn.is_end:
            turn.look = turn.rival = analyst.look(turn.position, STUDY if is_last else GLANCE)
            turn.score = turn.look.score
        for earlier in range(index - 1, graded - 1, -1):
            _settle(analyst, turns[earlier], -turns[earlier + 1].score)
        while graded < (index if is_last else max(index // 2, index - HINDSIGHT)):
            graded += 1
            yield _grade(analyst, turns[graded - 1], turns[graded])


def decisive(graded: Sequence[GradedMove]) -> int:
    """The index of the move that mattered most.

    That is the loser's last grave move while it had a chance, or the first blunder from there on
    that has a proof. In an open game it is the greatest loss.
    """
    last = graded[-1]
    ahead = last.stone if last.after > 0.5 else last.stone.other
    is_decided = not HOPELESS < last.after < 1 - HOPELESS
    suspects = [at for at, it in enumerate(graded) if not (is_decided and it.stone is ahead)]
    grave = [at for at in suspects if graded[at].verdict in GRAVE]
    if grave and is_decided:
        last_chance = max(grave, key=lambda at: (graded[at].before >= HOPEFUL, at))
        proven = (
            at for at in grave if graded[at].allowed and graded[at].verdict is Verdict.BLUNDER
        )
        return next((at for at in proven if at >= last_chance), last_chance)
    return max(suspects, key=lambda at: graded[at].before - graded[at].after, default=0)


def _turns(record: Record[Setup, Move], first: int) -> list[_Turn]:
    game, turns = Gomoku.from_record(up_to(record, first - 1)), []
    for move in record.moves[first - 1 :]:
        if isinstance(move, Place | LostTurn):
            turns.append(_Turn(game, move))
        game.play(move)
    return [*turns, _Turn(game, None)]


def _settle(analyst: Analyst, turn: _Turn, outcome: int) -> None:
    """A move that seems to lose ground is compared, with more care, to the best other one."""
    loss = estimated_chance(turn.rival.score) - estimated_chance(outcome)
    turns_fatal = outcome <= -c.PROVEN < turn.rival.score
    if (turns_fatal or loss > LOSSES[Verdict.INACCURACY] / 2) and not (
        turn.scrutinised or turn.look.win
    ):
        nodes = SCRUTINY if loss > LOSSES[Verdict.INACCURACY] else GLANCE
        turn.rival = analyst.look(turn.position, nodes, [turn.point] if turn.point else [])
        turn.scrutinised = True
    is_rival = turn.rival.point != turn.point or turn.look.win is not None
    turn.score = max(outcome, turn.rival.score) if is_rival else outcome


def _grade(analyst: Analyst, turn: _Turn, then: _Turn) -> GradedMove:
    had, allowed = turn.look.win, then.look.win
    keeps = (had is not None and turn.point == had.line[0]) or (then.is_end and then.score < 0)
    after = 1.0 if keeps else 0.0 if allowed else estimated_chance(-then.score)
    before = 1.0 if had else max(after, estimated_chance(turn.score))
    if turn.is_opening or keeps or turn.rival.point == turn.point:
        verdict = Verdict.GOOD
    elif allowed and before < HOPEFUL:
        verdict = _verdict_when_behind(analyst, turn, allowed, before)
    else:
        verdict = _verdict(turn, then, before, after)
    better = None if verdict is Verdict.GOOD else turn.rival.point
    mover = turn.number, turn.position.turn, turn.point, turn.by_computer
    return GradedMove(*mover, verdict, better, before, after, had, allowed, then.look.line)


def _verdict(turn: _Turn, then: _Turn, before: float, after: float) -> Verdict:
    verdict = next((it for it in LOSSES if before - after >= LOSSES[it]), Verdict.GOOD)
    if before >= HOPEFUL and after <= HOPELESS and verdict is not Verdict.BLUNDER:
        # It is a blunder only if the search has found how it loses.
        return Verdict.BLUNDER if then.score >= c.PROVEN else Verdict.MISTAKE
    if verdict is Verdict.GOOD and turn.look.win and -then.score < c.PROVEN:
        return Verdict.INACCURACY
    return verdict


def _verdict_when_behind(
    analyst: Analyst, turn: _Turn, allowed: ForcedWin, before: float
) -> Verdict:
    """Little chance was left to lose, so what counts is how the best move would have fared."""
    if before > HOPELESS:
        return Verdict.BLUNDER
    otherwise = analyst.prove(turn.position.after(turn.rival.point))
    if otherwise is not None:
        return Verdict.INACCURACY if otherwise.moves >= allowed.moves + GLARING else Verdict.GOOD
    if allowed.moves <= GLARING:
        return Verdict.BLUNDER
    return Verdict.MISTAKE if turn.rival.score > -c.PROVEN else Verdict.GOOD
