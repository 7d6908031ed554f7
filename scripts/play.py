"""Opens the app from a clone, after setting up whatever is missing. Arguments go to the app."""

import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import bootstrap

if __name__ == "__main__":
    bootstrap.prepare()
    # -P keeps a folder named "ui" in the current directory from being taken for ours.
    command = [str(bootstrap.PYTHON), "-P", "-m", "ui", *sys.argv[1:]]
    if os.name == "nt":  # There, exec would hand the prompt back while the app still runs.
        sys.exit(subprocess.run(command, check=False).returncode)
    os.execv(command[0], command)
