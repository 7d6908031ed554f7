"""The pages of the window, and the ways from one to another."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from boardgames import Record
from ui import paths
from ui.archive import Archive
from ui.entry import GameEntry
from ui.game_page import GamePage
from ui.games import GAMES
from ui.options import Launch
from ui.page import Page
from ui.settings import LAST_GAME, Settings
from ui.upkeep import free_leftovers


class Pages(QStackedWidget):
    """Makes each page when it is first shown. Those not shown stay as they are, clocks stopped."""

    switched = Signal()
    title_changed = Signal()
    exit_requested = Signal()
    settings_requested = Signal()

    def __init__(self, settings: Settings, launch: Launch) -> None:
        super().__init__()
        self._settings = settings
        self.archive = Archive(self, paths.history_file())
        self._games: dict[GameEntry, GamePage] = {}
        self._history: Page | None = None
        # The pages that are made anew each time. Each is shown over the one before it.
        self._visits: list[Page] = []
        self._away = False
        self.game = launch.game if launch.named else self._unfinished_game(launch.game)
        self._add_game(launch._replace(game=self.game))
        self.page: Page = self._games[self.game]

    def show_game(self, game: GameEntry) -> GamePage:
        if game not in self._games:
            self._add_game(Launch(game))
        self.game = game
        self._show(self._games[game])
        return self._games[game]

    def show_history(self) -> None:
        if self._history is None:
            from ui.history.page import HistoryPage

            self._history = HistoryPage(self.archive)
            self._history.replay_requested.connect(self.show_replay)
            self._add(self._history)
        self._history.hide()  # It reads the history whenever it comes into view.
        self._show(self._history)
        self._history.show()

    def show_practice(self) -> None:
        from ui.review.practice import PracticePage

        page = PracticePage(self.archive)
        self._add(page)
        self._show(page)
        self._visits.append(page)

    def new_game(self) -> None:
        """Start anew the game that was shown last."""
        self.show_game(self.game).new_game()

    def set_away(self, away: bool) -> None:
        """Whether even the page that is shown is out of the player's reach."""
        self._away = away
        for page in filter(None, (*self._games.values(), self._history, *self._visits)):
            page.set_away(away or page is not self.page)

    def close_down(self) -> None:
        """Stop the clocks, and store where they stand."""
        self.set_away(True)
        for page in self._games.values():
            page.autosave.store_clocks()
        self.archive.close()

    def _unfinished_game(self, last: GameEntry) -> GameEntry:
        games = (game for game in (last, *GAMES.values()) if self.archive.store.has_open(game.name))
        return self.archive.attempt(lambda: next(games, None)) or last

    def _remember_game(self) -> None:
        """Ahead of the exit, so that the start after a crash opens the same game too."""
        if self._settings[LAST_GAME] != self.game.name:
            self._settings.store({LAST_GAME: self.game.name}, quietly=True)

    def _add(self, page: Page) -> None:
        page.title_changed.connect(self.title_changed)
        page.actions_changed.connect(self.switched)
        page.review_requested.connect(self._show_review)
        page.visit_requested.connect(self.visit)
        page.play_on_requested.connect(self._play_on)
        self.addWidget(page)

    def _add_game(self, launch: Launch) -> None:
        page = launch.game.create_page(self._settings, self.archive)
        page.open(resume=launch.resume, seed=launch.seed)
        page.exit_requested.connect(self.exit_requested)
        page.settings_requested.connect(self.settings_requested)
        page.replay_requested.connect(self.show_replay)
        page.model.moved.connect(self._remember_game)
        self._games[launch.game] = page
        self._add(page)

    def _show(self, page: Page) -> None:
        self.page = page
        self.setCurrentWidget(page)
        self.set_away(self._away)
        self.switched.emit()
        page.setFocus()
        while self._visits and self._visits[-1] is not page:
            self._visits.pop().deleteLater()
            free_leftovers(self.window())

    def show_replay(
        self,
        game: GameEntry,
        record: Record[Any, Any],
        is_past: bool = True,
        players: Sequence[str] = (),
    ) -> None:
        from ui.history.replay import ReplayPage

        replay = ReplayPage(game, record, players, reviewable=is_past)
        replay.retry_requested.connect(self._retry)
        self.visit(replay)

    def _show_review(self, game: GameEntry, record: Record[Any, Any]) -> None:
        from ui.review.page import ReviewPage

        review = ReviewPage(game, record, self.archive)
        review.practice_requested.connect(self.show_practice)
        self.visit(review)

    def visit(self, page: Page) -> None:
        """Show a page over the current one, to which it can go back."""
        page.back_requested.connect(partial(self._show, self.page))
        self._visits.append(page)
        self._add(page)
        self._show(page)

    def _play_on(self, game: GameEntry, record: Record[Any, Any]) -> None:
        self.show_game(game).play_on(record)

    def _retry(self, game: GameEntry, record: Record[Any, Any]) -> None:
        self.show_game(game).retry(record)
