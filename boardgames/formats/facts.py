"""Collects what a file says about a game, while a reader goes through it."""

from boardgames.core.header import Header, Result
from boardgames.formats.dates import iso_date
from boardgames.support.language import tr
from boardgames.support.text import printable

LONGEST_EVENT = 200
BLANKS = "?.-* "  # A value of only these says that nothing is known.


class Facts:
    """The names, the header and the notes of one game, as far as they have been read."""

    def __init__(self, *players: str) -> None:
        self.players = list(players)
        self.date: str | None = None
        self.event = ""
        self.result: Result | None = None
        self.details: dict[str, str] = {}
        self.assisted: bool | None = None
        self.notes: list[str] = []

    def add_detail(self, name: str, text: str) -> None:
        """Keep something for which the header has no place of its own, unless it is blank."""
        if text.strip(BLANKS):
            self.details[name] = text.strip()

    def set_date(self, text: str) -> None:
        """Take a date in any usual spelling. One that cannot be read is kept as a detail."""
        self.date = iso_date(text)
        if self.date is None and text.strip(f"{BLANKS}0"):
            self.add_detail("dates", text)
            note = tr("its date {0} is unclear, and is kept only as text")
            self.notes.append(note.format(printable(text)))

    def names(self) -> tuple[str, ...]:
        """The players' names, fit to show, or nothing if none is known."""
        names = tuple(printable(name) for name in self.players)
        return names if any(names) else ()

    def header(self) -> Header:
        """The header of these facts."""
        event = printable(self.event, LONGEST_EVENT) if self.event.strip(BLANKS) else ""
        return Header(self.date, event, self.result, self.details, self.assisted)
