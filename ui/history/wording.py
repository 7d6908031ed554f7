"""Stored games in words."""

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale

from boardgames.history.summary import Summary
from ui.games import GAMES


def day_text(moment: int) -> str:
    return QLocale().toString(_local(moment).date(), "d MMM yyyy")


def time_of_day_text(moment: int) -> str:
    return QLocale().toString(_local(moment).time(), "HH:mm")


def unfinished_text() -> str:
    return QCoreApplication.translate("history", "Unfinished")


def outcome_text(game: Summary) -> str:
    if game.open:
        return QCoreApplication.translate("history", "In progress")
    if game.side is not None and game.outcome == game.side:
        return QCoreApplication.translate("history", "You won")
    if game.side is not None and game.outcome not in ("draw", "unfinished"):
        return QCoreApplication.translate("history", "You lost")
    return GAMES[game.game].outcomes().get(game.outcome) or unfinished_text()


def _local(moment: int) -> QDateTime:
    return QDateTime.fromMSecsSinceEpoch(moment // 1000)
