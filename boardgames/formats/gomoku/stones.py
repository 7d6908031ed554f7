"""What the formats of Gomoku records share."""

from collections.abc import Sequence
from itertools import takewhile

from boardgames.core.grid import Size
from boardgames.errors import FormatError, IllegalMoveError, SetupError
from boardgames.formats.saved import SavedGame
from boardgames.gomoku import Gomoku, LostTurn, Move, Place, Rule
from boardgames.support.language import tr
from boardgames.support.text import printable

USUAL_SIDES = (15, 20)
MOST_TURNS = 2000


def usual_size(extent: int) -> tuple[Size, str]:
    """The smaller usual board that has so many lines, and a note that says so."""
    side = next((side for side in USUAL_SIDES if extent <= side), None)
    if side is None:
        raise FormatError(tr("it states no size, and its moves fit neither 15x15 nor 20x20"))
    return Size(side, side), tr("it states no size, so {0}x{1} is assumed").format(side, side)


def require_few_turns(moves: int) -> None:
    if moves > MOST_TURNS:
        raise FormatError(tr("a game has more than the limit of {0:,} moves").format(MOST_TURNS))


def first_stones(saved: SavedGame) -> list[Place]:
    """Those before any lost turn. Without that, the later ones would change colour."""
    moves = takewhile(lambda move: not isinstance(move, LostTurn), saved.record.moves)
    return [move for move in moves if isinstance(move, Place)]


def unheld(
    saved: SavedGame,
    *,
    rule: bool = False,
    passes: bool = False,
    times: bool = False,
    players: bool = True,
) -> list[str]:
    """What the game has beyond its stones, and beyond what the options say that a format holds."""
    setup, moves = saved.record.setup, saved.record.moves
    has_passes = any(isinstance(move, LostTurn) for move in moves)
    losses = {
        tr("a lost turn (the record stops before it)"): has_passes and not passes,
        tr("the {0} rule").format(setup.rule): setup.rule is not Rule.FREESTYLE and not rule,
        tr("the choices of Swap2"): setup.swap2,
        tr("the times"): any(move.ms for move in moves) and not times,
        tr("who played"): setup.computer is not None or (bool(saved.players) and not players),
    }
    return [what for what, is_lost in losses.items() if is_lost]


def assemble(
    size: Size,
    moves: Sequence[Move],
    notes: Sequence[str] = (),
    players: Sequence[str] = (),
    rule: Rule | None = None,
) -> SavedGame:
    """The game up to its first illegal move. Without a rule it is freestyle, if it can be."""
    game, trouble = _legal_part(size, moves, rule or Rule.FREESTYLE)
    if rule is None and trouble and game.winning_rows:
        exact, later_trouble = _legal_part(size, moves, Rule.STANDARD)
        if len(exact.moves) > len(game.moves):
            game, trouble = exact, later_trouble
            notes = [*notes, tr("play goes on after six in a row, so the standard rule is assumed")]
    if moves and not game.moves:
        raise FormatError(trouble)
    if trouble:
        left_out = len(moves) - len(game.moves)
        alone, more = (
            tr("{0}, so it is left out"),
            tr("{0}, so it and the {1} after it are left out"),
        )
        notes = [*notes, (more if left_out > 1 else alone).format(trouble, left_out - 1)]
    names = tuple(printable(name) for name in players) if any(players) else ()
    return SavedGame("gomoku", game.record, game.moves[-1].ms if moves else 0, names, tuple(notes))


def _legal_part(size: Size, moves: Sequence[Move], rule: Rule) -> tuple[Gomoku, str]:
    try:
        game = Gomoku(*size, rule=rule)
    except SetupError as error:
        raise FormatError(tr("its board is impossible: {0}").format(error)) from error
    for number, move in enumerate(moves, start=1):
        try:
            game.play(move)
        except IllegalMoveError as error:
            return game, tr("move {0} is illegal ({1})").format(number, error)
    return game, ""
