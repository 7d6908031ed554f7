"""Settings: each is declared once with its default, and kept as text in an INI file."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

T = TypeVar("T")
FORMAT_VERSION = 1


class Setting(Generic[T]):
    """The declaration of one remembered value: its key, its default, and its form as text.

    `parse` gets lower-case text, except that an absolute path stays as it is. It raises
    `ValueError` for text that is no such value.
    """

    def __init__(
        self, key: str, default: T, parse: Callable[[str], T], write: Callable[[T], str] = str
    ) -> None:
        self.key = key
        self.default = default
        self.parse = parse
        self.write = write


SomeSetting = Setting[Any]
Values = Mapping[SomeSetting, object]


def switch(key: str, default: bool) -> Setting[bool]:
    """A setting that is on or off."""
    return Setting(key, default, _parse_switch, lambda on: "true" if on else "false")


def _parse_switch(text: str) -> bool:
    if text not in ("true", "false"):
        raise ValueError(f"{text!r} is neither true nor false")
    return text == "true"


class Settings(QObject):
    """The current value of every setting. One that is missing or damaged has its default."""

    changed = Signal(object)  # The set of settings that have a new value.
    not_saved = Signal(str)  # The file that could not be written.

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._values: dict[SomeSetting, Any] = {}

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
        file = self._open()
        if not file.contains("version"):
            file.setValue("version", FORMAT_VERSION)
        for setting, value in values.items():
            file.setValue(setting.key, setting.write(value))
        file.sync()
        self.override(values)
        if file.status() is QSettings.Status.AccessError and not quietly:
            self.not_saved.emit(file.fileName())

    def _open(self) -> QSettings:
        # A QSettings reports only its first error, so each use starts with a fresh one.
        return QSettings(str(self._path), QSettings.Format.IniFormat)

    def _read(self, setting: Setting[T]) -> T:
        text = self._open().value(setting.key)
        if not isinstance(text, str):
            return setting.default
        try:
            return setting.parse(text if Path(text).is_absolute() else text.lower())
        except ValueError:
            return setting.default
