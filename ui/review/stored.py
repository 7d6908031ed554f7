"""Keeps the reviews that are slow to make in the history."""

from typing import Any

from boardgames import Record
from boardgames.history import reviews
from boardgames.history.database import Database
from ui.review.coach import Coach


def recall(database: Database, coach: Coach[Any], record: Record[Any, Any]) -> list[Any] | None:
    if coach.storage is None:
        return None
    key = reviews.digest(coach.storage.game, record)
    text = database.read(lambda it: reviews.find(it, key))
    return None if text is None else coach.storage.read(text)


def remember(
    database: Database, coach: Coach[Any], record: Record[Any, Any], findings: list[Any]
) -> None:
    if coach.storage is not None:
        key, text = reviews.digest(coach.storage.game, record), coach.storage.write(findings)
        database.write(lambda it: reviews.keep(it, key, text))
