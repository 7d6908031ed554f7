"""Settings: each is declared once with its default, and kept as text in an INI file."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from boardgames.core.grid import Size

T = TypeVar("T")
FORMAT_VERSION = 1


class Setting(Generic[T]):
    """One remembered value. `parse` raises `ValueError` for damage.

    It gets lower-case text, except that an absolute path stays as it is.
    """

    def __init__(
        self, key: str, default: T, parse: Callable[[str], T], write: Callable[[T], str] = str
    ) -> None:
        self.key = key
        self.default = default
        self.parse = parse
        self.write = write


Values = Mapping[Setting[Any], Any]


def switch(key: str, default: bool) -> Setting[bool]:
    """A setting that is on or off."""
    words = ("false", "true")
    return Setting(key, default, lambda text: bool(words.index(text)), words.__getitem__)


class Settings(QObject):
    """The current value of every setting. One that is missing or damaged has its default."""

    changed = Signal(object)  # The set of settings that have a new value.
    not_saved = Signal(str)  # The file that could not be written.

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._file = QSettings(str(path), QSettings.Format.IniFormat)
        self._values: dict[Setting[Any], Any] = {}

    def __getitem__(self, setting: Setting[T]) -> T:
        if setting not in self._values:
            self._values[setting] = self._read(setting)
        value: T = self._values[setting]
        return value

    def override(self, values: Values) -> None:
        """Use these values until the app exits, without remembering them."""
        changed = {setting for setting, value in values.items() if value != self[setting]}
        self._values.update(values)
        if changed:
            self.changed.emit(changed)

    def store(self, values: Values, *, quietly: bool = False) -> None:
        """Use these values and remember them. With `quietly`, a failure is no news."""
        # A QSettings reports only its first error, so each write starts with a fresh one.
        self._file = QSettings(self._file.fileName(), QSettings.Format.IniFormat)
        if not self._file.contains("version"):
            self._file.setValue("version", FORMAT_VERSION)
        for setting, value in values.items():
            self._file.setValue(setting.key, setting.write(value))
        self._file.sync()
        self.override(values)
        if self._file.status() is QSettings.Status.AccessError and not quietly:
            self.not_saved.emit(self._file.fileName())

    def _read(self, setting: Setting[T]) -> T:
        text = self._file.value(setting.key)
        if not isinstance(text, str):
            return setting.default
        try:
            return setting.parse(text if Path(text).is_absolute() else text.lower())
        except ValueError:
            return setting.default


class Scheme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Ending(StrEnum):
    """What follows the last move of a game."""

    DIALOG = "dialog"
    EXIT = "exit"
    NOTHING = "none"


THEME = Setting("window/theme", Scheme.SYSTEM, Scheme)
ENDING = Setting("window/ending", Ending.DIALOG, Ending)
ANIMATIONS = switch("window/animations", True)
LAST_GAME = Setting("window/game", "", str)
WINDOW_SIZE = Setting("window/size", Size(980, 720), Size.parse)
MAXIMIZED = switch("window/maximized", False)
MOST_RECENT = 8
RECENT_FILES = Setting[tuple[Path, ...]](
    "window/recent_files",
    (),
    lambda text: tuple(map(Path, text.splitlines()[:MOST_RECENT])),
    lambda paths: "\n".join(map(str, paths)),
)
