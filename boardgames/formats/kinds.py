"""The table of file formats, by suffix. A format's module is loaded when it is first needed."""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol

from boardgames.formats.saved import LeftOut, SavedGame, Written
from boardgames.formats.source import Source

if TYPE_CHECKING:
    from boardgames.minesweeper import Position

MEGABYTE = 1_000_000


class Reader(Protocol):
    """What the module of every format offers."""

    def read(self, source: Source) -> Iterable["SavedGame | Position | LeftOut"]:
        """Give all that a file holds, or raise `FormatError` with the cause."""


class Writer(Protocol):
    """What the module of a format that `is_written` offers as well."""

    def write(self, saved: SavedGame) -> Written:
        """Return a game as the bytes of a file, or raise `FormatError` with the cause."""


class Format(NamedTuple):
    """What is known of a file format without loading its module."""

    module_name: str
    game: str | None  # None for a format that holds any game.
    is_written: bool = False
    largest: int = 8 * MEGABYTE
    signature: bytes = b""  # A file that begins so is of this format, whatever its suffix.
    # For a text format, what tells it. A title may stand above that.
    pattern: str = ""

    @property
    def reader(self) -> Reader:
        """The module that reads this format."""
        return import_module(f"boardgames.formats.{self.module_name}")

    @property
    def writer(self) -> Writer:
        """The module that writes this format, if it `is_written`."""
        return import_module(f"boardgames.formats.{self.module_name}")


FORMATS = {
    ".json": Format(
        "native",
        None,
        is_written=True,
        largest=32 * MEGABYTE,
        signature=b'{\n  "format": "boardgames"',
        pattern=r'\A\s*\{\s*(?:"|\Z)',
    ),
    ".evf": Format("minesweeper.evf", "minesweeper", is_written=True),
    ".evfs": Format("minesweeper.evfs", "minesweeper", largest=50 * MEGABYTE),
    ".avf": Format("minesweeper.avf", "minesweeper"),
    ".rmv": Format("minesweeper.rmv", "minesweeper", signature=b"*rmv"),
    ".mvf": Format("minesweeper.mvf", "minesweeper", signature=b"\x11Minesweeper Clone"),
    ".psq": Format("gomoku.psq", "gomoku", is_written=True, pattern=r"^ *piskvorky +\d"),
    ".sgf": Format(
        "gomoku.sgf", "gomoku", is_written=True, largest=32 * MEGABYTE, pattern=r"^ *\(\s*;"
    ),
    ".rawvf": Format(
        "minesweeper.rawvf", "minesweeper", pattern=r"^ *rawvf_version:|^ *width: *\d"
    ),
    ".mbf": Format("minesweeper.mbf", "minesweeper", is_written=True),
    ".mine": Format(
        "minesweeper.mine", "minesweeper", is_written=True, pattern=r"^ *\d+ *x *\d+ *x *\d+\s*$"
    ),
    ".lib": Format(
        "gomoku.renlib",
        "gomoku",
        is_written=True,
        largest=64 * MEGABYTE,
        signature=b"\xffRenLib\xff",
    ),
    ".rif": Format("gomoku.rif", "gomoku", largest=120 * MEGABYTE, pattern=r"<database[\s>]"),
    ".pgn": Format("gomoku.playok", "gomoku", pattern=r'^ *\[\w+ +".*" *\]'),
    ".txt": Format("gomoku.move_list", "gomoku", is_written=True),
    ".zip": Format("archive", None, largest=120 * MEGABYTE, signature=b"PK\x03\x04"),
}
LARGEST_FILE = max(kind.largest for kind in FORMATS.values())
