"""The names of Minesweeper boards."""

from PySide6.QtCore import QCoreApplication

from boardgames.minesweeper.setup import PRESETS, Reasoning


def board_title(width: int, height: int, mines: int) -> str:
    """The preset's name, or "Custom", with the figures, like "Expert 30×16 / 99"."""
    names = {
        "classic": QCoreApplication.translate("presets", "Classic"),
        "beginner": QCoreApplication.translate("presets", "Beginner"),
        "tournament": QCoreApplication.translate("presets", "Tournament"),
        "intermediate": QCoreApplication.translate("presets", "Intermediate"),
        "expert": QCoreApplication.translate("presets", "Expert"),
    }
    boards = {(*board.size, board.mines): names[key] for key, board in PRESETS.items()}
    name = boards.get((width, height, mines)) or QCoreApplication.translate("presets", "Custom")
    return f"{name}  {width}×{height}\u00a0/\u00a0{mines}"


def no_guess_title(level: str) -> str:
    """What a no-guess board of this `Reasoning` is called."""
    names: dict[str, str] = {
        Reasoning.SINGLE: QCoreApplication.translate(
            "presets", "No guessing, one number at a time"
        ),
        Reasoning.PAIR: QCoreApplication.translate("presets", "No guessing, two numbers together"),
        Reasoning.CHAIN: QCoreApplication.translate("presets", "No guessing, long chains"),
    }
    return names.get(level) or QCoreApplication.translate("presets", "No guessing")
