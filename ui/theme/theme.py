"""Keeps the window in the look that the player or the system asks for."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from ui.theme.colours import DARK, LIGHT, Colours, current
from ui.theme.style_sheet import STYLE_SHEET


class Theme(QObject):
    """Sets a window's style sheet, and the app's palette, whenever the look has to change."""

    def __init__(self, window: QWidget, scheme: Qt.ColorScheme) -> None:
        super().__init__(window)
        self._window = window
        self._chosen = scheme
        self._shown: Colours | None = None
        hints = QApplication.styleHints()
        # A desktop that names no scheme may still have handed Qt a dark palette.
        self._fallback = current()
        self._system = hints.colorScheme()
        hints.colorSchemeChanged.connect(self._follow_system)
        self.choose(scheme)

    def choose(self, scheme: Qt.ColorScheme) -> None:
        """Show the light or the dark look. With `Unknown`, follow the system."""
        self._chosen = scheme
        # Where Qt draws title bars or native dialogs, this recolours them too.
        QApplication.styleHints().setColorScheme(scheme)
        self._apply()

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        self._system = scheme
        self._apply()

    def _apply(self) -> None:
        looks = {Qt.ColorScheme.Light: LIGHT, Qt.ColorScheme.Dark: DARK}
        colours = looks.get(self._chosen) or looks.get(self._system, self._fallback)
        if colours is not self._shown:
            self._shown = colours
            QApplication.setPalette(_palette(colours))
            self._window.setStyleSheet(STYLE_SHEET % colours._asdict())


def _palette(colours: Colours) -> QPalette:
    kind = QPalette.ColorRole
    palette = QPalette(QColor(colours.card), QColor(colours.window))
    for roles, colour in (
        ((kind.Base, kind.ToolTipBase), colours.card),
        ((kind.AlternateBase,), colours.window),
        ((kind.WindowText, kind.Text, kind.ButtonText, kind.ToolTipText), colours.text),
        ((kind.PlaceholderText,), colours.muted),
        ((kind.Highlight, kind.Accent), colours.accent),
        ((kind.HighlightedText,), "white"),
        ((kind.Link,), colours.highlight),
    ):
        for role in roles:
            palette.setColor(role, QColor(colour))
    for role in (kind.WindowText, kind.Text, kind.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colours.disabled))
    return palette
