"""Turns the bytes of a text file, or of a name in a binary file, into text."""

import io
import logging
from collections.abc import Iterator

from boardgames.support.text import limited_lines

# With no handler, its remark on bytes that fit no encoding would go to standard error.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())

NumberedLines = Iterator[tuple[int, str]]


def decode(content: bytes, declared: str = "utf-8") -> str:
    """Return the text that the bytes hold, in whatever encoding and without NUL characters.

    A byte order mark counts first, then UTF-8, then the encoding that the file has `declared`,
    and then chardet's guess. A byte that fits none of them becomes U+FFFD.
    """
    text, _ = _decoded(content, declared)
    # ASCII saved as UTF-16 with no mark is valid UTF-8 too, with a NUL beside each letter.
    return text.replace("\0", "")


def encoding_of(sample: bytes, declared: str = "utf-8") -> str:
    """Return the encoding that `decode` would take, for text that comes in many pieces."""
    _, encoding = _decoded(sample, declared)
    return encoding


def _decoded(content: bytes, declared: str) -> tuple[str, str]:
    from bs4 import UnicodeDammit  # It takes 140 ms to import, which a writer need not pay.

    decoded = UnicodeDammit(content, user_encodings=["utf-8", declared])
    return decoded.unicode_markup or "", decoded.original_encoding or "utf-8"


def filled_lines(text: str) -> NumberedLines:
    """Yield each line of a text that is not blank, stripped, with its number from 1."""
    for number, line in enumerate(limited_lines(io.StringIO(text, newline=None)), start=1):
        # Files that were joined into one have a byte order mark at each seam.
        stripped = line.strip().lstrip("\ufeff")
        if stripped:
            yield number, stripped
