"""Reads and writes games in any format, by choosing the module that knows it."""

import os
import re
from pathlib import Path

from boardgames.errors import FormatError
from boardgames.formats.decoding import decode
from boardgames.formats.kinds import FORMATS, MEGABYTE
from boardgames.formats.saved import SavedGame, Written
from boardgames.minesweeper import Position
from boardgames.support.language import tr

__all__ = ["SavedGame", "read_games", "write_game"]

Content = SavedGame | Position
LARGEST_FILE = max(kind.largest for kind in FORMATS.values())
BINARY_SUFFIXES = (".avf", ".evf", ".mbf", ".mvf", ".rmv")
# Each is looked for in the first `SIGNATURE_REACH` characters, as a title may stand above it.
TEXT_SIGNATURES = {
    ".json": r"\A\s*\{",
    ".psq": r"^ *piskvorky +\d",
    ".sgf": r"^ *\(\s*;",
    ".rawvf": r"^ *rawvf_version:|^ *width: *\d",
    ".mine": r"^ *\d+ *x *\d+ *x *\d+\s*$",
}
SIGNATURE_REACH = 2000


def read_games(path: str | os.PathLike[str]) -> list[Content]:
    """Return the games or positions in a file of any format. There is at least one.

    Raises `FormatError` with the cause, or `OSError`.
    """
    with Path(path).open("rb") as file:
        return parse(file.read(LARGEST_FILE + 1), Path(path).suffix)


def parse(content: bytes, suffix: str = "") -> list[Content]:
    """Return the games or positions in a file's bytes, or raise `FormatError` with the cause.

    A signature tells the format, and else the suffix. Text with neither is read as a move list.
    """
    if not content.strip():
        raise FormatError(tr("it is empty"))
    kind = FORMATS[_recognise(content, suffix.lower())]
    if len(content) > kind.largest:
        raise FormatError(
            tr("it is larger than the limit of {0} MB").format(kind.largest // MEGABYTE)
        )
    return list(kind.reader.read(content))


def _recognise(content: bytes, suffix: str) -> str:
    """The key in `FORMATS` of the format that the content is in."""
    for known, kind in FORMATS.items():
        if kind.signature and content.startswith(kind.signature):
            return known
    if suffix in BINARY_SUFFIXES:
        return suffix
    start = decode(content)[:SIGNATURE_REACH].replace("\r", "\n")
    matching = [
        known
        for known, signature in TEXT_SIGNATURES.items()
        if re.search(signature, start, re.IGNORECASE | re.MULTILINE)
    ]
    if matching and suffix not in matching:
        return matching[0]
    return suffix if suffix in FORMATS else ".txt"


def game_name(content: Content) -> str:
    """Return the name of the game that a saved game or a position belongs to."""
    return content.game if isinstance(content, SavedGame) else "minesweeper"


def written_suffixes(content: Content) -> list[str]:
    """Return the suffixes of the formats in which a game or a position can be written."""
    if isinstance(content, Position):
        return [".mine"]
    return [
        suffix
        for suffix, kind in FORMATS.items()
        if kind.is_written and kind.game in (None, content.game)
    ]


def serialise(content: Content, suffix: str) -> Written:
    """Return a game or a position as a file of the suffix's format, or raise `FormatError`."""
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
    return FORMATS[suffix].writer.write(content)


def write_game(path: str | os.PathLike[str], content: Content) -> list[str]:
    """Write a file in the format that its suffix names, and return what that could not hold.

    Raises `FormatError` with the cause, or `OSError`.
    """
    written = serialise(content, Path(path).suffix)
    replace_file(Path(path), written.content)
    return written.unheld


def replace_file(path: Path, content: bytes) -> None:
    """Write a file atomically, so that a failure leaves the old one as it was."""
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
