"""A game of Gomoku: whose turn it is, and when the game ends."""

from collections import Counter
from enum import StrEnum
from typing import Self

from boardgames.errors import IllegalMoveError
from boardgames.game import Game, Record
from boardgames.gomoku.board import Board, Row, Stone
from boardgames.gomoku.moves import LostTurn, Move, Place
from boardgames.gomoku.setup import Setup

WINNING_LENGTH = 5
SYMBOLS = {Stone.BLACK: "X", Stone.WHITE: "O", None: "."}


class Outcome(StrEnum):
    """How a game of Gomoku stands."""

    UNFINISHED = "unfinished"
    BLACK = "black"
    WHITE = "white"
    DRAW = "draw"


class Gomoku(Game[Setup, Move, None]):
    """A game of freestyle Gomoku: black starts, and five or more in a row wins.

    The board is square unless a `height` is given.
    """

    def __init__(self, width: int = 20, height: int | None = None) -> None:
        setup = Setup(width, width if height is None else height)
        super().__init__(setup, setup.size)

    @classmethod
    def from_record(cls, record: Record[Setup, Move]) -> Self:
        """The game that a record describes, with all its moves made."""
        game = cls(*record.setup.size)
        for move in record.moves:
            game.play(move)
        return game

    def __str__(self) -> str:
        width, height = self.size
        rows = ("".join(SYMBOLS[self.stone(x, y)] for x in range(width)) for y in range(height))
        return "\n".join(rows)

    @property
    def turn(self) -> Stone:
        """The player to move."""
        return self._turn

    @property
    def winner(self) -> Stone | None:
        return self._turn.other if self._winning_rows else None

    @property
    def winning_rows(self) -> tuple[Row, ...]:
        """Every row of five or more that the last stone completed, each from end to end."""
        return self._winning_rows

    @property
    def outcome(self) -> Outcome:
        if self.winner is not None:
            return Outcome(self.winner.value)
        return Outcome.DRAW if self._board.is_full else Outcome.UNFINISHED

    def stone(self, x: int, y: int) -> Stone | None:
        self._size.require_point(x, y)
        return self._board.stones.get((x, y))

    def move_count(self, player: Stone) -> int:
        """How many stones the player has placed. A lost turn does not count."""
        return self._placed[player]

    def longest_row(self, player: Stone) -> int:
        """The length of the player's longest unbroken row."""
        return self._longest[player]

    def _reset(self) -> None:
        self._board = Board(self._size)
        self._turn = Stone.BLACK
        self._placed: Counter[Stone] = Counter()
        self._longest: Counter[Stone] = Counter()
        self._winning_rows: tuple[Row, ...] = ()

    def _apply(self, move: Move) -> None:
        player = self._turn
        if isinstance(move, Place):
            self._board.place(move.x, move.y, player)
            rows = self._board.rows_through(move.x, move.y)
            self._placed[player] += 1
            self._longest[player] = max(self._longest[player], *map(len, rows))
            self._winning_rows = tuple(row for row in rows if len(row) >= WINNING_LENGTH)
        elif not isinstance(move, LostTurn):
            raise IllegalMoveError(f"{move!r} is not a Gomoku move")
        self._turn = player.other
