"""Follows a game, and keeps what its numbers prove, at a cost that does not grow with the board."""

from boardgames.core.game import Record
from boardgames.core.grid import Point
from boardgames.minesweeper.game import Minesweeper
from boardgames.minesweeper.moves import Move, Revealed
from boardgames.minesweeper.setup import Setup
from boardgames.minesweeper.solver.counting import LayoutCounter
from boardgames.minesweeper.solver.deduction import Deducer
from boardgames.minesweeper.solver.survey import FIRST_CAPACITY, Survey


class Knowledge:
    """A game that is played again, with a deducer that is told each number as it shows."""

    def __init__(self, setup: Setup) -> None:
        self.game = Minesweeper.from_record(Record(setup))
        self._deducer = Deducer(*setup.size)
        self._deducer.load(b"H" * setup.size.area)
        self._counter = LayoutCounter(self._deducer, FIRST_CAPACITY)

    def play(self, move: Move) -> tuple[Revealed, ...]:
        """Make the next move, and return the cells that it opened."""
        deducer = self._deducer
        opened = self.game.play(move)
        if not self.game.is_over:
            for x, y, _, number in opened:
                deducer.open(deducer.index(x, y), number)
            deducer.propagate()
        return opened

    def knows(self, cell: Point) -> bool:
        """Whether the two simple rules, or an earlier survey, have proven what a cell holds."""
        return not self._deducer.is_unknown(self._deducer.index(*cell))

    def knows_safe(self, cell: Point) -> bool:
        """Whether a cell is known, and is no mine."""
        return self.knows(cell) and not self.game.cell(*cell).is_bomb

    def survey(self) -> Survey:
        """The survey of the game as it stands, which is good until the next move."""
        return Survey(self.game.position, counter=self._counter)
