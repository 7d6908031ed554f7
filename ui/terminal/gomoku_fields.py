"""The fields by which `info` and `history` describe a game of Gomoku."""

from collections.abc import Sequence

from boardgames.core.codec import PlainMove
from boardgames.core.game import UNFINISHED
from boardgames.gomoku import Start
from boardgames.gomoku.codec import turns
from boardgames.gomoku.setup import EMPTY_BOARD


def gomoku_fields(
    start: Start, moves: Sequence[PlainMove], outcome: str, ending: str | None, nodes: int | None
) -> dict[str, object]:
    """`nodes` is the number of moves in the game's tree, if it has one."""
    played = len(turns(EMPTY_BOARD, moves))
    turn = start.turn.other if played % 2 else start.turn
    return {
        "moves": turns(start, moves),
        "start": {"black": start.black, "white": start.white},
        "turn": turn if outcome == UNFINISHED else None,
        "ending": ending,
        "nodes": played if nodes is None else nodes,
    }
