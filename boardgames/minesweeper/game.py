"""A game of Minesweeper: what each move does, and when the game ends."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from typing import Self

from boardgames.core.game import Game, Record
from boardgames.core.grid import Point, Size
from boardgames.errors import IllegalMoveError
from boardgames.minesweeper.board import Board
from boardgames.minesweeper.cell import NUMBERS, Cell, Face
from boardgames.minesweeper.layouts import make_layout
from boardgames.minesweeper.moves import Chord, Flag, Move, Question, Reveal, Revealed
from boardgames.minesweeper.position import Position
from boardgames.minesweeper.setup import SIDES, Reasoning, Setup, mines_for

NO_FLAGS = "no flags"


class Outcome(StrEnum):
    """How a game of Minesweeper stands."""

    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"


class Minesweeper(Game[Setup, Move, tuple[Revealed, ...]]):
    """A game of Minesweeper. `play` returns the cells that the move opened.

    `mines` gives the count directly, in place of `difficulty`. The mines fall when the first
    cell is opened, never on that cell, and with `opening` not beside it either. With `no_guess`
    they fall so that reasoning clears the board, or that click raises `NoBoardError`. A move that
    changes nothing is legal and is recorded, as a wasted click is part of how a game was played.
    """

    def __init__(
        self,
        width: int = 10,
        height: int = 10,
        difficulty: float = 0.2,
        *,
        mines: int | None = None,
        opening: bool = False,
        seed: int | None = None,
        no_guess: Reasoning | None = None,
    ) -> None:
        size = Size(width, height)
        size.require_sides(SIDES)
        count = mines_for(size, difficulty) if mines is None else mines
        setup = Setup(width, height, count, opening=opening, seed=seed, no_guess=no_guess)
        super().__init__(setup)

    @classmethod
    def from_record(cls, record: Record[Setup, Move]) -> Self:
        """The game that a record describes, with all its moves made."""
        game = cls.__new__(cls)
        Game.__init__(game, record.setup)
        for move in record.moves:
            game.play(move)
        return game

    def __str__(self) -> str:
        width, height = self.size
        return "\n".join("".join(self.face(x, y) for x in range(width)) for y in range(height))

    @property
    def outcome(self) -> Outcome:
        """Whether the game is won, lost or unfinished."""
        return self._outcome

    @property
    def hidden(self) -> int:
        """How many cells have not been revealed."""
        return self._board.hidden

    @property
    def is_timed(self) -> bool:
        """Whether the clock runs: it starts with the first cell that opens."""
        return self.hidden < self._size.area

    @property
    def may_take_back(self) -> bool:
        """Whether the player may take a move back, which only a fatal click allows."""
        return self._outcome is Outcome.LOST

    @property
    def mines_left(self) -> int:
        """The mine counter: mines minus flags, which can be negative. A win flags every mine."""
        return 0 if self._outcome is Outcome.WON else self._setup.mines - self._flags

    @property
    def awaits_layout(self) -> bool:
        """Whether the first click will need a search for a board, which may be slow or fail."""
        return self._setup.no_guess is not None and self._setup.layout is None

    @property
    def has_flagged_a_mine(self) -> bool:
        """Whether any flag was ever right. A slip of the finger on a safe cell is no flagging."""
        return not self._ever_flagged.isdisjoint(self._setup.layout or ())

    @property
    def style(self) -> str | None:
        """`NO_FLAGS` for a win without them."""
        return NO_FLAGS if self._outcome is Outcome.WON and not self.has_flagged_a_mine else None

    @property
    def position(self) -> Position:
        """What the player sees, for the solver. It shows no mine, even after the end."""
        return Position(self._setup.mines, self._board.rows())

    def has_shown(self, position: Position) -> bool:
        """Whether a position has numbers, and they are all open in this game."""
        if position.size != self._size:
            return False
        pairs = zip("".join(position.rows), "".join(self._board.rows()), strict=True)
        matches = [theirs == ours for theirs, ours in pairs if theirs.isdigit()]
        return bool(matches) and all(matches)

    def lay_mines(self, layout: frozenset[Point]) -> None:
        """Put the mines on these cells, in a game whose mines have not fallen yet."""
        if self._setup.layout is not None:
            raise IllegalMoveError("the mines are already laid")
        self._setup = replace(self._setup, layout=layout)
        self._board.lay(layout)

    def cell(self, x: int, y: int) -> Cell:
        """The cell itself, secrets included, for reading. Only `play` may change it."""
        return self._board.cell(x, y)

    def can_chord(self, x: int, y: int) -> bool:
        """Whether this is an open number that touches as many flags as it counts."""
        return self._board.is_satisfied(x, y)

    def face(self, x: int, y: int) -> Face:
        """What the player sees of a cell. It gives no mine away before the game is over."""
        cell = self._board.cell(x, y)
        if cell.is_revealed:
            return Face.EXPLODED if cell.is_bomb else NUMBERS[cell.adjacent]
        lost = self._outcome is Outcome.LOST
        if cell.is_flagged:
            return Face.WRONG_FLAG if lost and not cell.is_bomb else Face.FLAG
        if cell.is_bomb and self._outcome is not Outcome.UNFINISHED:
            return Face.MINE if lost else Face.FLAG
        return Face.QUESTION if cell.is_questioned else Face.HIDDEN

    def _reset(self) -> None:
        self._board = Board(self._size)
        self._board.lay(self._setup.layout or ())
        self._outcome = Outcome.UNFINISHED
        self._flags = 0
        self._ever_flagged: set[Point] = set()

    def _apply(self, move: Move) -> tuple[Revealed, ...]:
        x, y = move.x, move.y
        cell = self.cell(x, y)
        was_flagged = cell.is_flagged
        match move:
            case Reveal():
                if self._setup.layout is None and not was_flagged:
                    self.lay_mines(make_layout(self._setup, (x, y)))
                return self._open([(x, y)])
            case Chord():
                return self._open(self._size.neighbours(x, y) if self.can_chord(x, y) else ())
            case Flag() | Question():
                self._board.toggle_mark(x, y, question=isinstance(move, Question))
            case _:
                raise IllegalMoveError(f"{move!r} is not a Minesweeper move")
        if cell.is_flagged != was_flagged:
            self._flags += 1 if cell.is_flagged else -1
            self._ever_flagged.add((x, y))
        return ()

    def _open(self, points: Iterable[Point]) -> tuple[Revealed, ...]:
        opened = self._board.open(points)
        if any(cell.is_bomb for cell in opened):
            self._outcome = Outcome.LOST
        elif self._board.hidden == self._setup.mines:
            self._outcome = Outcome.WON
        return opened
