"""Where the player's files live, by each platform's custom."""

from pathlib import Path

import platformdirs

APP_NAME = "boardgames"


def settings_file() -> Path:
    return platformdirs.user_config_path(APP_NAME, appauthor=False) / "settings.ini"


def data_folder() -> Path:
    return platformdirs.user_data_path(APP_NAME, appauthor=False)
