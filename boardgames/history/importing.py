"""Adds the games of a folder's files to the history."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boardgames.core.codec import codec_for
from boardgames.errors import FormatError, cause_of
from boardgames.formats.files import read_games
from boardgames.formats.saved import SavedGame
from boardgames.history.errors import UnreadableGameError
from boardgames.history.journal import Clocks, Journal
from boardgames.history.store import Store
from boardgames.history.summary import Summary, select
from boardgames.support.language import tr
from boardgames.support.progress import Progress


class Imported(NamedTuple):
    """What became of one file."""

    path: Path
    added: int = 0
    duplicates: int = 0
    error: str | None = None


def import_folder(store: Store, folder: Path, progress: Progress) -> Iterator[Imported]:
    """The folder and those inside it. The games count as assisted, so they set no record."""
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
    games = [it for it in read_games(path) if isinstance(it, SavedGame) and it.record.moves]
    if not games:
        raise FormatError(tr("it holds a board, but no moves"))
    return games


class _Collector:
    """A duplicate has the same board and moves, whatever its times and its format."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[tuple[object, ...], dict[int, list[Summary]]] = {}

    def add(self, saved: SavedGame) -> bool:
        codec, (setup, moves) = codec_for(saved.game), (saved.record.setup, saved.record.moves)
        alike = self._alike(saved.game, setup.width, setup.height, len(moves))
        twins = alike.setdefault(hash(tuple(codec.write_move(it)[:3] for it in moves)), [])
        if any(self._has_layout(it, getattr(setup, "layout", None)) for it in twins):
            return False
        journal = Journal(codec, codec.replay(saved.record), assisted=True)
        journal.clocks, journal.left = Clocks(max(saved.ms, moves[-1].ms)), True
        journal.note_moves()
        journal.write(self._store.database)
        assert journal.row is not None
        number = journal.row.id
        twins += self._store.database.read(lambda it: select(it, "WHERE id = ?", number))
        return True

    def _alike(self, *traits: object) -> dict[int, list[Summary]]:
        if traits not in self._known:
            clauses = "WHERE game = ? AND width = ? AND height = ? AND move_count = ?"
            alike = self._known[traits] = {}
            for stored in self._store.database.read(lambda it: select(it, clauses, *traits)):
                key = hash(tuple(move[:3] for move in self._store.moves(stored)))
                alike.setdefault(key, []).append(stored)
        return self._known[traits]

    def _has_layout(self, stored: Summary, layout: object) -> bool:
        with suppress(UnreadableGameError):
            return layout is None or self._store.load(stored).setup.layout == layout
        return False
