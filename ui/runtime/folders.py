"""Where the player's files live, by each platform's custom. Imports no Qt."""

import os
from pathlib import Path

from platformdirs import PlatformDirs
from platformdirs.api import PlatformDirsABC
from platformdirs.unix import Unix

APP_NAME = "boardgames"
APP_ID = "app.boardgames.Boardgames"  # How desktops know the app, and find its menu entry and icon.


def settings_file() -> Path:
    """The INI file of the settings."""
    return _custom("XDG_CONFIG_HOME").user_config_path / "settings.ini"


def history_file() -> Path:
    """The SQLite file of the stored games."""
    return data_folder() / "history.sqlite3"


def data_folder() -> Path:
    """The folder of the history and the error log."""
    return _custom("XDG_DATA_HOME").user_data_path


def _custom(variable: str) -> PlatformDirsABC:
    # Our files follow the XDG variables on Windows too, where platformdirs would not.
    is_set = Path(os.environ.get(variable, "")).is_absolute()
    return (Unix if is_set else PlatformDirs)(APP_NAME, appauthor=False)
