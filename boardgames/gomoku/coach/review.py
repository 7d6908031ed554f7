"""A verdict on each move of a game, from the chance of winning that it gave away.

Every position gets a short search. Later positions know more, so their scores are backed up to the
earlier ones, and a move that then seems to lose ground is compared with the best other move.
docs/engine.md has the table of verdicts.
"""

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
HOPELESS = 0.05  # With this chance of winning or less, a game is as good as lost.
HOPEFUL = 0.12  # With this or more, there is still something to lose.
OBVIOUS_WIN_MOVES = 3  # A win in so few moves is one that a player should see coming.


class Verdict(StrEnum):
    """How bad a move was, from the best to the worst."""

    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


GRAVE = (Verdict.MISTAKE, Verdict.BLUNDER)
# The least chance of winning that a move gives away to earn each verdict, the worst first.
LOSSES = {Verdict.BLUNDER: 0.5, Verdict.MISTAKE: 0.22, Verdict.INACCURACY: 0.12}


class GradedMove(NamedTuple):
    """A move with its verdict, and the facts that explain it. The history stores these fields.

    `before` and `after` are the mover's chances, and are 0 or 1 only where that is proven.
    """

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
        """Whether the mover had a proven win, and let it go."""
        return self.had is not None and self.verdict is not Verdict.GOOD


class _Turn:
    """A position, the move made in it, and what is known so far. Scores are for the mover."""

    def __init__(self, game: Gomoku, move: Move | None) -> None:
        self.position = Position.of(game)
        self.number = len(game.moves) + 1
        self.point = (move.x, move.y) if isinstance(move, Place) else None
        self.by_computer = game.awaits_computer
        self.is_opening = game.stage is not None
        self.is_end = game.is_over
        # At the end the mover has lost, unless it was the other's foul that ended the game.
        score_at_end = {game.turn: c.WIN, game.turn.other: -c.WIN, None: 0}[game.winner]
        self.look = Look(None, score_at_end)  # What the first search found.
        self.alternative = self.look  # What the move is measured against.
        self.score = self.look.score  # With hindsight.
        self.is_searched_again = False


def review(
    record: Record[Setup, Move], progress: Progress = unwatched, first: int = 1
) -> Iterator[GradedMove]:
    """Grade the stones and lost turns from move `first` on, each as soon as it is settled."""
    turns = _turns(record, first)
    graded = 0
    analyst = Analyst(record.setup.rule, lambda _: progress(graded / len(turns)))
    for index, turn in enumerate(turns):
        is_last = turn is turns[-1]
        if not turn.is_end:
            turn.look = analyst.look(turn.position, STUDY if is_last else GLANCE)
            turn.alternative = turn.look
            turn.score = turn.look.score
        for earlier in reversed(range(graded, index)):
            _back_up(analyst, turns[earlier], -turns[earlier + 1].score)
        # The first verdicts wait for less hindsight, so that there is soon something to show.
        settled = index if is_last else max(index // 2, index - HINDSIGHT)
        while graded < settled:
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
    suspects = [
        index for index, move in enumerate(graded) if not (is_decided and move.stone is ahead)
    ]
    grave = [index for index in suspects if graded[index].verdict in GRAVE]
    if not (grave and is_decided):
        return max(
            suspects, key=lambda index: graded[index].before - graded[index].after, default=0
        )
    with_hope = [index for index in grave if graded[index].before >= HOPEFUL]
    last_chance = max(with_hope or grave)
    for index in grave:
        move = graded[index]
        if index >= last_chance and move.allowed and move.verdict is Verdict.BLUNDER:
            return index
    return last_chance


def _turns(record: Record[Setup, Move], first: int) -> list[_Turn]:
    """A turn for each move to grade, and one for the final position."""
    game = Gomoku.from_record(up_to(record, first - 1))
    turns = []
    for move in record.moves[first - 1 :]:
        if isinstance(move, Place | LostTurn):
            turns.append(_Turn(game, move))
        game.play(move, allow_foul=True)
    return [*turns, _Turn(game, None)]


def _back_up(analyst: Analyst, turn: _Turn, played_score: int) -> None:
    """Update a turn with what its move is now known to score.

    A move that seems to lose ground is compared, with more care, to the best other one.
    """
    loss = estimated_chance(turn.alternative.score) - estimated_chance(played_score)
    is_fatal = played_score <= -c.WIN_THRESHOLD < turn.alternative.score
    is_suspect = is_fatal or loss > LOSSES[Verdict.INACCURACY] / 2
    if is_suspect and not turn.is_searched_again and turn.look.win is None:
        nodes = SCRUTINY if loss > LOSSES[Verdict.INACCURACY] else GLANCE
        excluded = [turn.point] if turn.point else []
        turn.alternative = analyst.look(turn.position, nodes, excluded)
        turn.is_searched_again = True
    if turn.alternative.point != turn.point or turn.look.win is not None:
        turn.score = max(played_score, turn.alternative.score)
    else:
        turn.score = played_score


def _grade(analyst: Analyst, turn: _Turn, following: _Turn) -> GradedMove:
    had = turn.look.win
    allowed = following.look.win
    follows_proof = had is not None and turn.point == had.line[0]
    is_winning = follows_proof or (following.is_end and following.score < 0)
    is_foul = following.is_end and following.score > 0
    if is_winning:
        after = 1.0
    elif allowed or is_foul:
        after = 0.0
    else:
        after = estimated_chance(-following.score)
    before = 1.0 if had else max(after, estimated_chance(turn.score))

    if is_foul and before > HOPELESS:
        verdict = Verdict.BLUNDER
    elif turn.is_opening or is_winning or turn.alternative.point == turn.point:
        verdict = Verdict.GOOD
    elif allowed and before < HOPEFUL:
        verdict = _verdict_when_behind(analyst, turn, allowed, before)
    else:
        verdict = _verdict(turn, following, before, after)
    return GradedMove(
        number=turn.number,
        stone=turn.position.turn,
        point=turn.point,
        by_computer=turn.by_computer,
        verdict=verdict,
        better=None if verdict is Verdict.GOOD else turn.alternative.point,
        before=before,
        after=after,
        had=had,
        allowed=allowed,
        reply=following.look.line,
    )


def _verdict(turn: _Turn, following: _Turn, before: float, after: float) -> Verdict:
    earned = (verdict for verdict, least in LOSSES.items() if before - after >= least)
    verdict = next(earned, Verdict.GOOD)
    if before >= HOPEFUL and after <= HOPELESS and verdict is not Verdict.BLUNDER:
        # It is a blunder only if the search has found how it loses.
        return Verdict.BLUNDER if following.score >= c.WIN_THRESHOLD else Verdict.MISTAKE
    if verdict is Verdict.GOOD and turn.look.win and -following.score < c.WIN_THRESHOLD:
        return Verdict.INACCURACY  # It lets a proven win go.
    return verdict


def _verdict_when_behind(
    analyst: Analyst, turn: _Turn, allowed: ForcedWin, before: float
) -> Verdict:
    """Little chance was left to lose, so what counts is how the best move would have fared."""
    if before > HOPELESS:
        return Verdict.BLUNDER
    otherwise = analyst.prove(turn.position.after(turn.alternative.point))
    if otherwise is not None:
        hastens_loss = otherwise.moves >= allowed.moves + OBVIOUS_WIN_MOVES
        return Verdict.INACCURACY if hastens_loss else Verdict.GOOD
    if allowed.moves <= OBVIOUS_WIN_MOVES:
        return Verdict.BLUNDER
    return Verdict.MISTAKE if turn.alternative.score > -c.WIN_THRESHOLD else Verdict.GOOD
