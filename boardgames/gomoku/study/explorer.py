"""The opening explorer: what was played from a position in many games, in any symmetry."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from heapq import nlargest
from operator import attrgetter, itemgetter, xor
from typing import NamedTuple

from boardgames.core.grid import Point, Size
from boardgames.core.symmetry import Symmetry, symmetries
from boardgames.core.tree import Step
from boardgames.gomoku.game import Gomoku
from boardgames.gomoku.lines import STONES, sides_of
from boardgames.gomoku.study.keys import STEP_KEYS, key_of
from boardgames.support.progress import Progress

MOST_GAMES = 30  # That an answer names.
CROWD = 1000  # Games through one position.
END = "\0"


class PlayedGame(NamedTuple):
    """A game from the empty board, as a character for each stone. The colours alternate."""

    id: int
    outcome: str
    stones: str


class Continuation(NamedTuple):
    """A move, and how the games ended in which it was played."""

    point: Point
    outcomes: Counter[str]


class Source(NamedTuple):
    """A game that reached a position, and the symmetry under which it shows that."""

    id: int
    symmetry: Symmetry


class Answer(NamedTuple):
    """How all games through a position ended, their moves by popularity, and the latest of them."""

    outcomes: Counter[str]
    moves: list[Continuation]
    games: list[Source]


class _Reached(NamedTuple):
    """The games through one key: how many had each next move and outcome, and the latest."""

    counts: Counter[tuple[str, str]]
    latest_ids: list[int]


class Explorer:
    """Holds the key of every position of every game, in a column for each number of stones.

    The games are sorted by length, so each column covers the first so many. `point_of` tells what
    a character stands for.
    """

    def __init__(
        self,
        games: Sequence[PlayedGame],
        size: Size,
        point_of: Callable[[str], Point],
        progress: Progress,
    ) -> None:
        ordered = sorted(games, key=lambda game: -len(game.stones))
        self._size = size
        self._ids = array("q", (game.id for game in ordered))
        self._outcomes = [game.outcome for game in ordered]
        self._points: dict[str, Point] = {}
        self._keys = [array("Q", [0]) * len(ordered)]
        self._moves: list[str] = []
        lines = [game.stones for game in ordered]
        total, done = sum(map(len, lines)), 0
        while lines:
            ply, reached = len(self._moves), len(lines)
            while lines and len(lines[-1]) == ply:
                lines.pop()
            column = "".join(map(itemgetter(ply), lines))
            self._points |= {letter: point_of(letter) for letter in set(column)}
            self._moves.append(column.ljust(reached, END))
            self._keys.append(array("Q", map(xor, self._keys[ply], self._changes(column, ply))))
            progress((done := done + len(lines)) / max(total, 1))
        self._crowded = self._count_crowded(progress)

    def ask(self, game: Gomoku) -> Answer:
        """What was played from a game's position. Moves that are symmetrical in it count as one."""
        sides = sides_of(game)
        ply = len(sides)
        if ply >= len(self._moves) or STONES.index(game.turn) != ply % 2:
            return Answer(Counter(), [], [])
        views: dict[int, list[Symmetry]] = {}  # The ways back from each image to the position.
        for symmetry in symmetries(self._size):
            views.setdefault(key_of(sides, symmetry, self._size), []).append(symmetry.inverse)
        found = {key: self._crowded.get((ply, key)) or self._look_up(ply, key) for key in views}
        sources = (Source(id_, views[key][0]) for key in views for id_ in found[key].latest_ids)
        games = nlargest(MOST_GAMES, sources, key=attrgetter("id"))
        return Answer(*self._tally(found, views), games)

    def _look_up(self, ply: int, key: int) -> _Reached:
        rows = list(_rows_with(key, self._keys[ply]))
        moves = self._moves[ply]
        counts = Counter((moves[row], self._outcomes[row]) for row in rows)
        return _Reached(counts, sorted(map(self._ids.__getitem__, rows))[-MOST_GAMES:])

    def _count_crowded(self, progress: Progress) -> dict[tuple[int, int], _Reached]:
        """Count ahead for the openings that so many games share that it would stall a step."""
        crowded: dict[tuple[int, int], _Reached] = {}
        for ply in range(len(self._moves)):
            keys = [key for key, games in Counter(self._keys[ply]).items() if games >= CROWD]
            if not keys:
                break
            crowded |= {(ply, key): self._look_up(ply, key) for key in keys}
            progress(1)
        return crowded

    def _changes(self, column: str, ply: int) -> Iterator[int]:
        steps = {letter: Step(ply % 2, point) for letter, point in self._points.items()}
        keys = {letter: STEP_KEYS.get(step, 0) for letter, step in steps.items()}
        return map(keys.__getitem__, column)

    def _tally(
        self, found: Mapping[int, _Reached], views: Mapping[int, list[Symmetry]]
    ) -> tuple[Counter[str], list[Continuation]]:
        overall: Counter[str] = Counter()
        by_point: dict[Point, Counter[str]] = {}
        for key, reached in found.items():
            for (letter, outcome), count in reached.counts.items():
                overall[outcome] += count
                if letter != END:
                    point = self._points[letter]
                    usual = _usual({back.apply(point, self._size) for back in views[key]})
                    by_point.setdefault(usual, Counter())[outcome] += count
        moves = sorted(by_point.items(), key=lambda item: (-item[1].total(), item[0]))
        return overall, [Continuation(*move) for move in moves]


def _rows_with(key: int, keys: "array[int]") -> Iterator[int]:
    """As bytes, a column is searched ten times as fast."""
    column, wanted = keys.tobytes(), array(keys.typecode, [key]).tobytes()
    start = 0
    while (start := column.find(wanted, start)) >= 0:
        row, offset = divmod(start, keys.itemsize)
        if offset == 0:
            yield row
        start = (row + 1) * keys.itemsize


def _usual(equal_points: set[Point]) -> Point:
    """The one that Renju's diagrams show: to the top right, and of a pair the one to the right."""
    if len(equal_points) == 2:
        return max(equal_points, key=lambda point: (point[0], -point[1]))
    return max(equal_points, key=lambda point: (point[0] - point[1], -point[1]))
