"""Finding the cells that need a repaint."""

from collections.abc import Mapping

from boardgames.core.grid import Point


def changed_keys(before: Mapping[Point, object], after: Mapping[Point, object]) -> set[Point]:
    """The cells that only one of the two mappings has, or for which they differ."""
    return {cell for cell in before.keys() | after.keys() if before.get(cell) != after.get(cell)}
