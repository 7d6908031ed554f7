"""Gomoku as a table model."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from boardgames.core.grid import Point
from boardgames.gomoku import Foul, Gomoku, Place, Seat, Setup, Stage, Stone
from boardgames.gomoku.board import column_name, row_name
from boardgames.gomoku.game import SYMBOLS
from boardgames.gomoku.swap2 import CHOOSING
from ui.board.changes import changed_keys
from ui.board.model import DISPLAY_ROLE, MARK_ROLE, USER_ROLE, GameModel, Index
from ui.widgets.overriding import override

PIECE_ROLE = USER_ROLE  # A `Piece`, or the `Foul` of a forbidden point.


class Piece(NamedTuple):
    """A stone on the board, and all that sets it apart from the others."""

    stone: Stone
    number: int  # Of its move among the stones played, or 0 if it was set up.
    is_last: bool
    is_winning: bool
    row: int = 0  # 3 in an open three and 4 in a four, where threats are marked.


class Standing(NamedTuple):
    """How the game stands. `turn` is `None` once it is over."""

    turn: Stone | None
    winner: Stone | None
    moves: dict[Stone, int]
    longest: dict[Stone, int]
    setup: Setup = Setup()
    stage: Stage | None = None
    seat: Seat = Seat.FIRST  # Who acts next.
    first_colour: Stone | None = Stone.BLACK
    is_full: bool = False


class GomokuModel(GameModel[Gomoku]):
    """Its roles give each point's stone or foul, and its signals how the game stands."""

    standing_changed = Signal(object)  # A `Standing`.
    rejected = Signal(int, int)  # The occupied or forbidden point that was played.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, Gomoku())
        self.chosen_colour: Stone | None = None  # In an analysis, whoever's turn it is.
        self.is_numbered = False  # Whether each stone shows its move's number.
        self._pieces: dict[Point, Piece | Foul] = {}
        self._marks_threats = False

    @property
    def turn(self) -> Stone:
        """The colour that is to move."""
        return self._game.turn

    @property
    def colour_to_place(self) -> Stone:
        """The colour of the stone that a click would place."""
        return self.chosen_colour or self.turn

    @property
    def setup(self) -> Setup:
        """The board, the rule, and who plays."""
        return self._game.setup

    @property
    def winning_points(self) -> list[Point]:
        """The points of the rows that won the game."""
        return [point for row in self._game.winning_rows for point in row]

    @property
    def stage(self) -> Stage | None:
        """Where a Swap2 opening stands. `None` once the colours are settled."""
        return self._game.stage

    @property
    def awaits_computer(self) -> bool:
        """Whether the computer acts next."""
        return self._game.awaits_computer

    @property
    def choice(self) -> Stage | None:
        """The step of Swap2 at which a person has to choose now, if it is one."""
        return self.stage if self.stage in CHOOSING and self.session.accepts_moves else None

    @property
    def accepts_moves(self) -> bool:
        """Whether the player may place a stone now. At a choice of Swap2 they may not."""
        return self.session.accepts_moves and self.stage not in CHOOSING

    @override
    def data(self, index: Index, role: int = DISPLAY_ROLE) -> object:
        if role == MARK_ROLE:
            return self._marks.get((index.column(), index.row()))
        piece = self._pieces.get((index.column(), index.row()))
        if role == DISPLAY_ROLE and index.isValid():
            return SYMBOLS[piece.stone if isinstance(piece, Piece) else None]
        return piece if role == PIECE_ROLE else None

    @override
    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DISPLAY_ROLE
    ) -> str | None:
        if role != DISPLAY_ROLE:
            return None
        across = orientation is Qt.Orientation.Horizontal
        return column_name(section) if across else row_name(section, self.size)

    def show_numbers(self, on: bool) -> None:
        """Have each stone show its move's number, or not."""
        self.is_numbered = on
        self._all_cells_changed()

    def mark_threats(self, on: bool) -> None:
        """Have the stones of open threes and fours marked, or not. Seeing one counts as help."""
        self._marks_threats = on
        self._read_game()
        self._all_cells_changed()

    def place(self, x: int, y: int) -> None:
        """Offer a stone for the player, or signal that the point is occupied or forbidden."""
        if not self.accepts_moves:
            return
        found = self._pieces.get((x, y))
        if found is None or (isinstance(found, Foul) and self.colour_to_place is Stone.WHITE):
            self.session.offer(Place(x, y))
        else:
            self.rejected.emit(x, y)

    def _show_position(self) -> None:
        before = self._pieces
        self._read_game()
        for point in changed_keys(before, self._pieces):
            self._cells_changed([point])
        self._tell_position()

    def _read_game(self) -> None:
        game = self._game
        points = [(move.x, move.y) for move in game.moves if isinstance(move, Place)]
        numbers = {point: number for number, point in enumerate(points, start=1)}
        last = points[-1:]
        winning = self.winning_points
        rows = self._threatening() if self._marks_threats and not game.is_over else {}
        self._pieces = {
            point: Piece(
                stone, numbers.get(point, 0), [point] == last, point in winning, rows.get(point, 0)
            )
            for point, stone in game.stones.items()
        }
        self._pieces |= game.forbidden_points()

    def _threatening(self) -> dict[Point, int]:
        from boardgames.gomoku.coach.rows import threatening_stones  # It loads the engine.

        rows = threatening_stones(self._game)
        if rows:
            self.session.note_help()
        return rows

    def _standing(self) -> Standing:
        game = self._game
        return Standing(
            turn=None if game.is_over else game.turn,
            winner=game.winner,
            moves={player: game.move_count(player) for player in Stone},
            longest={player: game.longest_row(player) for player in Stone},
            setup=game.setup,
            stage=game.stage,
            seat=game.seat,
            first_colour=game.colour_of(Seat.FIRST),
            is_full=len(game.stones) == game.size.area,
        )

    def _tell_position(self) -> None:
        self.standing_changed.emit(self._standing())
