"""Trains the Gomoku engine's network by self-play. A better one replaces its weights."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import bootstrap

if __name__ == "__main__":
    bootstrap.prepare("train")
    sys.exit(bootstrap.run("-m", "tools.training.rounds", *sys.argv[1:]))
