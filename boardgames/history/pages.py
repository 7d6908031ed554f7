"""Reads the rows of a damaged SQLite file from its pages, with no need of its schema or its trees.

SQLite finds a row by walking down from a table's root, so one lost page can hide every row below
it. Here each page is read by itself. The layout is that of sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO, NamedTuple

Value = int | float | str | bytes | None

PAGE_BYTES = 4096  # SQLite's default, which we have never changed.
SIGNATURE = b"SQLite format 3\0"
FIRST_FREE_PAGE = slice(32, 36)
# The kinds of page that hold rows, with the length of their headers. A table `WITHOUT ROWID` is
# stored as an index is, and has rows in its inner pages too.
TABLE_LEAF, INDEX_LEAF, INDEX_INNER = 0x0D, 0x0A, 0x02
HEADER_BYTES = {TABLE_LEAF: 8, INDEX_LEAF: 8, INDEX_INNER: 12}
POINTER_BYTES = 4
# How much of a row stays in its page, if the rest goes to a chain of overflow pages.
MOST_IN_TABLE_PAGE = PAGE_BYTES - 35
MOST_IN_INDEX_PAGE = (PAGE_BYTES - 12) * 64 // 255 - 23
LEAST_IN_PAGE = (PAGE_BYTES - 12) * 32 // 255 - 23
# A value's serial type.
CONSTANTS = {0: None, 8: 0, 9: 1}
INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
FLOAT, FIRST_STRING = 7, 12
LONGEST_VARINT = 9

LOG_HEADER = struct.Struct(">16x8s8x")  # The salt, which only the frames in force repeat.
FRAME_HEADER = struct.Struct(">II8s8x")  # The page, after a commit the file's pages, the salt.


class Row(NamedTuple):
    """A row of some table, or an entry of some index. Only a row of a plain table has a `rowid`."""

    rowid: int | None
    values: list[Value]


class Pages:
    """The pages of a file, as they stand after the last commit in its write-ahead log."""

    def __init__(self, file: BinaryIO, log: BinaryIO) -> None:
        self._file = file
        self._log = log
        self._count = -(-file.seek(0, 2) // PAGE_BYTES)
        self._logged: dict[int, int] = {}  # For a page, where in the log it is.
        self._read_log()

    def rows(self) -> Iterator[Row]:
        """Every row that can be read, in no order."""
        free = self._free_pages()
        for number in range(2, self._count + 1):  # The first holds only the schema.
            page = self._page(number)
            if page and page[0] in HEADER_BYTES and number not in free:
                yield from self._rows_in(page)

    def _read_log(self) -> None:
        header = self._log.read(LOG_HEADER.size)
        uncommitted = {}
        while len(frame := self._log.read(FRAME_HEADER.size + PAGE_BYTES)) > PAGE_BYTES:
            number, count, salt = FRAME_HEADER.unpack_from(frame.ljust(FRAME_HEADER.size))
            if (salt,) != LOG_HEADER.unpack(header):
                return
            uncommitted[number] = self._log.tell() - len(frame) + FRAME_HEADER.size
            if count:
                self._logged |= uncommitted
                self._count = min(count, self._count + len(uncommitted))
                uncommitted = {}

    def _page(self, number: int) -> bytes:
        """It is short where the file was cut off."""
        file = self._log if number in self._logged else self._file
        file.seek(self._logged.get(number, (number - 1) * PAGE_BYTES))
        return file.read(PAGE_BYTES)

    def _free_pages(self) -> set[int]:
        """They may still hold rows that were deleted."""
        free: set[int] = set()
        first = self._page(1)
        trunk = int.from_bytes(first[FIRST_FREE_PAGE]) if first.startswith(SIGNATURE) else 0
        while 0 < trunk <= self._count and trunk not in free:
            page = self._page(trunk).ljust(PAGE_BYTES, b"\0")
            following, count, *leaves = struct.unpack(f">{PAGE_BYTES // 4}I", page)
            if count > len(leaves):
                break
            free |= {trunk, *leaves[:count]}
            trunk = following
        return free

    def _rows_in(self, page: bytes) -> Iterator[Row]:
        kind = page[0]
        count = int.from_bytes(page[3:5])
        if HEADER_BYTES[kind] + 2 * count > len(page):
            return
        for offset in struct.unpack_from(f">{count}H", page, HEADER_BYTES[kind]):
            with suppress(IndexError, ValueError, struct.error):
                yield self._row_at(page, offset + POINTER_BYTES * (kind == INDEX_INNER))

    def _row_at(self, page: bytes, offset: int) -> Row:
        length, offset = _varint(page, offset)
        rowid = None
        most = MOST_IN_INDEX_PAGE
        if page[0] == TABLE_LEAF:
            rowid, offset = _varint(page, offset)
            most = MOST_IN_TABLE_PAGE
        if length <= most:
            return Row(rowid, _values(page[offset : offset + length]))
        in_page = LEAST_IN_PAGE + (length - LEAST_IN_PAGE) % (PAGE_BYTES - POINTER_BYTES)
        end = offset + (in_page if in_page <= most else LEAST_IN_PAGE)
        record = bytearray(page[offset:end])
        number = int.from_bytes(page[end : end + POINTER_BYTES])
        seen = set()
        while len(record) < length and 0 < number <= self._count and number not in seen:
            seen.add(number)
            overflow = self._page(number)
            record += overflow[POINTER_BYTES:]
            number = int.from_bytes(overflow[:POINTER_BYTES])
        return Row(rowid, _values(bytes(record[:length])))


def _varint(content: bytes, offset: int) -> tuple[int, int]:
    """A number of seven bits to a byte, and the offset after it. None of ours needs nine bytes."""
    number = 0
    for end in range(offset, offset + LONGEST_VARINT - 1):
        number = number << 7 | content[end] & 0x7F
        if content[end] < 0x80:
            return number, end + 1
    raise ValueError("a number is too long")


def _values(record: bytes) -> list[Value]:
    """A record has the length of its header, each value's serial type, and then the values."""
    header_end, offset = _varint(record, 0)
    start = header_end
    values: list[Value] = []
    while offset < header_end:
        kind, offset = _varint(record, offset)
        length = 0
        if kind in CONSTANTS:
            values.append(CONSTANTS[kind])
        elif kind in INTEGER_BYTES:
            length = INTEGER_BYTES[kind]
            values.append(int.from_bytes(record[start : start + length], signed=True))
        elif kind == FLOAT:
            length = struct.calcsize(">d")
            values += struct.unpack_from(">d", record, start)
        else:
            length, is_text = divmod(kind - FIRST_STRING, 2)
            field = record[start : start + length]
            values.append(field.decode(errors="replace") if is_text else field)
        start += length
    if start != len(record):
        raise ValueError("the values do not fill their record")
    return values
