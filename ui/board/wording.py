"""What is known of a game beyond its moves, in words: its players, its date and its ending."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QDate, QDateTime, QLocale, Qt

from boardgames.core.header import Ending
from boardgames.support.language import fill, sentences

MOST_NOTES = 5
DAY_LENGTH = len("2000-01-01")


def names_text(players: Sequence[str], between: str = " – ") -> str:
    """The players' names in their order, with a question mark for one that is not known."""
    return between.join(name or "?" for name in players) if any(players) else ""


def date_text(date: str | None) -> tuple[str, str]:
    """An ISO date's day, like "3 May 2026", and its time, like "14:05", as far as it has them.

    A moment in UTC is shown in local time, and any other as it is written.
    """
    locale = QLocale()
    date = date or ""
    if len(date) < DAY_LENGTH:
        month = QDate.fromString(f"{date}-01", Qt.DateFormat.ISODate)
        #: A month, as a pattern for QLocale.
        return locale.toString(month, QCoreApplication.translate("facts", "MMM yyyy")) or date, ""
    moment = QDateTime.fromString(date, Qt.DateFormat.ISODate)
    if date.endswith("+00:00"):
        moment = moment.toLocalTime()
    time = locale.toString(moment.time(), "HH:mm") if len(date) > DAY_LENGTH else ""
    #: A day, as a pattern for QLocale.
    return locale.toString(moment.date(), QCoreApplication.translate("facts", "d MMM yyyy")), time


def ending_text(ending: str | None) -> str:
    """How a result came about, or nothing where that goes without saying or is not known."""
    names: dict[str | None, str] = {
        Ending.RESIGNATION: QCoreApplication.translate("facts", "By resignation"),
        #: The loser's clock ran out.
        Ending.TIME: QCoreApplication.translate("facts", "On time"),
        Ending.FOUL: QCoreApplication.translate("facts", "By a foul"),
        Ending.AGREEMENT: QCoreApplication.translate("facts", "By agreement"),
    }
    return names.get(ending, "")


def notes_text(notes: Sequence[str]) -> str:
    """What a file's reader assumed or left out, as a notice."""
    text = QCoreApplication.translate("facts", "Note: {0}.").format("; ".join(notes[:MOST_NOTES]))
    if len(notes) <= MOST_NOTES:
        return text
    more = QCoreApplication.translate("facts", "Further notes, which an import lists: {0:,}.")
    return sentences(text, fill(more, len(notes) - MOST_NOTES))
