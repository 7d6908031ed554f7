"""What a game offers the app. An entry imports the rest of its game when first needed."""

from abc import abstractmethod
from argparse import Action, ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject

from ui.settings import Settings, Values

if TYPE_CHECKING:
    from boardgames import Record
    from boardgames.history.summary import Summary
    from ui.archive import Archive
    from ui.forms import SettingsForm
    from ui.game_page import GamePage
    from ui.history.tab import HistoryTab
    from ui.page import Board, Page
    from ui.review.coach import Coach


class GameEntry(QObject):
    """One game, as the command line, the window and the dialogs see it."""

    name: str
    icon: str
    can_retry = False  # Whether one board differs from the next, so that a second try means much.
    can_analyse = False

    @abstractmethod
    def title(self) -> str:
        """The game's name for people."""

    @abstractmethod
    def how_to_play(self) -> str:
        """The rules and controls, as HTML."""

    @abstractmethod
    def add_options(self, parser: ArgumentParser) -> list[Action]:
        """Add the command-line options that only this game has, and return them."""

    @abstractmethod
    def read_options(self, options: Namespace, settings: Settings) -> Values:
        """The settings that the options ask for. Raises `SetupError` if they are impossible."""

    @abstractmethod
    def outcomes(self) -> dict[str, str]:
        """The name of each way in which the game can end."""

    @abstractmethod
    def describe(self, game: "Summary") -> str:
        """A stored game's board, in a few words."""

    @abstractmethod
    def create_board(self) -> "Board":
        """A model, a scene and a panel, for playing or for watching."""

    @abstractmethod
    def create_statistics(self, archive: "Archive") -> "HistoryTab":
        """The game's tab of the History page."""

    @abstractmethod
    def create_page(self, settings: Settings, archive: "Archive") -> "GamePage":
        """The page on which the game is played."""

    @abstractmethod
    def create_form(self, settings: Settings) -> "SettingsForm":
        """The game's tab of the settings dialog."""

    @abstractmethod
    def review_name(self) -> str:
        """What the game calls its review, with a menu's accelerator."""

    @abstractmethod
    def create_coach(self) -> "Coach[Any]":
        """What reviews the game and judges its exercises."""

    def create_analysis(self, record: "Record[Any, Any]") -> "Page":
        """A free board that starts at the record's end, if the game `can_analyse`."""
        raise NotImplementedError

    def create_position_page(self, position: Any) -> "Page":
        """For a game whose files can hold a position without its moves."""
        raise NotImplementedError
