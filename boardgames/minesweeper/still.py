"""A position, in the shape of a game, for whatever draws games."""

from boardgames.core.game import Game
from boardgames.errors import IllegalMoveError
from boardgames.minesweeper.cell import Face
from boardgames.minesweeper.game import Minesweeper
from boardgames.minesweeper.moves import Move, Revealed
from boardgames.minesweeper.position import Position
from boardgames.minesweeper.setup import PRESETS


class Still(Minesweeper):
    """Only its size, its faces and its position mean anything. It has no mines to find."""

    def __init__(self, position: Position) -> None:
        Game.__init__(self, PRESETS["classic"])
        self._size = position.size
        self._position = position

    @property
    def position(self) -> Position:
        return self._position

    def face(self, x: int, y: int) -> Face:
        return Face(self._position.face((x, y)).replace("H", Face.HIDDEN))

    def _apply(self, move: Move) -> tuple[Revealed, ...]:
        raise IllegalMoveError("a position has no mines to find")
