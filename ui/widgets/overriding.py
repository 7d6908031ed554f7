"""Marks a method that Qt calls by its name, and that Qt's manual describes."""

from typing import TYPE_CHECKING

__all__ = ["override"]

if TYPE_CHECKING:
    from typing_extensions import override
else:  # `typing` has it from Python 3.12. Importing typing_extensions would slow the launch.

    def override(method):
        """Return the method as it is. The mark is for mypy, ruff and the reader."""
        return method
