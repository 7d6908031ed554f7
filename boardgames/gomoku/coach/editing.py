"""Records for analysis, in which stones come and go freely."""

from dataclasses import replace

from boardgames.core.game import Record
from boardgames.core.grid import Point
from boardgames.gomoku.game import Gomoku
from boardgames.gomoku.moves import LostTurn, Move, Place
from boardgames.gomoku.setup import Seat, Setup


def for_analysis(record: Record[Setup, Move]) -> Gomoku:
    """A game to analyse: the record's position, with nobody seated and no opening to settle."""
    turns = tuple(move for move in record.moves if isinstance(move, Place | LostTurn))
    return Gomoku.from_record(Record(replace(record.setup, swap2=False, computer=None), turns))


def for_play(record: Record[Setup, Move], original: Setup) -> Record[Setup, Move]:
    """A record to play on from an analysed position.

    The original game's computer, if it had one, takes the side that is not to move.
    """
    waiting = Seat.FIRST if len(record.moves) % 2 else Seat.SECOND
    computer = None if original.computer is None else replace(original.computer, seat=waiting)
    return Record(replace(record.setup, computer=computer), record.moves)


def without(record: Record[Setup, Move], point: Point) -> Gomoku:
    """The game with the stone on a point taken off, and its move turned into a lost turn.

    Raises `IllegalMoveError` if that would make a later stone a five too soon, or a foul.
    """
    moves = tuple(
        LostTurn(move.ms) if isinstance(move, Place) and (move.x, move.y) == point else move
        for move in record.moves
    )
    return Gomoku.from_record(Record(record.setup, moves))
