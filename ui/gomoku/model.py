"""Gomoku as a table model, with the turn limit."""

from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt, Signal

from boardgames.core.grid import Point
from boardgames.gomoku import Foul, Gomoku, LostTurn, Move, Place, Seat, Setup, Stage, Stone
from boardgames.gomoku.board import column_name, row_name
from boardgames.gomoku.game import SYMBOLS
from boardgames.gomoku.swap2 import CHOOSING
from boardgames.history.journal import Clocks
from ui.board.model import DISPLAY_ROLE, MARK_ROLE, USER_ROLE, GameModel, Hold, Index
from ui.gomoku.clock import TurnClock
from ui.gomoku.marks import Mark

if TYPE_CHECKING:
    from boardgames.gomoku.engine.position import Position

PIECE_ROLE = USER_ROLE  # A `Piece`, or the `Foul` of a forbidden point.
LOST_TURNS_BEFORE_PAUSE = 2  # For each person.


class Piece(NamedTuple):
    """A stone on the board, and all that sets it apart from the others."""

    stone: Stone
    number: int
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


class GomokuModel(GameModel[Gomoku]):
    """Makes the moves, and gives the turn away when its time runs out."""

    standing_changed = Signal(object)  # A `Standing`; so is the result that `finished` sends.
    rejected = Signal(int, int)  # The occupied or forbidden point that was played.
    turn_lost = Signal(object)  # The `Stone` of the player who lost it.
    threats_shown = Signal()
    undone = Signal(object)  # The move.

    def __init__(self) -> None:
        super().__init__(Gomoku(), ticking=False)
        self._pieces: dict[Point, Piece | Foul] = {}
        self._marks_threats = False
        self.chosen_colour: Stone | None = None  # In an analysis, whoever's turn it is.
        self.turn_clock = TurnClock(self)
        self.turn_clock.expired.connect(self._lose_turn)
        self.turn_clock.advanced.connect(self.clocks_changed)

    @property
    def turn(self) -> Stone:
        return self._game.turn

    @property
    def colour_to_place(self) -> Stone:
        return self.chosen_colour or self.turn

    @property
    def setup(self) -> Setup:
        return self._game.setup

    @property
    def winning_points(self) -> list[Point]:
        return [point for row in self._game.winning_rows for point in row]

    @property
    def stage(self) -> Stage | None:
        return self._game.stage

    @property
    def position(self) -> "Position":
        from boardgames.gomoku.engine.position import Position

        return Position.of(self._game)

    @property
    def awaits_computer(self) -> bool:
        return self._game.awaits_computer

    @property
    def choice(self) -> Stage | None:
        """The step of Swap2 at which a person has to choose now, if it is one."""
        due = self._game.stage in CHOOSING and self._is_running and not self.awaits_computer
        return self._game.stage if due else None

    @property
    def accepts_moves(self) -> bool:
        is_theirs = self.awaits_computer and not self.is_held(Hold.ATTEMPTING)
        return super().accepts_moves and not is_theirs and self.choice is None

    @property
    def in_progress(self) -> bool:
        return super().in_progress and self._game.person_has_moved

    @property
    def can_undo(self) -> bool:
        return super().can_undo and self._game.person_has_moved

    @property
    def clocks(self) -> Clocks:
        return Clocks(super().clocks.ms, self.turn_clock.ms, self.turn_clock.limit)

    @property
    def can_redo(self) -> bool:
        return self._game.can_redo and not self.is_held(Hold.PAUSED)

    def data(self, index: Index, role: int = DISPLAY_ROLE) -> Piece | Mark | str | None:
        if role == MARK_ROLE:
            return self._marks.get((index.column(), index.row()))
        piece = self._pieces.get((index.column(), index.row()))
        if role == DISPLAY_ROLE and index.isValid():
            return SYMBOLS[piece.stone if isinstance(piece, Piece) else None]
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

    def mark_threats(self, on: bool) -> None:
        self._marks_threats = on
        self._read_game()
        self._name_all_changed()

    def place(self, x: int, y: int) -> None:
        found = self._pieces.get((x, y))
        if found is None or (isinstance(found, Foul) and self.colour_to_place is Stone.WHITE):
            self._play_for_player(Place(x, y, self.clock.ms))
        elif self.accepts_moves:
            self.rejected.emit(x, y)

    def play_timed(self, move: Move) -> None:
        self.play(replace(move, ms=self.clock.ms))

    def play(self, move: Move) -> None:
        by_person = not self.awaits_computer
        self._game.play(move)
        self._follow_move(move, by_person=by_person)

    def undo(self) -> None:
        if self.can_undo:
            move = self._game.take_back()
            self._begin_turn(undone=True, by_person=True)
            self.undone.emit(move)

    def redo(self) -> None:
        if self.can_redo:
            move = self._game.redo()
            while self.awaits_computer and self.can_redo:
                move = self._game.redo()
            self._follow_move(move, by_person=True)

    def _lose_turn(self) -> None:
        if self.awaits_computer:  # Its time ran out only because its thought was interrupted.
            return
        self.play_timed(LostTurn())
        people = 1 if self.setup.computer else 2
        turns = self._game.moves[:: -2 // people]
        lost = takewhile(lambda move: isinstance(move, LostTurn), turns)
        if len(list(lost)) % (people * LOST_TURNS_BEFORE_PAUSE) == 0:
            self.hold(Hold.PAUSED, True)
        self.turn_lost.emit(self.turn.other)

    def _follow_move(self, move: Move, *, by_person: bool) -> None:
        self._begin_turn(undone=False, by_person=by_person)
        self.moved.emit(move)
        if self.is_over:
            self.finished.emit(self._standing())

    def _begin_turn(self, *, undone: bool, by_person: bool) -> None:
        self.turn_clock.reset()
        if undone or self._game.person_has_moved:  # The computer's first stone is not yet a game.
            self.recorded.emit(undone)
        before = self._pieces
        self._read_game()
        for point in {point for point, _ in before.items() ^ self._pieces.items()}:
            self._name_changed([point])
        if by_person:
            self.wake()
        self._settle()
        self._tell_position()

    def _read_game(self) -> None:
        game = self._game
        points = [(move.x, move.y) for move in game.moves if isinstance(move, Place)]
        winning = self.winning_points
        rows = self._threatening() if self._marks_threats and not game.is_over else {}
        self._pieces = {
            point: Piece(stone, number, number == len(points), point in winning, rows.get(point, 0))
            for number, point in enumerate(points, start=1)
            if (stone := game.stone(*point))
        }
        self._pieces |= game.forbidden_points()

    def _threatening(self) -> dict[Point, int]:
        from boardgames.gomoku.coach.rows import threats_in

        threats = sorted(threats_in(self.position), key=lambda it: it.is_four)
        if threats:
            self.threats_shown.emit()
        return {point: 4 if it.is_four else 3 for it in threats for point in it.stones}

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
        self.turn_clock.set_running(running and self._game.stage is None)
