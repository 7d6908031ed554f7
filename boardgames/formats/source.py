"""What a reader is given: an open file, and a way to tell how far it has come."""

from functools import cached_property
from io import BytesIO
from typing import BinaryIO, Self

from boardgames.support.progress import Progress, unwatched

PIECE_BYTES = 2**20


class Source:
    """A file of `size` bytes. Most readers take its whole `content`, and a few stream its `file`.

    A reader that can take long calls `progress` now and then, which may raise to cancel it.
    """

    def __init__(self, file: BinaryIO, size: int, progress: Progress = unwatched) -> None:
        self.file = file
        self.size = size
        self.progress = progress

    @classmethod
    def of(cls, content: bytes, progress: Progress = unwatched) -> Self:
        """The source of bytes that are already in memory."""
        return cls(BytesIO(content), len(content), progress)

    @cached_property
    def content(self) -> bytes:
        """All of the file."""
        return self.head(self.size)

    def head(self, length: int) -> bytes:
        """Up to so many of the first bytes. The file is then at its start again."""
        self.file.seek(0)
        head = self.file.read(length)
        self.file.seek(0)
        return head

    def count(self, marker: bytes) -> int:
        """How often some bytes occur in the file, which is gone through a piece at a time."""
        count = 0
        overlap = b""
        while piece := self.file.read(PIECE_BYTES):
            count += (overlap + piece).count(marker)
            overlap = piece[1 - len(marker) :]
        self.file.seek(0)
        return count

    def part(self, content: bytes, done: float) -> "Source":
        """The source of a file inside this one, of which the share `done` lies before it."""
        return Source.of(content, lambda _: self.progress(done))
