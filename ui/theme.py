"""The light and the dark look, and the choice between them."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

import ui.resources_rc  # noqa: F401 (importing it registers the artwork)
from ui.settings import THEME, Scheme, Settings
from ui.style_sheet import STYLE_SHEET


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


class Theme(QObject):
    """Keeps a window, and the app's palette, in the look that the settings or the system ask."""

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._settings = settings
        self._shown: Colours | None = None
        hints = QApplication.styleHints()
        # A desktop that names no scheme may still have handed Qt a dark palette.
        self._fallback = current()
        self._system = hints.colorScheme()
        hints.colorSchemeChanged.connect(self._follow_system)
        settings.changed.connect(self._follow_settings)
        self._follow_settings({THEME})

    def _follow_settings(self, changed: set[object]) -> None:
        if THEME in changed:
            # Where Qt draws title bars or native dialogs, this recolours them too.
            QApplication.styleHints().setColorScheme(self._chosen())
            self._apply()

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        self._system = scheme
        self._apply()

    def _chosen(self) -> Qt.ColorScheme:
        schemes = {Scheme.LIGHT: Qt.ColorScheme.Light, Scheme.DARK: Qt.ColorScheme.Dark}
        return schemes.get(self._settings[THEME], Qt.ColorScheme.Unknown)

    def _apply(self) -> None:
        looks = {Qt.ColorScheme.Light: LIGHT, Qt.ColorScheme.Dark: DARK}
        colours = looks.get(self._chosen()) or looks.get(self._system, self._fallback)
        if colours is not self._shown:
            self._shown = colours
            QApplication.setPalette(_palette(colours))
            self._window.setStyleSheet(STYLE_SHEET % colours._asdict())


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.card), QColor(colours.window))
    for roles, colour in (
        ((role.Base, role.ToolTipBase), colours.card),
        ((role.AlternateBase,), colours.window),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), colours.text),
        ((role.PlaceholderText,), colours.muted),
        ((role.Highlight, role.Accent), colours.accent),
        ((role.HighlightedText,), "white"),
        ((role.Link,), colours.highlight),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.disabled))
    return palette


def mix(base: str, tint: str, share: float) -> QColor:
    a, b = QColor(base), QColor(tint)
    channels = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(low + (high - low) * share) for low, high in channels)
    return QColor(red, green, blue)
