"""A review as text, for the history."""

import json
from collections.abc import Sequence
from typing import Any

from boardgames.core.grid import Point
from boardgames.gomoku.board import Stone
from boardgames.gomoku.coach.review import GradedMove, Verdict
from boardgames.gomoku.prover.prover import ForcedWin


def write(graded: Sequence[GradedMove]) -> str:
    return json.dumps([it._asdict() for it in graded], separators=(",", ":"))


def read(text: str) -> list[GradedMove] | None:
    """`None` for garbled text. The game can always be reviewed again."""
    try:
        return [_graded(GradedMove(**values)) for values in json.loads(text)]
    except (ValueError, TypeError):
        return None


def _graded(it: Any) -> GradedMove:
    had, allowed = _win(it.had), _win(it.allowed)
    point, better = (pair and _points([pair])[0] for pair in (it.point, it.better))
    mover = int(it.number), Stone(it.stone), point, bool(it.by_computer)
    chances = float(it.before), float(it.after)
    return GradedMove(
        *mover, Verdict(it.verdict), better, *chances, had, allowed, _points(it.reply)
    )


def _win(values: Any) -> ForcedWin | None:
    if values is None:
        return None
    moves, (first, *rest) = values
    return ForcedWin(int(moves), _points([first, *rest]))


def _points(pairs: Any) -> tuple[Point, ...]:
    return tuple((int(x), int(y)) for x, y in pairs)
