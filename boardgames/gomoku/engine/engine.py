"""The engine, as a program that holds a game uses it."""

from random import Random
from threading import Lock

from boardgames.errors import GameOverError
from boardgames.gomoku.engine.levels import LevelledSearch
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.game import Gomoku
from boardgames.gomoku.moves import Move, Place, TakeColour
from boardgames.gomoku.setup import Level
from boardgames.gomoku.swap2 import CHOOSING
from boardgames.support.progress import Progress, unwatched

SECONDS = 2.0


class Engine:
    """A computer player for any size and rule. Without a `seed`, no two engines play alike."""

    def __init__(self, level: Level = Level.MASTER, *, seed: int | None = None) -> None:
        self._level = Level(level)
        self._chance = Random(seed)
        self._search: LevelledSearch | None = None
        self._lock = Lock()  # A cancelled search may not have ended when the next begins.

    def choose(
        self, game: Gomoku, seconds: float = SECONDS, progress: Progress = unwatched
    ) -> Move:
        """A move for the player who acts next, found within `seconds`. The game is not changed.

        `progress` is called about once a millisecond, and cancels the search by raising.
        """
        if game.is_over:
            raise GameOverError("the game is over")
        position = Position.of(game)
        with self._lock:
            if self._search is None or self._search.rule is not position.rule:
                self._search = LevelledSearch(self._level, position.rule, self._chance)
            if game.stage in CHOOSING:
                return TakeColour(self._search.better_colour(position, seconds, progress))
            if game.stage is not None:
                return Place(*self._search.opening_stone(position, seconds, progress))
            point = self._search.move(position, seconds, progress).point
        assert point is not None, "a game without a legal point is over"
        return Place(*point)
