"""Gomoku as a table model, with the turn limit."""

from itertools import takewhile
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal

from boardgames import OccupiedError
from boardgames.gomoku import Gomoku, LostTurn, Move, Place, Stone
from boardgames.gomoku.board import column_name, row_name
from boardgames.gomoku.game import SYMBOLS
from boardgames.grid import Point
from boardgames.history.journal import Clocks
from ui.board.model import DISPLAY_ROLE, USER_ROLE, GameModel, Hold, Index
from ui.gomoku.clock import TurnClock

PIECE_ROLE = USER_ROLE
LOST_TURNS_BEFORE_PAUSE = 4


class Piece(NamedTuple):
    """A stone on the board, and all that sets it apart from the others."""

    stone: Stone
    number: int
    is_last: bool
    is_winning: bool


class Standing(NamedTuple):
    """How the game stands. `turn` is `None` once it is over."""

    turn: Stone | None
    winner: Stone | None
    moves: dict[Stone, int]
    longest: dict[Stone, int]


class GomokuModel(GameModel[Gomoku]):
    """Makes the moves, and gives the turn away when its time runs out."""

    standing_changed = Signal(object)  # A `Standing`; so is the result that `finished` sends.
    rejected = Signal(int, int)  # The occupied point that was played.
    turn_lost = Signal(object)  # The `Stone` of the player who lost it.
    undone = Signal(object)  # The move.

    def __init__(self) -> None:
        super().__init__(Gomoku(), ticking=False)
        self._pieces: dict[Point, Piece] = {}
        self.turn_clock = TurnClock(self)
        self.turn_clock.expired.connect(self._lose_turn)
        self.turn_clock.advanced.connect(self.clocks_changed)

    @property
    def turn(self) -> Stone:
        return self._game.turn

    @property
    def clocks(self) -> Clocks:
        return Clocks(super().clocks.ms, self.turn_clock.ms, self.turn_clock.limit)

    @property
    def can_redo(self) -> bool:
        return self._game.can_redo and not self.is_held(Hold.PAUSED)

    def data(self, index: Index, role: int = DISPLAY_ROLE) -> Piece | str | None:
        piece = self._pieces.get((index.column(), index.row()))
        if role == DISPLAY_ROLE and index.isValid():
            return SYMBOLS[piece.stone if piece else None]
        return piece if role == PIECE_ROLE else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DISPLAY_ROLE
    ) -> str | None:
        if role != DISPLAY_ROLE:
            return None
        across = orientation is Qt.Orientation.Horizontal
        return column_name(section) if across else row_name(section, self.size)

    def set_turn_limit(self, seconds: int) -> None:
        """Change the limit, and give the player to move the whole of it."""
        self.turn_clock.limit = seconds
        self.turn_clock.reset()
        self._settle()
        self.clocks_changed.emit()

    def place(self, x: int, y: int) -> None:
        self._play_for_player(Place(x, y, self.clock.ms))

    def play(self, move: Move) -> None:
        try:
            self._game.play(move)
        except OccupiedError:
            assert isinstance(move, Place)
            self.rejected.emit(move.x, move.y)
        else:
            self._follow_move(move)

    def undo(self) -> None:
        if self.can_undo:
            move = self._game.undo()
            self._begin_turn(undone=True)
            self.undone.emit(move)

    def redo(self) -> None:
        if self.can_redo:
            self._follow_move(self._game.redo())

    def _lose_turn(self) -> None:
        self.play(LostTurn(self.clock.ms))
        lost = takewhile(lambda move: isinstance(move, LostTurn), reversed(self._game.moves))
        if len(list(lost)) % LOST_TURNS_BEFORE_PAUSE == 0:
            self.hold(Hold.PAUSED, True)
        self.turn_lost.emit(self.turn.other)

    def _follow_move(self, move: Move) -> None:
        self._begin_turn(undone=False)
        self.moved.emit(move)
        if self.is_over:
            self.finished.emit(self._standing())

    def _begin_turn(self, *, undone: bool) -> None:
        self.turn_clock.reset()
        self.recorded.emit(undone)
        before = self._pieces
        self._read_game()
        for point in {point for point, _ in before.items() ^ self._pieces.items()}:
            self._name_changed([point])
        self.wake()
        self._settle()
        self._tell_position()

    def _read_game(self) -> None:
        game = self._game
        points = [(move.x, move.y) for move in game.moves if isinstance(move, Place)]
        winning = {point for row in game.winning_rows for point in row}
        self._pieces = {
            point: Piece(stone, number, number == len(points), point in winning)
            for number, point in enumerate(points, start=1)
            if (stone := game.stone(*point))
        }

    def _standing(self) -> Standing:
        game = self._game
        return Standing(
            turn=None if game.is_over else game.turn,
            winner=game.winner,
            moves={player: game.move_count(player) for player in Stone},
            longest={player: game.longest_row(player) for player in Stone},
        )

    def _tell_position(self) -> None:
        self.standing_changed.emit(self._standing())

    def _set_clocks(self, clocks: Clocks) -> None:
        super()._set_clocks(clocks)
        self.turn_clock.limit = clocks.turn_limit
        # A turn that ran out as the app closed is lost when the clock runs again, not before.
        self.turn_clock.reset(min(clocks.turn_ms, max(0, 1000 * clocks.turn_limit - 1)))

    def _run_clocks(self, running: bool) -> None:
        self.clock.set_running(running)
        self.turn_clock.set_running(running)
