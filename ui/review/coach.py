"""What a game must supply to be reviewed and practised."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject

from boardgames import Record
from boardgames.core.grid import Point
from boardgames.support.progress import Progress

FindingT = TypeVar("FindingT")


class Tone(Enum):
    """How good a move was. Each has a shape as well as a colour."""

    GOOD = auto()
    DOUBTFUL = auto()
    BAD = auto()
    TERRIBLE = auto()


class Explanation(NamedTuple):
    """Words, the marks on the board that they refer to, and the cell to bring into view."""

    title: str
    text: str
    marks: Mapping[Point, Any]
    focus: Point | None = None
    tone: Tone | None = None


class Moment(NamedTuple):
    """A move worth looking at. `level` is the timeline's height after it, from 0 to 1."""

    number: int
    level: float
    caption: str
    explanation: Explanation


class Report(NamedTuple):
    """A whole review: its moments, the one to open at, and what they add up to.

    With `sides`, the timeline swings between two players, top and bottom. Without, it is one
    player's chance, which starts whole.
    """

    moments: Sequence[Moment]
    opening: int
    summary: str
    sides: tuple[str, str] | None = None


class Storage(NamedTuple):
    """How a game's findings turn into text and back. Garbled text reads as `None`."""

    game: str
    write: Callable[[Sequence[Any]], str]
    read: Callable[[str], list[Any] | None]


class Coach(QObject, Generic[FindingT]):
    """Its first four methods make findings, and run on a worker. The others word them."""

    storage: Storage | None = None  # For a game whose study is slow.

    @abstractmethod
    def study(self, record: Record[Any, Any], progress: Progress) -> Iterator[FindingT]:
        """The moves of a game that are worth a look."""

    @abstractmethod
    def mistakes(self, record: Record[Any, Any], findings: Sequence[FindingT]) -> dict[int, str]:
        """The moves to practise by number, each with a text that only its position has."""

    @abstractmethod
    def judge(self, record: Record[Any, Any], move: Any, progress: Progress) -> FindingT | None:
        """How good a next move would be. `None` if it would do nothing."""

    @abstractmethod
    def solve(self, record: Record[Any, Any], progress: Progress) -> FindingT | None:
        """A right next move."""

    @abstractmethod
    def report(self, record: Record[Any, Any], findings: Sequence[FindingT]) -> Report:
        """A game's findings in words."""

    @abstractmethod
    def explain(self, record: Record[Any, Any], finding: FindingT) -> Explanation:
        """A finding of `judge` or `solve` in words. The move was right if its tone is good."""

    @abstractmethod
    def is_answer(self, move: Any) -> bool:
        """Whether a move is to be judged. One that is only a note, as a flag is, is just made."""

    @abstractmethod
    def task(self) -> str:
        """What an exercise asks of the player."""
