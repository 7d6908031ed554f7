"""Reading and writing a game's file. Both raise `OSError` when the disk refuses."""

import os
from pathlib import Path

from boardgames.errors import FormatError
from boardgames.formats import native, psq
from boardgames.formats.saved import SavedGame

LARGEST_FILE = 32_000_000


def read_game(path: Path) -> SavedGame:
    """Raises `FormatError` for a file that is none of ours."""
    with path.open("rb") as file:
        content = file.read(LARGEST_FILE + 1)
    if len(content) > LARGEST_FILE:
        raise FormatError(f"it is larger than the limit of {LARGEST_FILE // 10**6} MB")
    return psq.read(content)[0] if path.suffix.lower() == ".psq" else native.read(content)


def write_game(path: Path, saved: SavedGame) -> None:
    """Replace the file whole or not at all."""
    path = Path(os.path.realpath(path))  # A link stays a link.
    draft = path.with_name(f".boardgames-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as file:
            file.write(native.write(saved))
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
