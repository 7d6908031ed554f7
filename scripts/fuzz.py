"""Fuzzes the reader of one format: `fuzz.py SUFFIX [SECONDS]`, such as `fuzz.py .avf 600`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import bootstrap

if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    bootstrap.prepare("fuzz")
    sys.exit(bootstrap.run("-m", "tests.fuzzing", *sys.argv[1:]))
