"""Which games of Gomoku are possible: the board, the rule, and who plays."""

from dataclasses import dataclass
from enum import StrEnum

from boardgames.core.grid import Size
from boardgames.errors import SetupError
from boardgames.gomoku.board import Stone
from boardgames.support.language import tr

# Five is the least that holds a win; 26 is the most that letters can name.
SIDES = range(5, 27)


class Rule(StrEnum):
    """What wins, and what black may not do."""

    FREESTYLE = "freestyle"
    STANDARD = "standard"
    RENJU = "renju"

    def is_exact(self, player: Stone) -> bool:
        """Whether six or more in a row wins nothing for this player."""
        return self is Rule.STANDARD or (self is Rule.RENJU and player is Stone.BLACK)


class Level(StrEnum):
    """How well the computer plays, weakest first."""

    BEGINNER = "beginner"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


class Seat(StrEnum):
    """A player by who began. The first has black, unless Swap2 decides otherwise."""

    FIRST = "first"
    SECOND = "second"

    @property
    def other(self) -> "Seat":
        """The opponent's seat."""
        return Seat.SECOND if self is Seat.FIRST else Seat.FIRST


@dataclass(frozen=True)
class Computer:
    """The computer as one of the players: our engine, or another whose file is named `program`."""

    level: Level
    seat: Seat = Seat.SECOND
    program: str | None = None


@dataclass(frozen=True)
class Setup:
    """All that is settled about a game before its moves. An impossible one raises `SetupError`.

    The board is measured in intersections. Without a `computer`, two people play.
    """

    width: int = 20
    height: int = 20
    rule: Rule = Rule.FREESTYLE
    swap2: bool = False
    computer: Computer | None = None

    def __post_init__(self) -> None:
        self.size.require_sides(SIDES)
        if self.rule not in tuple(Rule):
            raise SetupError(
                tr("{0!r} is none of the rules {1}").format(self.rule, ", ".join(Rule))
            )
        object.__setattr__(self, "rule", Rule(self.rule))  # A caller may give just its name.

    @property
    def size(self) -> Size:
        """The board's width and height."""
        return Size(self.width, self.height)
