"""Prints a figure beside its baseline, and remembers whether every target was met."""

import sys
from collections.abc import Sequence
from statistics import median
from typing import NoReturn

_missed: list[str] = []


def compare(
    what: str, ours: Sequence[float], baseline: Sequence[float], unit: str, limit: float | None
) -> None:
    """Print the medians, and the median ratio of the rounds, which may be at most `limit`.

    The two samples of a round are taken together, so a machine that changes speed moves both.
    """
    ratio = median(one / other for one, other in zip(ours, baseline, strict=True))
    figures = f"{median(ours):.3g} {unit} against {median(baseline):.3g} {unit}, ratio {ratio:.2f}"
    check(what, figures + (f" (at most {limit})" if limit else ""), not limit or ratio <= limit)


def check(what: str, figures: str, met: bool) -> None:
    print(f"{what:<46} {figures}{'' if met else '  MISSED'}", flush=True)
    if not met:
        _missed.append(what)


def finish() -> NoReturn:
    sys.exit(f"Missed: {'; '.join(_missed)}" if _missed else 0)
