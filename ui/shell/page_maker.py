"""Puts together the pages that every game shares, other than its play page."""

from collections.abc import Callable, Mapping, Sequence

from boardgames.core.game import SomeRecord
from ui.board.parts import GameContext
from ui.entry import GameEntry, Review
from ui.history.page import HistoryPage
from ui.learn.practice import PracticePage
from ui.runtime.archive import Archive
from ui.study.replay import ReplayPage
from ui.study.review import ReviewPage


class PageMaker:
    """Hands each kind of page the parts that it needs of the games' entries."""

    def __init__(
        self,
        entries: Mapping[str, GameEntry],
        context: Callable[[GameEntry], GameContext],
        archive: Archive,
    ) -> None:
        self._entries = entries
        self._context = context
        self._archive = archive

    def history(self) -> HistoryPage:
        """The list and the statistics of every game."""
        games = [(self._context(entry), entry.history()) for entry in self._entries.values()]
        return HistoryPage(games, self._archive)

    def practice(self) -> PracticePage:
        """The exercises of every game that has a review."""
        entries = self._entries.items()
        contexts = {name: self._context(entry) for name, entry in entries}
        reviews = {name: entry.review.parts() for name, entry in entries if entry.review}
        return PracticePage(contexts, reviews, self._archive)

    def replay(
        self, entry: GameEntry, record: SomeRecord, players: Sequence[str], *, in_progress: bool
    ) -> ReplayPage:
        """The replay of a record. That of a game in progress leads to no review or analysis."""
        context = self._context(entry)
        if in_progress:  # Either would be a hint that does not count as one.
            context = context._replace(review=None, analyse=None)
        return ReplayPage(context, record, players)

    def review(self, entry: GameEntry, review: Review, record: SomeRecord) -> ReviewPage:
        """The review of a record."""
        return ReviewPage(self._context(entry), review.parts(), record, self._archive)
