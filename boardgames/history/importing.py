"""Adds the games of a folder's files to the history."""

import os
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boardgames.core.clocks import Clocks
from boardgames.core.codec import PlainMove
from boardgames.errors import FormatError, cause_of
from boardgames.formats.files import read_games
from boardgames.formats.saved import SavedGame
from boardgames.games import GAMES
from boardgames.history.errors import UnreadableGameError
from boardgames.history.journal import Journal
from boardgames.history.store import Store
from boardgames.history.summary import Summary
from boardgames.support.language import tr
from boardgames.support.progress import Progress


class Imported(NamedTuple):
    """What became of one file."""

    path: Path
    added: int = 0
    duplicates: int = 0
    error: str | None = None


def import_folder(store: Store, folder: Path, progress: Progress) -> Iterator[Imported]:
    """Add the games in a folder and in those inside it, and yield what became of each file.

    The games count as assisted, so they set no record.
    """
    with os.scandir(folder):  # It raises for what is no folder, where a walk would find nothing.
        paths = sorted(Path(top, name) for top, _, names in os.walk(folder) for name in names)
    collector = _Collector(store)
    for done, path in enumerate(paths):
        progress(done / len(paths))
        try:
            games = _played_games(path)
        except (FormatError, OSError) as error:
            yield Imported(path, error=cause_of(error))
            continue
        added = 0
        for saved in games:
            progress(done / len(paths))
            added += collector.add(saved)
        yield Imported(path, added, len(games) - added)


def _played_games(path: Path) -> list[SavedGame]:
    if not path.is_file():
        raise FormatError(tr("it is no ordinary file"))
    saved = [content for content in read_games(path) if isinstance(content, SavedGame)]
    games = [game for game in saved if game.record.moves]
    if not games:
        raise FormatError(tr("it holds a board, but no moves"))
    return games


class _Shape(NamedTuple):
    """What two games must share before their moves are worth comparing."""

    game: str
    width: int
    height: int
    move_count: int


class _Collector:
    """Adds games, but no duplicate: one of the same board and moves, whatever its times."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # For each shape that has come up, the stored games by the hash of their moves.
        self._known: dict[_Shape, dict[int, list[Summary]]] = {}

    def add(self, saved: SavedGame) -> bool:
        """Store a game unless the history has it, and say whether it was new."""
        kind = GAMES[saved.game]
        setup, moves = saved.record.setup, saved.record.moves
        alike = self._games_of(_Shape(saved.game, setup.size.width, setup.size.height, len(moves)))
        twins = alike.setdefault(_hash(map(kind.codec.write_move, moves)), [])
        if any(self._has_secret(twin, kind.codec.secret(setup)) for twin in twins):
            return False
        journal = Journal(kind, kind.replay(saved.record), assisted=True)
        journal.clocks = Clocks(max(saved.ms, moves[-1].ms))
        journal.left = True
        journal.note_moves()
        journal.write(self._store.database)
        assert journal.row is not None
        twins += self._store.select("WHERE id = ?", journal.row.id)
        return True

    def _games_of(self, shape: _Shape) -> dict[int, list[Summary]]:
        if shape not in self._known:
            clauses = "WHERE game = ? AND width = ? AND height = ? AND move_count = ?"
            alike = self._known[shape] = {}
            for stored in self._store.select(clauses, *shape):
                alike.setdefault(_hash(self._store.moves(stored)), []).append(stored)
        return self._known[shape]

    def _has_secret(self, stored: Summary, secret: Hashable) -> bool:
        if secret is None:
            return True
        with suppress(UnreadableGameError):
            return GAMES[stored.game].codec.secret(self._store.load(stored).setup) == secret
        return False


def _hash(moves: Iterable[PlainMove]) -> int:
    return hash(tuple(move.untimed for move in moves))
