"""Where the player's files live, by each platform's custom. Imports no Qt.

platformdirs would do this, but importing it takes a tenth of the time that launch may cost.
"""

import os
import sys
from pathlib import Path

APP_NAME = "boardgames"
APP_ID = "app.boardgames.Boardgames"  # How desktops know the app, and find its menu entry and icon.


def settings_file() -> Path:
    return _folder("XDG_CONFIG_HOME", ".config") / "settings.ini"


def history_file() -> Path:
    return data_folder() / "history.sqlite3"


def data_folder() -> Path:
    return _folder("XDG_DATA_HOME", ".local/share")


def _folder(variable: str, in_unix_home: str) -> Path:
    base = Path(os.environ.get(variable, ""))
    if base.is_absolute():  # The XDG specification says to ignore a relative path.
        return base / APP_NAME
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local") / APP_NAME
    in_home = "Library/Application Support" if sys.platform == "darwin" else in_unix_home
    return Path.home() / in_home / APP_NAME
