"""What can go wrong with the history."""

import errno
import sqlite3
from enum import Enum
from pathlib import Path
from typing import NamedTuple, Self


class Cause(Enum):
    """The kinds of trouble that a player can do something about."""

    FULL = "the disk is full"
    READ_ONLY = "it cannot be written"
    BUSY = "another program has locked it"
    NEWER = "it belongs to a newer version of boardgames"
    OTHER = "it cannot be used"


class HistoryError(Exception):
    """The history is out of reach for now. Nothing in it was lost."""

    def __init__(self, path: Path, cause: Cause, detail: str = "") -> None:
        super().__init__(f"{path}: {cause.value}" + (f" ({detail})" if detail else ""))
        self.path = path
        self.cause = cause

    @classmethod
    def from_error(cls, path: Path, error: Exception) -> Self:
        """The error to raise for one of SQLite's or of the system's."""
        if isinstance(error, OSError):
            full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            return cls(path, Cause.FULL if full else Cause.READ_ONLY, error.strerror or "")
        return cls(path, _CAUSES.get(primary_code(error), Cause.OTHER), str(error))


class DamageError(Exception):
    """The file opens, but holds something that we could not have written."""


class UnreadableGameError(Exception):
    """One game's set-up or moves are missing or impossible. The other games may be sound."""


class Rescue(NamedTuple):
    """Where a damaged file now is, and how many of its games the new one holds."""

    aside: Path
    whole: int
    in_part: int  # With their results, but not all their moves.


_CAUSES = {
    sqlite3.SQLITE_FULL: Cause.FULL,
    sqlite3.SQLITE_READONLY: Cause.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Cause.READ_ONLY,
    sqlite3.SQLITE_PERM: Cause.READ_ONLY,
    sqlite3.SQLITE_IOERR: Cause.READ_ONLY,
    sqlite3.SQLITE_BUSY: Cause.BUSY,
}


def primary_code(error: Exception) -> int:
    """SQLite's result code without its extended part, or 0 for another kind of error."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
