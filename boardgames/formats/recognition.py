"""Tells which format a file is in, or why it is in none of ours, and has it read."""

import re
from collections.abc import Iterator

from boardgames.errors import FormatError
from boardgames.formats.decoding import decode
from boardgames.formats.kinds import FORMATS, MEGABYTE, Format
from boardgames.formats.saved import LeftOut, SavedGame
from boardgames.formats.source import Source
from boardgames.minesweeper import Position
from boardgames.support.language import tr

Content = SavedGame | Position
HEAD_BYTES = 65_536
PATTERN_REACH = 4000  # In characters.
MOVE_LIST = ".txt"  # What text is taken for when nothing tells its format.
CONTROL_CHARACTER = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
MOST_CONTROL_SHARE = 0.02  # With more, it is no text.
MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html)", re.IGNORECASE)


def read_source(source: Source, suffix: str) -> Iterator[Content | LeftOut]:
    """Yield what a file holds as it is read, with at least one game or position among it.

    Raises `FormatError` with the cause if there is none.
    """
    kind = format_of(source, suffix)
    before_first: list[LeftOut] = []
    found = iter(kind.reader.read(source))
    for item in found:
        if not isinstance(item, LeftOut):
            yield from (*before_first, item)
            yield from found
            return
        before_first.append(item)
    if not before_first:
        raise FormatError(tr("it holds no game"))
    raise FormatError(tr("no game in it can be read ({0}: {1})").format(*before_first[0]))


def format_of(source: Source, suffix: str) -> Format:
    """A file's format. Raises `FormatError` if it is none of ours, or the file is too large."""
    kind = FORMATS[_recognise(source, suffix.lower())]
    if source.size > kind.largest:
        cause = tr("it is larger than the limit of {0} MB")
        raise FormatError(cause.format(kind.largest // MEGABYTE))
    return kind


def _recognise(source: Source, suffix: str) -> str:
    """The key in `FORMATS` of a file's format. A signature tells it, and else the suffix."""
    head = source.head(HEAD_BYTES)
    if not head.strip() and source.size <= HEAD_BYTES:
        raise FormatError(tr("it is empty"))
    for known, kind in FORMATS.items():
        if kind.signature and head.startswith(kind.signature):
            return known
    _refuse_foreign(head, suffix)
    if suffix in FORMATS and suffix != MOVE_LIST and not FORMATS[suffix].pattern:
        return suffix  # It is binary.
    start = decode(head)[:PATTERN_REACH].replace("\r", "\n")
    matching = [
        known
        for known, kind in FORMATS.items()
        if kind.pattern and re.search(kind.pattern, start, re.IGNORECASE | re.MULTILINE)
    ]
    if matching:
        return suffix if suffix in matching else matching[0]
    if not start.strip() and any(head):
        raise FormatError(tr("it is empty"))
    if not start or len(CONTROL_CHARACTER.findall(start)) > MOST_CONTROL_SHARE * len(start):
        raise FormatError(tr("it is binary, and in no format that boardgames reads"))
    if MARKUP.match(start) and suffix != ".rif":
        raise FormatError(tr("it is a web page or XML, and no RenjuNet database"))
    return suffix if suffix in FORMATS else MOVE_LIST


def _refuse_foreign(head: bytes, suffix: str) -> None:
    """Name the files that a player is likely to try, but that we do not read."""
    picture = tr("it is a picture, and holds no moves")
    archive = tr("it is an archive of another kind than .zip, so unpack it first")
    causes = {
        b"\x89PNG": picture,
        b"\xff\xd8\xff": picture,
        b"GIF8": picture,
        b"%PDF-": tr("it is a PDF document; copy the moves out of it, and paste them"),
        b"Rar!\x1a": archive,
        b"7z\xbc\xaf": archive,
        b"\x1f\x8b\x08": archive,
        b"\xfd7zXZ": archive,
        b"SQLite format 3": tr("it is an SQLite database, and no game file"),
        b"!<arch>\n": tr("it is a library of program code, and not one of RenLib"),
        b"version https://git-lfs": tr("it is only a Git LFS pointer to the real file"),
    }
    for signature, cause in causes.items():
        if head.startswith(signature):
            raise FormatError(cause)
    programs = {".pos": "Renju Solver", ".db": "Yixin", ".rec": "Gomotur", ".bdt": "RenjuBase"}
    if suffix in programs:
        cause = tr("boardgames does not read {0} files, such as those of {1}")
        raise FormatError(cause.format(suffix, programs[suffix]))
