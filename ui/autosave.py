"""Keeps the game on one board in the history, move by move."""

from typing import Any

from PySide6.QtCore import QObject

from boardgames.core.codec import codec_for
from boardgames.core.game import Game
from boardgames.history.errors import UnreadableGameError
from boardgames.history.journal import Clocks, Journal
from ui.archive import Archive
from ui.board.model import GameModel


class Autosave(QObject):
    """Puts games on a model, and stores each move before anything has shown it."""

    def __init__(self, name: str, model: GameModel[Any], archive: Archive) -> None:
        super().__init__(model)
        self.codec = codec_for(name)
        self.journal: Journal | None = None
        self._model = model
        self._archive = archive
        model.recorded.connect(self._store_moves)
        model.clocks_changed.connect(self.store_clocks)

    def resume(self) -> Journal | None:
        """The stored game that is still being played, if there is one and it can be read."""
        try:
            return self._archive.attempt(lambda: self._archive.store.resume(self.codec.name))
        except UnreadableGameError:
            self.leave_stored()
            self._archive.tell(
                self.tr("Your unfinished game is damaged, and could not be resumed.")
            )
            return None

    def leave_stored(self) -> None:
        self._archive.attempt(lambda: self._archive.store.leave(self.codec.name))

    def begin(
        self, game: Game[Any, Any, Any], clocks: Clocks, *, assisted: bool, wait: bool
    ) -> None:
        """Start a game that the history does not have yet. It may already have moves."""
        journal = Journal(self.codec, game, assisted=assisted)
        journal.clocks = clocks
        if game.moves:
            journal.note_moves()
        self.start(journal, wait=wait)

    def start(self, journal: Journal, *, wait: bool) -> None:
        """Put a game on the board. The one before it is left, and stays in the history."""
        if (old := self.journal) is not None and not old.game.is_over:
            old.left = True
            self.store_clocks()
        self.journal = None  # While the model changes games, its signals belong to neither.
        if journal.row is None:
            self._archive.save(journal, urgent=True)
        self._model.start(journal.game, journal.clocks, wait=wait)
        self.journal = journal

    def _store_moves(self, undone: bool) -> None:
        if self.journal is not None:
            self.journal.assisted |= undone
            self.journal.note_moves()
            self._store(self.journal, urgent=True)

    def note_help(self) -> None:
        """The game counts as assisted from now on."""
        if self.journal is not None and not self.journal.game.is_over:
            self.journal.note_help()
            self._store(self.journal, urgent=True)

    def store_clocks(self) -> None:
        if self.journal is not None:
            self._store(self.journal, urgent=False)

    def _store(self, journal: Journal, *, urgent: bool) -> None:
        journal.clocks = self._model.clocks
        self._archive.save(journal, urgent=urgent)
