"""Reading and writing games in any format. Both raise `OSError` when the disk refuses."""

import os
import re
from pathlib import Path

from boardgames.errors import FormatError
from boardgames.formats.kinds import FORMATS
from boardgames.formats.saved import SavedGame, Written
from boardgames.minesweeper import Position
from boardgames.support.language import tr
from boardgames.support.text import decode

__all__ = ["SavedGame", "read_games", "write_game"]

Content = SavedGame | Position
LARGEST_FILE = max(kind.largest for kind in FORMATS.values())
BINARY = (".avf", ".evf", ".mbf", ".mvf", ".rmv")
TEXT_SIGNATURES = {
    r"\A\s*\{": ".json",
    r"^ *piskvorky +\d": ".psq",
    r"^ *\(\s*;": ".sgf",
    r"^ *rawvf_version:|^ *width: *\d": ".rawvf",
    r"^ *\d+ *x *\d+ *x *\d+\s*$": ".mine",
}


def read_games(path: str | os.PathLike[str]) -> list[Content]:
    """All that a file holds, which is never nothing. Raises `FormatError` with the cause."""
    with Path(path).open("rb") as file:
        return parse(file.read(LARGEST_FILE + 1), Path(path).suffix)


def parse(content: bytes, suffix: str = "") -> list[Content]:
    """A signature tells the format, else the suffix. Text without either is a move list."""
    if not content.strip():
        raise FormatError(tr("it is empty"))
    kind = FORMATS[_recognise(content, suffix.lower())]
    if len(content) > kind.largest:
        raise FormatError(tr("it is larger than the limit of {0} MB").format(kind.largest // 10**6))
    found: list[Content] = kind.module.read(content)
    return found


def _recognise(content: bytes, suffix: str) -> str:
    for known, kind in FORMATS.items():
        if kind.signature and content.startswith(kind.signature):
            return known
    if suffix in BINARY:
        return suffix
    start = decode(content[:2000]).replace("\r", "\n")
    signed = [it for key, it in TEXT_SIGNATURES.items() if re.search(key, start, re.I | re.M)]
    if signed and suffix not in signed:
        return signed[0]
    return suffix if suffix in FORMATS else ".txt"


def game_name(content: Content) -> str:
    return content.game if isinstance(content, SavedGame) else "minesweeper"


def written_suffixes(content: Content) -> list[str]:
    if isinstance(content, Position):
        return [".mine"]
    return [key for key, it in FORMATS.items() if it.is_written and it.game in (None, content.game)]


def serialise(content: Content, suffix: str) -> Written:
    suffix = suffix.lower()
    known = written_suffixes(content)
    if suffix not in known:
        what = (
            tr("a position")
            if isinstance(content, Position)
            else tr("a game of {0}").format(content.game)
        )
        raise FormatError(tr("{0} can be written as {1} or .png").format(what, ", ".join(known)))
    if isinstance(content, Position):
        return Written(str(content).encode(), [])
    written: Written = FORMATS[suffix].module.write(content)
    return written


def write_game(path: str | os.PathLike[str], content: Content) -> list[str]:
    """Write the format that the suffix names, and return what that format could not hold."""
    written = serialise(content, Path(path).suffix)
    replace_file(Path(path), written.content)
    return written.unheld


def replace_file(path: Path, content: bytes) -> None:
    """Whole or not at all."""
    path = Path(os.path.realpath(path))  # A link stays a link.
    draft = path.with_name(f".boardgames-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
