"""Text as people save it."""

import codecs
import io
from collections.abc import Iterator

from boardgames.errors import FormatError

LONGEST_LINE = 10_000


def decode(content: bytes) -> str:
    return content.decode(_encoding(content), errors="replace")


def read_lines(source: io.BufferedReader) -> Iterator[str]:
    """Each line as soon as it has arrived, whatever ends it."""
    text = io.TextIOWrapper(source, _encoding(source.peek(4)), errors="replace")
    try:
        while line := text.readline(LONGEST_LINE + 1):
            if len(line) > LONGEST_LINE:
                raise FormatError(f"a line is longer than the limit of {LONGEST_LINE:,} characters")
            yield line
    finally:
        if not source.closed:
            text.detach()  # The source is the caller's to close.


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if 0 in start[:2]:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8-sig"
