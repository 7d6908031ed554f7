"""The names of Minesweeper boards."""

from PySide6.QtCore import QCoreApplication

from boardgames.minesweeper import Setup
from boardgames.minesweeper.setup import PRESETS


def board_name(setup: Setup) -> str:
    """The name of the preset that has this size and mine count, or "Custom"."""
    names = {
        PRESETS["classic"]: QCoreApplication.translate("presets", "Classic"),
        PRESETS["beginner"]: QCoreApplication.translate("presets", "Beginner"),
        PRESETS["intermediate"]: QCoreApplication.translate("presets", "Intermediate"),
        PRESETS["expert"]: QCoreApplication.translate("presets", "Expert"),
    }
    plain = Setup(setup.width, setup.height, setup.mines)
    return names.get(plain) or QCoreApplication.translate("presets", "Custom")


def board_title(setup: Setup) -> str:
    """The name with the figures, like "Expert 30×16 / 99"."""
    return f"{board_name(setup)}  {setup.width}×{setup.height} / {setup.mines}"
