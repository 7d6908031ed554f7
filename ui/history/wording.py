"""Stored games in words."""

from collections.abc import Mapping

from PySide6.QtCore import QCoreApplication

from boardgames.core.game import DRAW, UNFINISHED
from boardgames.history.summary import Summary


def unfinished_text() -> str:
    """What a game is called that was left before its end."""
    return QCoreApplication.translate("history", "Unfinished")


def outcome_text(game: Summary, names: Mapping[str, str]) -> str:
    """How a stored game stands. `names` has the words for its kind's own outcomes."""
    if game.open:
        return QCoreApplication.translate("history", "In progress")
    if game.side is not None and game.outcome == game.side:
        return QCoreApplication.translate("history", "You won")
    if game.side is not None and game.outcome not in (DRAW, UNFINISHED):
        return QCoreApplication.translate("history", "You lost")
    return names.get(game.outcome) or unfinished_text()
