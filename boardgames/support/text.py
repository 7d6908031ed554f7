"""Text as people save it."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TextIO

from boardgames.errors import FormatError
from boardgames.support.language import tr

LONGEST_LINE = 10_000
TITLE_LINES = 20  # So many lines of other text may stand above a game.


def decode(content: bytes) -> str:
    """UTF-16 or UTF-8 where it is that, else Chinese players' GBK, else Windows' Western page."""
    if (encoding := _encoding(content)) != "utf-8-sig":
        return content.decode(encoding, errors="replace")
    # A lone high byte is a Western letter, though GBK could pair it with the letter after it.
    for encoding in ("utf-8-sig", "gb18030")[: 2 if re.search(rb"[\x81-\xfe]{2}", content) else 1]:
        with suppress(UnicodeDecodeError):
            return content.decode(encoding)
    return content.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def filled_lines(content: bytes) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, stripped, with its number."""
    text = io.StringIO(decode(content), newline=None)
    for number, line in enumerate(_limited_lines(text), start=1):
        if line := line.strip().lstrip("\ufeff"):
            yield number, line


def printable(text: str, longest: int = 80) -> str:
    """Someone else's text, fit to show on one line of a window or a terminal."""
    return "".join(filter(str.isprintable, " ".join(text[: 2 * longest].split())))[:longest]


def read_lines(source: io.BufferedReader) -> Iterator[str]:
    """Each line as soon as it has arrived, whatever ends it."""
    text = io.TextIOWrapper(source, _encoding(source.peek(4)), errors="replace")
    try:
        yield from _limited_lines(text)
    finally:
        if not source.closed:
            text.detach()  # The source is the caller's to close.


def _limited_lines(text: TextIO) -> Iterator[str]:
    while line := text.readline(LONGEST_LINE + 1):
        if len(line) > LONGEST_LINE:
            raise FormatError(
                tr("a line is longer than the limit of {0:,} characters").format(LONGEST_LINE)
            )
        yield line


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    even, odd = start[:400:2].count(0), start[1:400:2].count(0)
    if 0 in start[:2] or even + odd > len(start[:400]) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"
