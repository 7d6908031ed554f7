"""The positions of a review that are worth practising, and what solves one."""

from collections.abc import Sequence

from boardgames.core.game import Record, up_to
from boardgames.gomoku.coach.analyst import STUDY, Analyst
from boardgames.gomoku.coach.review import GRAVE, HOPEFUL, GradedMove, Verdict, review
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.game import Gomoku
from boardgames.gomoku.moves import Move, Place
from boardgames.gomoku.setup import Setup
from boardgames.support.progress import Progress


def mistakes(record: Record[Setup, Move], graded: Sequence[GradedMove]) -> dict[int, str]:
    """A person's grave moves while there was hope, by number, each with its position as text."""

    def position(number: int) -> str:
        game = Gomoku.from_record(up_to(record, number - 1))
        return f"{game.setup.rule} {game.turn}\n{game}"

    wrong = (it for it in graded if it.verdict in GRAVE and it.before >= HOPEFUL)
    return {it.number: position(it.number) for it in wrong if it.point and not it.by_computer}


def judge(record: Record[Setup, Move], move: Move, progress: Progress) -> GradedMove:
    """Grade a legal next move. Any that holds is good, though another be better."""
    played = Record(record.setup, (*record.moves, move))
    (graded,) = review(played, progress, first=len(played.moves))
    if graded.allowed:
        return graded._replace(verdict=Verdict.BLUNDER)
    return graded if graded.verdict in GRAVE else graded._replace(verdict=Verdict.GOOD, better=None)


def best_move(record: Record[Setup, Move], progress: Progress) -> GradedMove | None:
    position = Position.of(Gomoku.from_record(record))
    point = Analyst(position.rule, progress).look(position, STUDY).point
    return point and judge(record, Place(*point), progress)
