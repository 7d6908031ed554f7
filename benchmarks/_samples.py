"""Other people's sample files, which lie beside the checkout."""

import json
import sys
from pathlib import Path
from typing import Any

from bootstrap import ROOT


def sample(name: str) -> Path:
    """Ends the benchmark, without an error, where the file is absent."""
    path = ROOT.parent / "shared" / name
    if not path.exists():
        print(f"Skipped: the sample file ../shared/{name} is absent.")
        sys.exit(0)
    return path


def sample_lines(name: str) -> list[Any]:
    return [json.loads(line) for line in sample(name).read_text().splitlines()]
