"""The actions that lead from one page of a game to another."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtGui import QAction

from boardgames.core.game import SomeRecord
from boardgames.formats.saved import SavedGame
from ui import widgets
from ui.board.parts import GameContext

T = TypeVar("T")
# Gives the record to open, at the moment when the action is triggered.
RecordSource = Callable[[], SomeRecord]


def review_action(parent: QObject, context: GameContext, game: Callable[[], SavedGame]) -> QAction:
    """Opens the review of a game."""
    text = QCoreApplication.translate("routes", "Re&view")
    return route_action(parent, text, context.review, game, "R", "review")


def efficiency_action(
    parent: QObject, context: GameContext, game: Callable[[], SavedGame]
) -> QAction:
    """Opens the comparison of a game's clicks with the fewest that would have done."""
    text = QCoreApplication.translate("routes", "&Efficiency")
    return route_action(parent, text, context.efficiency, game, "E", "efficiency")


def analysis_action(parent: QObject, context: GameContext, record: RecordSource) -> QAction:
    """Opens a free board at a record's end."""
    text = QCoreApplication.translate("routes", "Anal&yse")
    return route_action(parent, text, context.analyse, record, "Ctrl+E", "analyse")


def play_on_action(parent: QObject, context: GameContext, record: RecordSource) -> QAction:
    """Starts a new, assisted game at a record's end."""
    text = QCoreApplication.translate("routes", "Play &On from Here")
    action = route_action(parent, text, context.play_on, record, "Ctrl+Return")
    action.setIconText(QCoreApplication.translate("routes", "Play On"))
    return action


def route_action(
    parent: QObject,
    text: str,
    route: Callable[[T], None] | None,
    record: Callable[[], T],
    key: str = "",
    icon_name: str = "",
) -> QAction:
    """An action that hands a record to a route. It is hidden if the game has no such route."""

    def follow() -> None:
        if route is not None:
            route(record())

    action = widgets.action(parent, text, follow, [key] if key else [], icon_name)
    action.setVisible(route is not None)
    return action
