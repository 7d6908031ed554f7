"""Runs the linter, the type checker and the tests. Arguments go to pytest."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import bootstrap, system_packages

CHECKS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("pytest", *sys.argv[1:]),
)

if __name__ == "__main__":
    bootstrap.prepare("dev", system_packages.DESKTOP_PROGRAMS)
    failed = [" ".join(check) for check in CHECKS if bootstrap.run("-m", *check) != 0]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
