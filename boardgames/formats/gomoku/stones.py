"""What Gomoku's formats share: making a game of a file's moves, and telling what is lost."""

from collections.abc import Sequence
from itertools import takewhile

from boardgames.core.game import last_ms
from boardgames.core.grid import Size
from boardgames.errors import FormatError, IllegalMoveError, SetupError
from boardgames.formats.saved import SavedGame
from boardgames.gomoku import Gomoku, LostTurn, Move, Place, Rule
from boardgames.support.language import tr
from boardgames.support.text import printable

USUAL_SIDES = (15, 20)
MOST_TURNS = 2000


def usual_size(extent: int) -> tuple[Size, str]:
    """Assume a board for a file that states none, and return it with a note that says so.

    It is the smallest usual board that has at least `extent` lines.
    """
    side = next((side for side in USUAL_SIDES if extent <= side), None)
    if side is None:
        raise FormatError(tr("it states no size, and its moves fit neither 15x15 nor 20x20"))
    return Size(side, side), tr("it states no size, so {0}x{1} is assumed").format(side, side)


def require_few_turns(moves: int) -> None:
    """Raise `FormatError` if a game of so many moves is past the limit."""
    if moves > MOST_TURNS:
        raise FormatError(tr("a game has more than the limit of {0:,} moves").format(MOST_TURNS))


def first_stones(saved: SavedGame) -> list[Place]:
    """Return the stones before the first lost turn, for a format that cannot hold one.

    With the lost turn left out, the later stones would change colour.
    """
    moves = takewhile(lambda move: not isinstance(move, LostTurn), saved.record.moves)
    return [move for move in moves if isinstance(move, Place)]


def unheld(
    saved: SavedGame,
    *,
    holds_rule: bool = False,
    holds_passes: bool = False,
    holds_times: bool = False,
    holds_players: bool = True,
) -> list[str]:
    """Return in words what of a game is lost in a format that holds only what the options say."""
    setup, moves = saved.record.setup, saved.record.moves
    has_passes = any(isinstance(move, LostTurn) for move in moves)
    has_rule = setup.rule is not Rule.FREESTYLE
    has_computer = setup.computer is not None
    losses = {
        tr("a lost turn (the record stops before it)"): has_passes and not holds_passes,
        tr("the {0} rule").format(setup.rule): has_rule and not holds_rule,
        tr("the choices of Swap2"): setup.swap2,
        tr("the times"): any(move.ms for move in moves) and not holds_times,
        tr("who played"): has_computer or (bool(saved.players) and not holds_players),
    }
    return [what for what, is_lost in losses.items() if is_lost]


def assemble(
    size: Size,
    moves: Sequence[Move],
    notes: Sequence[str] = (),
    players: Sequence[str] = (),
    rule: Rule | None = None,
) -> SavedGame:
    """Make a game of a file's moves up to the first illegal one, with a note on the rest.

    With no `rule` it is freestyle, or standard if play goes on after six in a row.
    """
    game, trouble = _legal_part(size, moves, rule or Rule.FREESTYLE)
    if rule is None and trouble and game.winning_rows:
        standard, later_trouble = _legal_part(size, moves, Rule.STANDARD)
        if len(standard.moves) > len(game.moves):
            game, trouble = standard, later_trouble
            notes = [*notes, tr("play goes on after six in a row, so the standard rule is assumed")]
    if moves and not game.moves:
        raise FormatError(trouble)
    if trouble:
        later_moves = len(moves) - len(game.moves) - 1
        if later_moves:
            note = tr("{0}, so it and the {1} after it are left out").format(trouble, later_moves)
        else:
            note = tr("{0}, so it is left out").format(trouble)
        notes = [*notes, note]
    names = tuple(printable(name) for name in players) if any(players) else ()
    return SavedGame("gomoku", game.record, last_ms(game.moves), names, tuple(notes))


def _legal_part(size: Size, moves: Sequence[Move], rule: Rule) -> tuple[Gomoku, str]:
    """The game as far as it is legal, and what is wrong with the next move, if there is one."""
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
