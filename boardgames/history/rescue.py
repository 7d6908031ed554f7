"""Moves a damaged history aside, and puts in its place a new one with all that can be read."""

import io
import os
import shutil
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from boardgames.history import schema
from boardgames.history.errors import Rescue
from boardgames.history.pages import Pages
from boardgames.history.salvage import Kept, salvage

SIDE_FILES = ("-wal", "-shm")
NAMELESS = ""  # SQLite keeps such a database in a file that goes with the process.


def replace_damaged(path: Path) -> Rescue | None:
    """Put a new history in the place of a damaged one. `None` if another program was quicker.

    The old file is only read, so if this fails or is killed, the next start finds all as it was.
    """
    damaged = path.stat()
    log = Path(f"{path}-wal")
    draft = path.with_name(f"{path.name}-rescued-{os.getpid()}")
    with closing(schema.connect(NAMELESS)) as target:
        schema.migrate(target)
        with (
            path.open("rb") as file,
            log.open("rb") if log.exists() else io.BytesIO() as frames,
            target,
        ):
            target.execute("BEGIN")
            kept = salvage(Pages(file, frames).rows(), target)
        try:
            with closing(schema.connect(draft)) as copy:
                target.backup(copy)
            if not os.path.samestat(damaged, path.stat()):
                return None
            aside = _move_aside(path)
            draft.rename(path)
        finally:
            draft.unlink(missing_ok=True)
    for folder in path.parent.glob("rescue-*"):  # Release 0.1.0 left one when it was stopped.
        shutil.rmtree(folder, ignore_errors=True)
    return Rescue(aside, kept[Kept.WHOLE], kept[Kept.PART])


def _move_aside(path: Path) -> Path:
    stem = f"{path.stem}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(f"{stem}-{number}" if number else stem) for number in count())
    aside = next(name for name in names if not name.exists())
    for suffix in SIDE_FILES:
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return path.rename(aside)
