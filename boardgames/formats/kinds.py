"""Every format, by its suffix. A format's module is loaded when it is first needed."""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple


class Format(NamedTuple):
    """`game` is `None` for a format that holds either."""

    module_name: str
    game: str | None
    is_written: bool = False
    largest: int = 8_000_000
    signature: bytes = b""  # How a binary file begins, if the format says.

    @property
    def module(self) -> ModuleType:
        return import_module(f"boardgames.formats.{self.module_name}")


FORMATS = {
    ".json": Format("native", None, is_written=True, largest=32_000_000),
    ".evf": Format("minesweeper.evf", "minesweeper", is_written=True),
    ".avf": Format("minesweeper.avf", "minesweeper"),
    ".rmv": Format("minesweeper.rmv", "minesweeper", signature=b"*rmv"),
    ".mvf": Format("minesweeper.mvf", "minesweeper", signature=b"\x11Minesweeper Clone"),
    ".rawvf": Format("minesweeper.rawvf", "minesweeper"),
    ".mbf": Format("minesweeper.mbf", "minesweeper", is_written=True),
    ".mine": Format("minesweeper.mine", "minesweeper", is_written=True),
    ".psq": Format("gomoku.psq", "gomoku", is_written=True),
    ".sgf": Format("gomoku.sgf", "gomoku", is_written=True, largest=4_000_000),
    ".txt": Format("gomoku.move_list", "gomoku", is_written=True),
}
