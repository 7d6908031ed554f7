"""A review as text, for the history."""

import json
from collections.abc import Sequence
from typing import Any

from boardgames.core.grid import Point
from boardgames.gomoku.board import Stone
from boardgames.gomoku.coach.review import GradedMove, Verdict
from boardgames.gomoku.prover.prover import ForcedWin


def write(graded: Sequence[GradedMove]) -> str:
    """A review as JSON: a list with an object for each move."""
    return json.dumps([move._asdict() for move in graded], separators=(",", ":"))


def read(text: str) -> list[GradedMove] | None:
    """The review that `write` stored, or `None` if it is garbled and has to be made again."""
    try:
        return [_graded_move(fields) for fields in json.loads(text)]
    except (ValueError, TypeError):
        return None


def _graded_move(fields: Any) -> GradedMove:
    raw = GradedMove(**fields)  # Refuses missing and unknown fields. The values are still JSON's.
    return GradedMove(
        number=int(raw.number),
        stone=Stone(raw.stone),
        point=_point(raw.point) if raw.point else None,
        by_computer=bool(raw.by_computer),
        verdict=Verdict(raw.verdict),
        better=_point(raw.better) if raw.better else None,
        before=float(raw.before),
        after=float(raw.after),
        had=_win(raw.had),
        allowed=_win(raw.allowed),
        reply=tuple(map(_point, raw.reply)),
    )


def _win(values: Any) -> ForcedWin | None:
    if values is None:
        return None
    moves, line = values
    if not line:
        raise ValueError("a win has at least one move")
    return ForcedWin(int(moves), tuple(map(_point, line)))


def _point(pair: Sequence[int]) -> Point:
    x, y = pair
    return int(x), int(y)
