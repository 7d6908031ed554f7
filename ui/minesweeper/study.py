"""What Minesweeper gives to the pages on which a game or a position is studied."""

from collections.abc import Callable
from typing import Any, NamedTuple

from boardgames import Record
from boardgames.core.game import SomeRecord
from boardgames.formats.saved import SavedGame
from boardgames.minesweeper import Minesweeper, Position
from ui.board.area import SomeArea
from ui.board.page import Page
from ui.board.parts import GameContext
from ui.minesweeper.efficiency_page import EfficiencyPage
from ui.minesweeper.position_page import PositionPage
from ui.minesweeper.projector import MinesweeperProjector
from ui.minesweeper.review import REVIEW_PARTS
from ui.settings.store import Settings
from ui.study.parts import Projector, ReviewParts


class StudyParts(NamedTuple):
    """The fields of Minesweeper's `GameEntry` that need the solver."""

    review: ReviewParts
    analysis: Callable[[GameContext, SomeRecord], Page]
    position_page: Callable[[GameContext, Position], Page]
    projector: Callable[[SomeArea, SavedGame, Settings], Projector]
    efficiency: Callable[[GameContext, SavedGame], Page]


def _analysis(context: GameContext, record: Record[Any, Any]) -> Page:
    return PositionPage(context, Minesweeper.from_record(record).position)


STUDY_PARTS = StudyParts(
    REVIEW_PARTS, _analysis, PositionPage, MinesweeperProjector, EfficiencyPage
)
