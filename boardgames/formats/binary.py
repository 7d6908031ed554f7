"""A cursor with which the readers of binary formats go through a file from front to back."""

from boardgames.core.grid import Point
from boardgames.errors import FormatError
from boardgames.support.language import tr


class Cursor:
    """Reads fields one after another, and raises `FormatError` if the bytes run out."""

    def __init__(self, content: bytes, offset: int = 0) -> None:
        self.content = content
        self.offset = offset

    def take(self, count: int) -> bytes:
        """Read so many bytes."""
        start = self.offset
        self.skip(count)
        return self.content[start : self.offset]

    def skip(self, count: int) -> None:
        """Pass over so many bytes."""
        if self.offset + count > len(self.content):
            raise FormatError(tr("it is cut off"))
        self.offset += count

    def number(self, size: int = 1, *, signed: bool = False) -> int:
        """Read a big-endian integer of `size` bytes."""
        return int.from_bytes(self.take(size), signed=signed)

    def length_prefixed(self, size: int = 1) -> bytes:
        """Read a length of `size` bytes, and return the bytes that it counts."""
        return self.take(self.number(size))

    def nul_terminated(self) -> bytes:
        """Read up to and past the next zero byte, and return what stands before it."""
        end = self.content.find(0, self.offset)
        if end < 0:
            raise FormatError(tr("it is cut off"))
        field = self.content[self.offset : end]
        self.offset = end + 1
        return field

    def points(self, count: int, origin: int = 0) -> list[Point]:
        """Read pairs of coordinates, a byte each, which the file counts from `origin`."""
        pairs = self.take(2 * count)
        return [(x - origin, y - origin) for x, y in zip(pairs[::2], pairs[1::2], strict=True)]
