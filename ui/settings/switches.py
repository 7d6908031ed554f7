"""A menu action that is one with a setting."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from ui import widgets
from ui.settings.setting import Setting
from ui.settings.store import Settings


class _Link(QObject):
    """Ties an action to a setting. It is the action's child, so the tie ends with the action."""

    def __init__(self, settings: Settings, setting: Setting[bool]) -> None:
        super().__init__()
        self._settings = settings
        self._setting = setting

    def tie(self, action: QAction) -> None:
        self.setParent(action)
        self._action = action
        action.setCheckable(True)
        self._settings.changed.connect(self._follow)
        self._follow()

    def flip(self) -> None:
        self._settings.store({self._setting: not self._settings[self._setting]})

    def _follow(self) -> None:
        self._action.setChecked(self._settings[self._setting])


def switch_action(
    parent: QObject,
    text: str,
    settings: Settings,
    setting: Setting[bool],
    key: str,
    icon_name: str = "",
) -> QAction:
    """A checkable action that shows a setting, and stores its opposite when it is triggered."""
    link = _Link(settings, setting)
    action = widgets.action(parent, text, link.flip, [key], icon_name)
    link.tie(action)
    return action
