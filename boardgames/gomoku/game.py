"""A game of Gomoku: whose turn it is, and when the game ends."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import Self

from boardgames.core.game import Game, Record
from boardgames.core.grid import Point
from boardgames.core.header import Ending
from boardgames.errors import ForbiddenError, IllegalMoveError
from boardgames.gomoku.board import WINNING_LENGTH, Board, Row, Stone
from boardgames.gomoku.moves import AddTwo, LostTurn, Move, Place, TakeColour
from boardgames.gomoku.renju import Foul, Referee
from boardgames.gomoku.setup import EMPTY_BOARD, Computer, Rule, Seat, Setup, Start
from boardgames.gomoku.swap2 import Opening, Stage
from boardgames.support.language import tr

SYMBOLS = {Stone.BLACK: "X", Stone.WHITE: "O", None: "."}


class Outcome(StrEnum):
    """How a game of Gomoku stands."""

    UNFINISHED = "unfinished"
    BLACK = "black"
    WHITE = "white"
    DRAW = "draw"


class Gomoku(Game[Setup, Move, None]):
    """A game of Gomoku: black starts, and five in a row wins.

    The board is square unless a `height` is given. `computer` says whose moves are an engine's.
    With a `start`, the game begins from that position.
    """

    def __init__(
        self,
        width: int = 20,
        height: int | None = None,
        *,
        rule: Rule = Rule.FREESTYLE,
        swap2: bool = False,
        computer: Computer | None = None,
        start: Start = EMPTY_BOARD,
    ) -> None:
        setup = Setup(width, width if height is None else height, rule, swap2, computer, start)
        super().__init__(setup)

    @classmethod
    def from_record(cls, record: Record[Setup, Move]) -> Self:
        """The game that a record describes, with all its moves made. The last may be a foul."""
        setup = record.setup
        game = cls(
            *setup.size,
            rule=setup.rule,
            swap2=setup.swap2,
            computer=setup.computer,
            start=setup.start,
        )
        for number, move in enumerate(record.moves, start=1):
            game.play(move, allow_foul=number == len(record.moves))
        return game

    def __str__(self) -> str:
        width, height = self.size
        rows = ("".join(SYMBOLS[self.stone(x, y)] for x in range(width)) for y in range(height))
        return "\n".join(rows)

    @property
    def turn(self) -> Stone:
        """The colour of the next stone."""
        return self._turn

    @property
    def stage(self) -> Stage | None:
        """Where a Swap2 opening stands. `None` once the colours are settled."""
        return self._opening.stage

    @property
    def seat(self) -> Seat:
        """The player who acts next."""
        return self._opening.seat_to_act(self._turn)

    @property
    def seat_number(self) -> int:
        """0 if the first player acts next, and 1 if the second does."""
        return 0 if self.seat is Seat.FIRST else 1

    @property
    def awaits_computer(self) -> bool:
        """Whether the player who acts next is the set-up's computer."""
        computer = self._setup.computer
        return computer is not None and computer.seat == self.seat and not self.is_over

    @property
    def persons_side(self) -> Stone | None:
        """The colour of the person who plays the computer, once the colours are settled."""
        computer = self._setup.computer
        return self.colour_of(computer.seat.other) if computer else None

    @property
    def move_on_timeout(self) -> LostTurn | None:
        """The move made when time runs out: a lost turn. A Swap2 opening has no limit."""
        return LostTurn() if self.stage is None else None

    def colour_of(self, seat: Seat) -> Stone | None:
        """The colour that a player has. `None` during a Swap2 opening."""
        return self._opening.colour_of(seat)

    def forbidden_points(self) -> dict[Point, Foul]:
        """Where the player to move may not play, and why. Only black in Renju has any."""
        if not self._is_restricted or self.is_over:
            return {}
        referee = Referee(self._board)
        fouls = {point: referee.foul(point) for point in self._board.empty_points()}
        return {point: foul for point, foul in fouls.items() if foul is not None}

    @property
    def winner(self) -> Stone | None:
        """The colour that has won. `None` in a draw, or while the game goes on."""
        if self._foul is not None:
            return Stone.WHITE
        return self._turn.other if self._winning_rows else None

    @property
    def foul(self) -> Foul | None:
        """The foul with which black lost the game, if it did."""
        return self._foul

    @property
    def ending(self) -> Ending | None:
        """Whether a five, a foul or a full board ended the game. `None` while it goes on."""
        return self._ending

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, so that no move can follow."""
        return self._ending is not None

    @property
    def has_start(self) -> bool:
        """Whether the game begins from anything but the empty board with black to move."""
        return self._setup.start != EMPTY_BOARD

    @property
    def stones(self) -> Mapping[Point, Stone]:
        """Every stone by its point, for reading: those set up, and then those played, in order."""
        return self._board.stones

    @property
    def winning_rows(self) -> tuple[Row, ...]:
        """Every winning row that the last stone completed, each from end to end."""
        return self._winning_rows

    @property
    def outcome(self) -> Outcome:
        """Whether the game is won by black or by white, drawn, or unfinished."""
        if self.winner is not None:
            return Outcome(self.winner.value)
        return Outcome.DRAW if self.is_over else Outcome.UNFINISHED

    def stone(self, x: int, y: int) -> Stone | None:
        """The stone on a point, or `None` if it is empty."""
        self._size.require_point(x, y)
        return self._board.stones.get((x, y))

    def move_count(self, player: Stone) -> int:
        """How many stones the player has placed. Lost turns and set-up stones do not count."""
        return self._placed[player]

    def longest_row(self, player: Stone) -> int:
        """The length of the player's longest unbroken row."""
        return self._longest[player]

    @property
    def _is_restricted(self) -> bool:
        """Whether Renju's forbidden points apply to the next stone."""
        return self._setup.rule is Rule.RENJU and self._turn is Stone.BLACK

    def _reset(self) -> None:
        self._opening = Opening(self._setup.swap2)
        self._board = Board(self._size)
        self._turn = self._setup.start.turn
        self._placed: Counter[Stone] = Counter()
        self._longest: Counter[Stone] = Counter()
        self._winning_rows: tuple[Row, ...] = ()
        self._foul: Foul | None = None
        for point, stone in self._setup.start.stones():
            self._put(point, stone)
        self._ending = None if self._has_legal_point() else Ending.FULL

    def _refuse_foul(self, move: Move) -> None:
        if isinstance(move, Place) and (foul := self._foul_at(move.x, move.y)):
            raise ForbiddenError(
                tr("{0},{1} would give black a forbidden {2}").format(move.x, move.y, foul)
            )

    def _apply(self, move: Move) -> None:
        if not isinstance(move, Move):
            raise IllegalMoveError(tr("{0!r} is not a Gomoku move").format(move))
        self._opening.require_in_order(move)
        if isinstance(move, Place):
            self._place(move.x, move.y)
        if self._opening.stage is not None:
            self._opening.follow(move, len(self._board.stones))
        if not isinstance(move, (TakeColour, AddTwo)):
            self._turn = self._turn.other
            if self._ending is None and not self._has_legal_point():
                self._ending = Ending.FULL

    def _foul_at(self, x: int, y: int) -> Foul | None:
        """What the next stone would commit on a point. It raises for one that is not free."""
        self._board.require_empty(x, y)
        return Referee(self._board).foul((x, y)) if self._is_restricted else None

    def _place(self, x: int, y: int) -> None:
        player = self._turn
        self._foul = self._foul_at(x, y)
        length = self._put((x, y), player)
        self._placed[player] += 1
        if self._foul is not None:
            self._ending = Ending.FOUL
        elif length >= WINNING_LENGTH:
            longest = WINNING_LENGTH if self._setup.rule.is_exact(player) else length
            rows = self._board.rows_through(x, y)
            self._winning_rows = tuple(row for row in rows if WINNING_LENGTH <= len(row) <= longest)
            self._ending = Ending.FIVE if self._winning_rows else None

    def _put(self, point: Point, stone: Stone) -> int:
        """Returns the length of the longest row that the stone is now in."""
        self._board.put(point, stone)
        length = self._board.longest_through(*point)
        if length > self._longest[stone]:
            self._longest[stone] = length
        return length

    def _has_legal_point(self) -> bool:
        if self._is_restricted:
            return Referee(self._board).allows_any()
        return len(self._board.stones) < self._size.area
