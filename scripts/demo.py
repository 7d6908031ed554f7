"""Plays the app on a virtual screen, and makes the video, the GIF and the screenshots (Linux)."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import bootstrap, system_packages

# xcompmgr gives dialogs and menus a shadow, without a window manager's frames.
STUDIO = {"ffmpeg": "ffmpeg", "xcompmgr": "xcompmgr"}

if __name__ == "__main__":
    bootstrap.prepare("dev", system_packages.DESKTOP_PROGRAMS | STUDIO)
    sys.exit(bootstrap.run("-m", "tools.demo.story"))
