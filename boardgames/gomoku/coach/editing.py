"""Records for analysis, in which stones come and go freely."""

from dataclasses import replace

from boardgames.core.game import Record, place_of
from boardgames.core.grid import Point
from boardgames.gomoku.board import Stone
from boardgames.gomoku.game import Gomoku
from boardgames.gomoku.moves import LostTurn, Move, Place
from boardgames.gomoku.setup import EMPTY_BOARD, Seat, Setup


def for_analysis(record: Record[Setup, Move]) -> Gomoku:
    """A game to analyse: the record's position, with nobody seated and no opening to settle."""
    turns = tuple(move for move in record.moves if isinstance(move, Place | LostTurn))
    return Gomoku.from_record(Record(replace(record.setup, swap2=False, computer=None), turns))


def for_play(record: Record[Setup, Move], original: Setup) -> Record[Setup, Move]:
    """A record to play on from an analysed position.

    The original game's computer, if it had one, takes the side that is not to move.
    """
    waiting = Seat.FIRST if Gomoku.from_record(record).turn is Stone.WHITE else Seat.SECOND
    computer = None if original.computer is None else replace(original.computer, seat=waiting)
    return Record(replace(record.setup, computer=computer), record.moves)


def cleared(setup: Setup) -> Gomoku:
    """A game on the same board and under the same rule, with no stone at all."""
    return Gomoku.from_record(Record(replace(setup, start=EMPTY_BOARD)))


def without(record: Record[Setup, Move], point: Point) -> Gomoku:
    """The game with the stone on a point taken off. A move that placed it becomes a lost turn.

    Raises `IllegalMoveError` if that would make a later stone a five too soon, or a foul.
    """
    start = record.setup.start
    black, white = (tuple(other for other in points if other != point) for points in start[:2])
    setup = replace(record.setup, start=start._replace(black=black, white=white))
    game = Gomoku.from_record(Record(setup))
    for move in record.moves:
        game.play(LostTurn(move.ms) if place_of(move) == point else move)
    return game
