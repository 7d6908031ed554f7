"""Helpers for tests that fill, read or starve a history."""

from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from boardgames.core.clocks import Clocks
from boardgames.games import GAMES
from boardgames.history.database import Database
from boardgames.history.importing import import_games
from boardgames.history.journal import Journal
from boardgames.history.store import Selection, Store
from boardgames.support.progress import unwatched
from ui.runtime import folders

VERSION_1 = Path(__file__).parent / "fixtures" / "history-v1.sqlite3"


def install(content):
    folders.data_folder().mkdir(parents=True, exist_ok=True)
    folders.history_file().write_bytes(content)


@contextmanager
def opened(rescues=None):
    """The test's history. Unless a list is given for them, a rescue fails the test."""

    def unexpected(rescue):
        raise AssertionError(rescue)

    on_rescue = unexpected if rescues is None else rescues.append
    with closing(Database(folders.history_file(), on_rescue, 0.05)) as database:
        yield Store(database)


def keep(store, game, *, assisted=False, left=True, ms=None):
    journal = Journal(GAMES[type(game).__name__.lower()], game, assisted=assisted)
    journal.clocks, journal.left = Clocks(game.moves[-1].ms if ms is None else ms), left
    journal.note_moves()
    journal.write(store.database)
    return journal


def add_file(store, path, content, *, own=False):
    """Write a file and import it."""
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    (result,) = import_games(store, path, unwatched, own=own)
    return result


def play(store, journal, move):
    journal.game.play(move)
    journal.note_moves()
    journal.write(store.database)


def stored_games():
    """Each game's summary and record, oldest first."""
    with opened() as store:
        return [(game, store.load(game).record) for game in store.listed(Selection())][::-1]


@contextmanager
def full_disk():
    """No file of this process can grow, or be written past its first bytes."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
