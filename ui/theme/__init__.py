"""How the app looks: its colours, its style sheet and its artwork."""

import ui.resources_rc  # noqa: F401 (importing it registers the artwork)
from ui.theme.colours import DARK, LIGHT, Colours, current, mix

__all__ = ["DARK", "LIGHT", "Colours", "current", "mix"]
