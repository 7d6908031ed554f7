"""Prints a figure beside its baseline, and remembers whether every target was met."""

import sys
from typing import NoReturn

_missed: list[str] = []


def compare(what: str, ours: float, baseline: float, unit: str, limit: float | None) -> None:
    """Print both figures and their ratio, which may be at most `limit`."""
    ratio = ours / baseline
    figures = f"{ours:.3g} {unit} against {baseline:.3g} {unit}, ratio {ratio:.2f}"
    check(what, figures + (f" (at most {limit})" if limit else ""), not limit or ratio <= limit)


def check(what: str, figures: str, met: bool) -> None:
    print(f"{what:<46} {figures}{'' if met else '  MISSED'}", flush=True)
    if not met:
        _missed.append(what)


def finish() -> NoReturn:
    sys.exit(f"Missed: {'; '.join(_missed)}" if _missed else 0)
