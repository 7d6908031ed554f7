"""The manager's lines, read on a thread so that the brain can notice one while it thinks."""

import codecs
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from queue import Queue
from threading import Thread
from typing import BinaryIO

from ui.terminal.protocol.words import split

LONGEST_LINE = 4096
SKIP_BYTES = 1 << 16  # The rest of an overlong line is read in pieces of this size.
MOST_WAITING = 2048
URGENT = ("YXSTOP", "END")


class Inbox:
    """The lines of a stream, in order. Its end counts as `END`."""

    def __init__(self) -> None:
        self._lines: Queue[str] = Queue(MOST_WAITING)
        # How often each of `URGENT` has come and been taken. Each has one thread that writes to it.
        self._arrived: Counter[str] = Counter()
        self._taken: Counter[str] = Counter()

    def listen(self, stream: BinaryIO) -> None:
        """Begin to read the stream."""
        Thread(target=self._read, args=(stream,), daemon=True).start()

    def take(self) -> str:
        """The next line, once there is one."""
        line = self._lines.get()
        _count(line, self._taken)
        return line

    def has_mail(self) -> bool:
        """Whether a line is waiting."""
        return not self._lines.empty()

    def holds(self, command: str) -> bool:
        """Whether this one of the `URGENT` commands is among the lines that are waiting."""
        return self._arrived[command] > self._taken[command]

    def _read(self, stream: BinaryIO) -> None:
        with suppress(OSError):
            for line in _lines(stream):
                self._put(line)
        self._lines.put("END")  # Not as an urgent one: a script that ends has its answers to come.

    def _put(self, line: str) -> None:
        _count(line, self._arrived)
        self._lines.put(line)


def _count(line: str, tally: Counter[str]) -> None:
    if (command := split(line)[0].upper()) in URGENT:
        tally[command] += 1


def _lines(stream: BinaryIO) -> Iterator[str]:
    """The stream's lines. Of one that is too long, only enough is kept to show that."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(SKIP_BYTES)
        yield line.removeprefix(codecs.BOM_UTF8).decode("ascii", "replace")
