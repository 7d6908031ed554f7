"""The settings dialog: a tab for each game, and one for the app."""

from collections.abc import Sequence

from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QDialogButtonBox, QWidget

from ui.entry import GameEntry
from ui.forms import Choice, SettingsForm
from ui.scroller import Scroller
from ui.settings import ANIMATIONS, ENDING, THEME, Ending, Scheme, Settings, Values
from ui.tabbed_dialog import TabbedDialog


class GeneralForm(SettingsForm):
    """The settings that hold for every game."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        schemes = {
            Scheme.SYSTEM: self.tr("Follow the system"),
            Scheme.LIGHT: self.tr("Light"),
            Scheme.DARK: self.tr("Dark"),
        }
        endings = {
            Ending.DIALOG: self.tr("Offer New Game and Exit"),
            Ending.EXIT: self.tr("Exit once the dialog is closed"),
            Ending.NOTHING: self.tr("Show no dialog"),
        }
        self._theme = Choice(schemes, settings[THEME])
        self._ending = Choice(endings, settings[ENDING])
        self.add_row(self.tr("&Theme"), self._theme)
        self.add_row(self.tr("&When a game ends"), self._ending)
        self._animations = QCheckBox(self.tr("&Animate the boards"))
        self._animations.setChecked(settings[ANIMATIONS])
        self.add_row(self._animations)

    def values(self) -> Values:
        return {
            THEME: self._theme.value(),
            ENDING: self._ending.value(),
            ANIMATIONS: self._animations.isChecked(),
        }


class SettingsDialog(TabbedDialog):
    """Opens at the tab of the game being played. OK stores every tab; Cancel stores none."""

    def __init__(
        self, parent: QWidget, settings: Settings, games: Sequence[GameEntry], shown: GameEntry
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Settings"))
        self._settings = settings
        self._forms = {game.title(): game.create_form(settings) for game in games}
        self._forms[self.tr("General")] = GeneralForm(settings)
        button = QDialogButtonBox.StandardButton
        tabs = {title: Scroller(self, form) for title, form in self._forms.items()}
        self.fill(tabs, button.Ok | button.Cancel, games.index(shown))

    def accept(self) -> None:
        for field in self.findChildren(QAbstractSpinBox):
            if field.hasFocus():  # Where buttons take no focus, it may hold half-typed text.
                field.interpretText()
        forms = self._forms.values()
        self._settings.store({key: value for form in forms for key, value in form.values().items()})
        super().accept()
