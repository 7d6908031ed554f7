"""The colours of the light and of the dark look."""

from typing import NamedTuple

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication


class Colours(NamedTuple):
    """The colours of one look, by purpose."""

    dark: bool
    window: str
    card: str
    hover: str
    border: str
    text: str
    muted: str
    disabled: str
    accent: str
    accent_hover: str
    highlight: str
    danger: str
    caution: str
    good: str
    info_tint: str
    warning_tint: str


LIGHT = Colours(
    dark=False,
    window="#f3f4f7",
    card="#ffffff",
    hover="#e6e9ef",
    border="#d5d9e2",
    text="#1c2330",
    muted="#586174",
    disabled="#a0a7b5",
    accent="#2563d6",
    accent_hover="#1d53b8",
    highlight="#2563d6",
    danger="#c4262e",
    caution="#9a5b00",
    good="#1a7038",
    info_tint="#dfeafd",
    warning_tint="#fdeec6",
)
DARK = Colours(
    dark=True,
    window="#1a1d24",
    card="#262a34",
    hover="#333946",
    border="#3a4150",
    text="#e9edf4",
    muted="#a5aebf",
    disabled="#646d7e",
    accent="#3370d6",
    accent_hover="#2a62c0",
    highlight="#7fb0ff",
    danger="#ff8585",
    caution="#ffc061",
    good="#6fd68f",
    info_tint="#22375a",
    warning_tint="#4a3a14",
)


def current() -> Colours:
    """The colours that the app shows now."""
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def mix(base: str, tint: str, share: float) -> QColor:
    """The colour that lies a `share` of the way from `base` to `tint`."""
    start, end = QColor(base), QColor(tint)
    channels = ((start.red(), end.red()), (start.green(), end.green()), (start.blue(), end.blue()))
    red, green, blue = (round(low + (high - low) * share) for low, high in channels)
    return QColor(red, green, blue)
