"""What a game gives to the History page."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from boardgames.history.summary import Summary
from ui.board.parts import GameContext, RuleChoice
from ui.history.tab import HistoryTab
from ui.runtime.archive import Archive


def _size_of(game: Summary) -> str:
    return f"{game.width}×{game.height}"


class HistoryParts(NamedTuple):
    """How a game's stored games are worded, with its tab of statistics and its rules."""

    outcomes: Mapping[str, str]  # The name of each way in which the game can end.
    describe: Callable[[Summary], str] = _size_of  # A stored game's board, in a few words.
    statistics: Callable[[Archive], HistoryTab] | None = None
    rules: RuleChoice | None = None
    # Whether a game in progress is kept out of sight, as its clock does not run here.
    is_race: bool = False


class ListedGame(NamedTuple):
    """All that the History page knows of one kind of game."""

    context: GameContext
    parts: HistoryParts


ListedGames = Mapping[str, ListedGame]  # By name.
