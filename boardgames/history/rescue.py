"""Moves a damaged history aside, and puts in its place a new one with all that can be read."""

import shutil
import sqlite3
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from enum import Enum, auto
from itertools import count
from pathlib import Path

from boardgames.history import schema
from boardgames.history.errors import DamageError, Rescue
from boardgames.history.summary import COLUMNS, INSERT, RawRow, Summary

UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError)
SIDE_FILES = ("-wal", "-shm")
HIGHEST_ID = 2**40
# Where SQLite's file header has these numbers.
PAGE_SIZE_FIELD = slice(16, 18)
PAGE_COUNT_FIELD = slice(28, 32)


class Kept(Enum):
    """How much of a game could be recovered."""

    NOTHING = auto()
    PART = auto()
    WHOLE = auto()


def replace_damaged(path: Path) -> Rescue:
    """Put a new history in the place of a damaged one.

    The work is done on copies, so if it fails or is killed, the next start finds all as it was.
    """
    with tempfile.TemporaryDirectory(dir=path.parent, prefix="rescue-") as scratch:
        copy, fresh = Path(scratch, "copy"), Path(scratch, "fresh")
        for suffix in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
        with closing(schema.connect(fresh)) as target:
            schema.migrate(target)
            with closing(_open_damaged(copy, fresh)) as source, target:
                target.execute("BEGIN")
                kept = Counter(_copy_game(row, source, target) for row in _readable_games(source))

        aside = _free_name(path)
        for suffix in SIDE_FILES:
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
        path.rename(aside)
        fresh.rename(path)
    return Rescue(aside, kept[Kept.WHOLE], kept[Kept.PART])


def _free_name(path: Path) -> Path:
    stem = f"{path.stem}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(f"{stem}-{number}" if number else stem) for number in count())
    return next(name for name in names if not name.exists())


def _open_damaged(copy: Path, empty: Path) -> sqlite3.Connection:
    """Open the copy. If its first page, the schema, is lost, an empty history's stands in."""
    source = _connect_leniently(copy)
    try:
        if 0 < schema.version_of(source) < len(schema.MIGRATIONS):
            schema.migrate(source)
        schema.require_tables(source)
    except UNREADABLE:
        source.close()
        Path(f"{copy}-wal").unlink(missing_ok=True)
        header = empty.read_bytes()
        page = bytearray(header[: int.from_bytes(header[PAGE_SIZE_FIELD])])
        page[PAGE_COUNT_FIELD] = bytes(4)  # Zero has SQLite go by the file's size.
        with copy.open("r+b") as file:
            file.write(page)
        source = _connect_leniently(copy)
    return source


def _connect_leniently(path: Path) -> sqlite3.Connection:
    connection = schema.connect(path)
    with suppress(*UNREADABLE):
        # With this, SQLite reads a file that is shorter than its header says.
        connection.execute("PRAGMA writable_schema = ON")
    return connection


def _readable_games(source: sqlite3.Connection) -> Iterator[RawRow]:
    """Walk up the ids. At a damaged page leap ever further, then walk back from where it ends."""
    last, leap = 0, 0
    while last + leap < HIGHEST_ID:
        try:
            row = _nearest_game(source, ">", last + leap)
        except UNREADABLE:
            leap = leap + 1 + leap // 8
            continue
        skipped_to = row[0] if row else last + leap + 1
        with suppress(*UNREADABLE):
            while leap and (earlier := _nearest_game(source, "<", skipped_to)):
                if not last < earlier[0] < skipped_to:
                    break
                yield earlier
                skipped_to = earlier[0]
        if row is None:
            return
        yield row
        last, leap = max(row[0], last + leap + 1), 0


def _nearest_game(source: sqlite3.Connection, side: str, to: int) -> RawRow | None:
    order = "ASC" if side == ">" else "DESC"
    query = f"SELECT {COLUMNS} FROM games NOT INDEXED WHERE id {side} ? ORDER BY id {order} LIMIT 1"
    row: RawRow | None = source.execute(query, (to,)).fetchone()
    return row


def _copy_game(row: RawRow, source: sqlite3.Connection, target: sqlite3.Connection) -> Kept:
    """Copy a game with as many of its first moves as are left. Its result counts even so."""
    try:
        game = Summary.checked(row)
    except DamageError:
        return Kept.NOTHING
    setup = _readable_setup(game.id, source)
    moves = _readable_moves(game.id, source)
    whole = bool(setup) and len(moves) == game.move_count
    if game.open and not whole:  # Playing on from an earlier move is as good as an undo.
        game = game._replace(open=bool(setup and moves), assisted=True)
    try:
        # With no revision, a window that still has the game may write it whole again.
        target.execute(INSERT, game._replace(revision=None))
    except sqlite3.IntegrityError:  # A garbled tree can lead to one row twice.
        return Kept.NOTHING
    if setup:
        target.execute("INSERT INTO setups VALUES (?, ?)", (game.id, setup))
    target.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", moves)
    if whole:
        _copy_practice(game.id, source, target)
    return Kept.WHOLE if whole else Kept.PART


def _readable_setup(game_id: int, source: sqlite3.Connection) -> object:
    with suppress(*UNREADABLE):
        for (setup,) in source.execute("SELECT setup FROM setups WHERE game_id = ?", (game_id,)):
            return setup
    return None


def _readable_moves(game_id: int, source: sqlite3.Connection) -> list[RawRow]:
    """The rows of a game's moves, up to the first that is missing or garbled."""
    moves: list[RawRow] = []
    with suppress(*UNREADABLE):
        query = "SELECT number, kind, x, y, ms FROM moves WHERE game_id = ? ORDER BY number"
        for number, kind, x, y, ms in source.execute(query, (game_id,)):
            if number != len(moves) + 1 or kind is None or ms is None:
                break
            moves.append((game_id, number, kind, x, y, ms))
    return moves


def _copy_practice(game_id: int, source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Only which mistakes were solved. The others are found again, from moves that are sound."""
    with suppress(*UNREADABLE):
        query = "SELECT number, digest FROM practice WHERE game_id = ? AND solved = 1"
        solved = [(game_id, *row) for row in source.execute(query, (game_id,))]
        target.executemany("INSERT OR IGNORE INTO practice VALUES (?, ?, ?, 0, 1)", solved)
