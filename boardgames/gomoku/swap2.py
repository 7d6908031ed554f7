"""The Swap2 opening, which settles who has which colour."""

from enum import StrEnum

from boardgames.errors import IllegalMoveError
from boardgames.gomoku.board import Stone
from boardgames.gomoku.moves import AddTwo, LostTurn, Move, Place, TakeColour
from boardgames.gomoku.setup import Seat
from boardgames.support.language import tr


class Stage(StrEnum):
    """A step of the opening."""

    THREE_STONES = "three stones"  # The first player places black, white and black.
    FIRST_CHOICE = "first choice"  # The second takes a colour, or adds two stones.
    TWO_STONES = "two stones"  # The second places white and black.
    LAST_CHOICE = "last choice"  # The first takes a colour.


CHOOSING = (Stage.FIRST_CHOICE, Stage.LAST_CHOICE)
_ALLOWED_MOVES: dict[Stage | None, tuple[type[Move], ...]] = {
    None: (Place, LostTurn),
    Stage.THREE_STONES: (Place,),
    Stage.FIRST_CHOICE: (TakeColour, AddTwo),
    Stage.TWO_STONES: (Place,),
    Stage.LAST_CHOICE: (TakeColour,),
}
_CHOICE_AT_STONES = {3: Stage.FIRST_CHOICE, 5: Stage.LAST_CHOICE}


class Opening:
    """Tracks a game's Swap2 opening: its `stage`, who acts, and who gets which colour.

    Without Swap2 it is over from the start, and the first player has black.
    """

    def __init__(self, swap2: bool) -> None:
        self.stage = Stage.THREE_STONES if swap2 else None
        self._black_seat = Seat.FIRST

    def seat_to_act(self, turn: Stone) -> Seat:
        """The player who acts next, when the next stone has the colour `turn`."""
        if self.stage is None:
            return self._black_seat if turn is Stone.BLACK else self._black_seat.other
        return Seat.FIRST if self.stage in (Stage.THREE_STONES, Stage.LAST_CHOICE) else Seat.SECOND

    def colour_of(self, seat: Seat) -> Stone | None:
        """The colour that a player has, or `None` until the opening is over."""
        if self.stage is not None:
            return None
        return Stone.BLACK if seat == self._black_seat else Stone.WHITE

    def require_in_order(self, move: Move) -> None:
        """Raise `IllegalMoveError` unless the present stage allows this kind of move."""
        if not isinstance(move, _ALLOWED_MOVES[self.stage]):
            reasons = {
                None: tr("the colours are settled"),
                Stage.THREE_STONES: tr("the first player has to place three stones"),
                Stage.FIRST_CHOICE: tr("the second player has to take a colour or add two"),
                Stage.TWO_STONES: tr("the second player has to place two stones"),
                Stage.LAST_CHOICE: tr("the first player has to take a colour"),
            }
            raise IllegalMoveError(reasons[self.stage])

    def follow(self, move: Move, stones: int) -> None:
        """Advance the stage after a move, which has left so many `stones` on the board."""
        if isinstance(move, TakeColour):
            chooser = self.seat_to_act(move.stone)
            self._black_seat = chooser if move.stone == Stone.BLACK else chooser.other
            self.stage = None
        elif isinstance(move, AddTwo):
            self.stage = Stage.TWO_STONES
        elif self.stage is not None:
            self.stage = _CHOICE_AT_STONES.get(stones, self.stage)
