"""Reading a binary file from front to back."""

from boardgames.core.grid import Point
from boardgames.errors import FormatError
from boardgames.support.language import tr


class Cursor:
    """Integers are big-endian. Reading past the end raises `FormatError`."""

    def __init__(self, content: bytes, at: int = 0) -> None:
        self.content, self.at = content, at

    def take(self, count: int) -> bytes:
        if self.at + count > len(self.content):
            raise FormatError(tr("it is cut off"))
        self.at += count
        return self.content[self.at - count : self.at]

    def number(self, size: int = 1, *, signed: bool = False) -> int:
        return int.from_bytes(self.take(size), signed=signed)

    def counted(self, size: int = 1) -> bytes:
        """Bytes that follow their own length."""
        return self.take(self.number(size))

    def ended(self) -> bytes:
        """Bytes that a zero ends."""
        end = self.content.find(0, self.at)
        return self.take((len(self.content) if end < 0 else end) + 1 - self.at)[:-1]

    def points(self, count: int, first: int = 0) -> list[Point]:
        """Pairs of bytes, which the file counts from `first`."""
        pairs = self.take(2 * count)
        return [(x - first, y - first) for x, y in zip(pairs[::2], pairs[1::2], strict=True)]
