"""What a game offers the app. An entry imports the rest of its game when first needed."""

from abc import abstractmethod
from argparse import Action, ArgumentParser, Namespace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from ui.settings import Settings, Values

if TYPE_CHECKING:
    from ui.forms import SettingsForm
    from ui.page import GamePage


class GameEntry(QObject):
    """One game, as the command line, the window and the dialogs see it."""

    name: str
    icon: str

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
    def create_page(self, settings: Settings) -> "GamePage":
        """The page on which the game is played."""

    @abstractmethod
    def create_form(self, settings: Settings) -> "SettingsForm":
        """The game's tab of the settings dialog."""
