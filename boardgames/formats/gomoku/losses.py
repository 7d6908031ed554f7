"""What a Gomoku format cannot hold, and a game's turns for the formats that hold little else."""

from collections.abc import Collection
from itertools import islice

from boardgames.core.game import Record
from boardgames.core.grid import Point
from boardgames.core.tree import Tree
from boardgames.formats.saved import SavedGame, unheld_header
from boardgames.gomoku import Move, Pass, Rule, Setup
from boardgames.gomoku.codec import GomokuCodec, turns
from boardgames.gomoku.lines import require_few_turns, tree_of
from boardgames.gomoku.moves import Conclusion
from boardgames.gomoku.setup import EMPTY_BOARD
from boardgames.support.language import tr


def plain_turns(record: Record[Setup, Move]) -> list[Point | None]:
    """A game's stones in alternating colours, with its start among them, and `None` for a pass."""
    points = turns(record.setup.start, map(GomokuCodec().write_move, record.moves))
    require_few_turns(len(points))
    return points


def unheld(saved: SavedGame, holds: Collection[str], details: Collection[str] = ()) -> list[str]:
    """Return in words what of a game is lost in a format that `holds` only the parts named.

    The names are the keys below and those of `unheld_header`. `details` are those that it keeps.
    """
    record = saved.record
    setup = record.setup
    rules = {
        Rule.FREESTYLE: tr("the freestyle rule"),
        Rule.STANDARD: tr("the standard rule"),
        Rule.RENJU: tr("the renju rule"),
    }
    losses = {
        "start": (
            tr("a start position (its stones are written as moves)"),
            setup.start != EMPTY_BOARD,
        ),
        "passes": (tr("a lost turn (the record stops before it)"), None in plain_turns(record)),
        "rule": (rules[setup.rule], True),
        "swap2": (tr("the choices of Swap2"), setup.swap2),
        "opening": (tr("the opening rule and its choices"), setup.renju_opening is not None),
        "clock": (tr("the clock"), setup.clock is not None),
        "fouls": (tr("that a foul may be played"), setup.fouls_lose),
        "ending": (tr("the result"), _ends_off_the_board(record)),
        "times": (tr("the times"), any(move.ms for move in record.moves)),
        "players": (tr("who played"), any(saved.players)),
        "computer": (tr("who played"), setup.computer is not None),
    }
    tree = tree_of(record)
    if record.tree is not None and tree is not record.tree:
        losses["stale"] = (tr("variations and comments that no longer fit the moves"), True)
    elif record.tree is not None:
        losses |= _tree_losses(tree, len(record.moves))
    lost = [what for part, (what, is_there) in losses.items() if is_there and part not in holds]
    return [*dict.fromkeys([*lost, *unheld_header(saved, holds=holds, details=details)])]


def _ends_off_the_board(record: Record[Setup, Move]) -> bool:
    last_two = [type(move) for move in record.moves[-2:]]
    return last_two == [Pass, Pass] or any(issubclass(kind, Conclusion) for kind in last_two)


def _tree_losses(tree: Tree, moves: int) -> dict[str, tuple[str, bool]]:
    annotations = set(tree.annotations)
    later = set(islice(tree.annotations, 1, None))
    return {
        "variations": (tr("the variations"), tree.has_variations or tree.move_count > moves),
        "comments": (tr("the comments"), any(one.comment for one in annotations)),
        "marks": (
            tr("the marks"),
            any(one.marks or one.label or one.judgement for one in annotations),
        ),
        "set-ups": (tr("the stones that are set up later"), any(one.placed for one in later)),
        "properties": (
            tr("the other properties of its moves"),
            any(one.properties for one in annotations),
        ),
    }
